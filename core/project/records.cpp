#include "core/project/records.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <utility>

namespace spliceglass::project {
namespace {

template <typename Value>
void addNew(std::vector<Value>& values, const Value& value) {
    if (std::ranges::find(values, value) == values.end()) {
        values.push_back(value);
    }
}

std::string spelledCitation(const std::string& typed) {
    const std::string upper = upperCase(typed);
    if (const std::size_t doi = typed.find("10.");
        doi != std::string::npos && typed.find('/', doi) != std::string::npos &&
        (doi == 0 || upper.substr(0, doi).find("DOI") != std::string::npos)) {
        return "DOI:" + typed.substr(doi);
    }
    const std::size_t first = std::min(typed.find_first_of("0123456789"), typed.size());
    const std::string number(before(std::string_view(typed).substr(first), "/"));
    const bool named =
        first == 0 || upper.starts_with("PMID") || upper.substr(0, first).find("PUBMED") != std::string::npos;
    return named && parseNumber<std::uint32_t>(number) ? "PubMed:" + number : typed;
}

/// The side "none" becomes the empty stretch at `empty`.
std::optional<Interval> parseSide(std::string_view text, Position empty) {
    if (upperCase(text) == "NONE") {
        return Interval{empty, empty};
    }
    const auto first = parseNumber<Position>(before(text, "-"));
    const auto last = text.find('-') == std::string_view::npos ? first : parseNumber<Position>(after(text, "-"));
    return first && last && *first >= 1 && *first <= *last && *last <= longestProtein
               ? std::optional(Interval{*first - 1, *last})
               : std::nullopt;
}

} // namespace

Phrase nameOf(Verdict verdict) {
    constexpr std::array names{msg::verdictNone, msg::verdictAccepted, msg::verdictRejected, msg::verdictUnsure};
    return names[static_cast<std::size_t>(verdict)];
}

void Judgement::decide(Verdict verdict) {
    own.verdict = verdict;
    disputed = false;
    if (verdict != Verdict::accepted) {
        transfers.clear();
    }
}

Judgement mergedWith(Judgement ours, const Judgement& theirs) {
    if (ours == Judgement()) {
        return theirs;
    }
    std::vector<Opinion> opinions = theirs.colleagues;
    opinions.push_back(theirs.own);
    if (ours.own.verdict == Verdict::none && theirs.own.verdict != Verdict::none) {
        opinions.back() = std::exchange(ours.own, theirs.own);
    }
    for (const Opinion& opinion : opinions) {
        if (opinion != Opinion() && opinion != ours.own &&
            std::ranges::find(ours.colleagues, opinion) == ours.colleagues.end()) {
            ours.colleagues.push_back(opinion);
            ours.disputed |= opinion.verdict != Verdict::none && opinion.verdict != ours.own.verdict;
        }
    }
    ours.bookmarked |= theirs.bookmarked;
    return ours;
}

std::vector<std::string> parseTags(std::string_view text) {
    std::vector<std::string> tags;
    for (const std::string_view part : split(text, ',')) {
        if (!trimmed(part).empty()) {
            addNew(tags, std::string(trimmed(part)));
        }
    }
    return tags;
}

std::vector<std::string> parseCitations(std::string_view text) {
    std::vector<std::string> citations;
    std::ranges::for_each(parseTags(text),
                          [&](const std::string& typed) { addNew(citations, spelledCitation(typed)); });
    return citations;
}

bool fitsWithin(std::span<const Change> changes, const events::Event& event) {
    Change last;
    for (const Change& change : changes) {
        if (change.a.begin < last.a.end || change.b.begin < last.b.end || change.a.end < change.a.begin ||
            change.b.end < change.b.begin || change.size() == 0) {
            return false;
        }
        last = change;
    }
    return last.a.end <= std::ssize(event.a.residues) && last.b.end <= std::ssize(event.b.residues);
}

std::vector<Change> parseChanges(std::string_view text, const events::Event& event) {
    std::vector<Change> changes;
    const std::string compact = withoutSpaces(text);
    for (const std::string_view label : split(compact, ',')) {
        // An empty side lies where the other begins, allowing for what the changes before it have gained.
        const Position gained = changes.empty() ? 0 : changes.back().b.end - changes.back().a.end;
        const auto b =
            parseSide(after(label, ">"), parseSide(before(label, ">"), 0).value_or(Interval()).begin + gained);
        const auto a = parseSide(before(label, ">"), b.value_or(Interval()).begin - gained);
        changes.push_back(a && b ? Change{*a, *b} : Change{});
    }
    if (!fitsWithin(changes, event)) {
        throw Error({msg::badBoundaries, excerpt(text)});
    }
    return changes;
}

} // namespace spliceglass::project
