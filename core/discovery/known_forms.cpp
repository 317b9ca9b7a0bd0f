#include "core/discovery/known_forms.hpp"

#include "core/discovery/candidates.hpp"
#include "core/support/share.hpp"

namespace spliceglass::discovery {
namespace {

/// Fewer residues than this can show by their number alone whether they are there.
constexpr Position longEnoughToCompare = 6;

/// Whether `other` is like `own` on both sides of `stretch`, as far as `own` goes on, and has `stretch` between.
bool shows(std::string_view own, Interval stretch, std::string_view other, const AlignmentPath& path) {
    constexpr Position anchor = 8;
    Position paired = 0;
    std::array<Position, 3> identical{};
    path.forEachPair(0, 0, [&](Position first, Position second) {
        paired += stretch.contains(first) ? 1 : 0;
        identical.at(static_cast<std::size_t>(first >= stretch.begin) +
                     static_cast<std::size_t>(first >= stretch.end)) += own[first] == other[second] ? 1 : 0;
    });
    if (stretch.length() >= longEnoughToCompare) {
        return shareOf(paired, stretch.length()) >= 0.6 &&
               shareOf(identical[1], paired) >= (stretch.length() < 25 ? 0.4 : 0.3);
    }
    // Another exon in its place is neither form.
    Position inserted = 0;
    path.walk(0, 0, [&](Column column, const IntervalPair& run) {
        inserted +=
            column == Column::secondOnly && stretch.widened(3).contains(run.first.begin) ? run.second.length() : 0;
    });
    return paired == stretch.length() && inserted < longEnoughToCompare &&
           identical[0] >= std::min(anchor, stretch.begin / 3) &&
           identical[2] >= std::min(anchor, (std::ssize(own) - stretch.end) / 3);
}

} // namespace

FormTest::FormTest(const std::array<Transcript, 2>& forms, const DnaSource& genome)
    : event_(proteinEventOf(forms, genome)) {
    const std::vector<Change> differences = differencesBetween(event_.a, event_.b);
    for (std::size_t form = 0; form < 2; ++form) {
        const auto side = form == 0 ? &Change::a : &Change::b;
        own_.at(form) = (differences.front().*side).joinedWith(differences.back().*side);
        // After a shift of frame all the rest differs, but only the exon itself is asked about.
        const Transcript& own = forms.at(form);
        if (const std::vector<Interval> parts = basesOnlyIn(own.codingExons(), forms.at(1 - form).exons);
            !parts.empty()) {
            const Interval bases = codingBasesWithin(own, parts.front().joinedWith(parts.back()));
            own_.at(form).end =
                std::min(own_.at(form).end, std::max(bases.end / 3 + 1, own_.at(form).begin + 2 * longEnoughToCompare));
        }
    }
}

std::optional<FormTest::Found> FormTest::of(const Isoform& known, events::Comparisons& comparisons) const {
    const std::array<std::string_view, 2> forms{event_.a.residues, event_.b.residues};
    const std::array alignments{&comparisons.between(event_.a, known), &comparisons.between(event_.b, known)};
    const auto fits = [&](std::size_t form) {
        return shows(forms.at(form), own_.at(form), known.residues, alignments.at(form)->path);
    };
    const std::size_t better = alignments[0]->score >= alignments[1]->score ? 0 : 1;
    // A long stretch that is plainly there decides, even if the protein is otherwise more like the other form.
    const std::size_t form =
        !fits(better) && own_.at(1 - better).length() >= 3 * longEnoughToCompare ? 1 - better : better;
    return fits(form) ? std::optional(Found{form, alignments.at(form)->score}) : std::nullopt;
}

} // namespace spliceglass::discovery
