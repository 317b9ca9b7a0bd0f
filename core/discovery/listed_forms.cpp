#include "core/discovery/listed_forms.hpp"

#include "core/discovery/editing.hpp"
#include "core/discovery/list_placement.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <map>

namespace spliceglass::discovery {
namespace {

using Introns = std::array<std::vector<Interval>, 2>;

/// For an exon alone, its introns reach to the transcript's neighbouring exons.
std::optional<Introns> intronsAround(Interval exon, const Transcript& transcript) {
    const auto next = std::ranges::upper_bound(transcript.exons, exon.end, {}, &Interval::begin);
    const auto notBefore = std::ranges::lower_bound(transcript.exons, exon.begin, {}, &Interval::end);
    if (next == transcript.exons.end() || notBefore == transcript.exons.begin() ||
        std::any_of(notBefore, next, [&](Interval own) { return own.begin != exon.begin && own.end != exon.end; })) {
        return std::nullopt;
    }
    const Interval outer{std::prev(notBefore)->end, next->begin};
    return Introns{{{{outer.begin, exon.begin}, {exon.end, outer.end}}, {outer}}};
}

Interval spanOf(const Introns& introns) {
    const Interval other = introns[1].front().joinedWith(introns[1].back());
    return introns[0].empty() ? other : other.joinedWith(introns[0].front()).joinedWith(introns[0].back());
}

/// A base that every transcript which the event fits must reach.
Position anchorOf(const ListedEvent& event) {
    if (!event.isAtEnd()) {
        return event.own.begin;
    }
    const Interval intron = event.introns[0].front();
    return event.own.end == intron.begin ? intron.end : intron.begin - 1;
}

struct Fit {
    const Transcript* transcript = nullptr;
    Introns introns{};
    std::tuple<bool, bool, std::size_t, Position> rank{};
};

std::optional<Fit> fitTo(const ListedEvent& event, const Transcript& transcript) {
    if (event.strand && transcript.strand && event.strand != transcript.strand) {
        return std::nullopt;
    }
    // A skipped exon is judged in the transcript's own context, so that every format gives the same answer.
    const std::optional<Introns> introns =
        event.kind == SpliceKind::skippedExon ? intronsAround(event.own, transcript) : event.introns;
    if (!introns) {
        return std::nullopt;
    }
    const Interval span = spanOf(*introns);
    const auto isExonic = [&](Position at) {
        return std::ranges::any_of(transcript.exons, [&](Interval exon) { return exon.contains(at); });
    };
    std::size_t shared = 0;
    for (const Interval own : intronsBetween(transcript.exons)) {
        for (const std::vector<Interval>& form : *introns) {
            shared += std::ranges::count(form, own.begin, &Interval::begin) +
                      std::ranges::count(form, own.end, &Interval::end);
        }
    }
    const bool isAnchored =
        event.isAtEnd() ? isExonic(anchorOf(event)) : isExonic(span.begin - 1) && isExonic(span.end);
    if (!isAnchored || (shared == 0 && event.kind != SpliceKind::retainedIntron)) {
        return std::nullopt;
    }
    const bool codesThere = transcript.coding && transcript.coding->span.overlaps(event.isAtEnd() ? span : event.own);
    return Fit{&transcript,
               *introns,
               {codesThere, transcript.coding.has_value(), shared + (transcript.isComplete() ? 1 : 0),
                totalLength(transcript.codingExons())}};
}

/// The start of a transcript that begins with `exon`, if one does. A first exon may bring its own.
std::optional<CodingRegion> codingAfter(Interval exon, std::span<const Transcript* const> near, bool isReverse) {
    for (const Transcript* one : near) {
        const bool sameDonor = isReverse ? one->exons.back().begin == exon.begin : one->exons.front().end == exon.end;
        if (sameDonor && one->isReverse() == isReverse && one->coding && one->coding->hasStart) {
            return one->coding;
        }
    }
    return std::nullopt;
}

std::array<Transcript, 2> edited(const Fit& fit, const ListedEvent& event, std::span<const Transcript* const> near) {
    const auto formOf = [&](const std::vector<Interval>& introns, Interval end) {
        if (!event.isAtEnd()) {
            return respliced(*fit.transcript, spanOf(fit.introns), introns);
        }
        Transcript form = withEnd(*fit.transcript, introns.front(), end);
        const std::optional<CodingRegion> own =
            event.kind == SpliceKind::alternativeFirstExon ? codingAfter(end, near, form.isReverse()) : std::nullopt;
        form.coding = own ? own : form.coding;
        return form;
    };
    return {formOf(fit.introns[0], event.own), formOf(fit.introns[1], event.otherEnd)};
}

Effect effectOf(const ListedEvent& event, const std::array<std::optional<Transcript>, 2>& read,
                const std::array<Transcript, 2>& forms) {
    if (!forms[0].coding) {
        return Effect::nonCoding;
    }
    const std::optional<Transcript>& included = read[0];
    const std::optional<Transcript>& excluded = read[1];
    if (!included || !excluded) {
        return Effect::startRemoved;
    }
    if (included->codingExons() == excluded->codingExons()) {
        return Effect::utr;
    }
    if (event.isAtEnd()) {
        const auto stopOf = [](const Transcript& form) {
            const Interval coding = form.coding.value_or(CodingRegion()).span;
            return form.isReverse() ? coding.begin : coding.end;
        };
        return event.kind == SpliceKind::alternativeLastExon || stopOf(*included) == stopOf(*excluded)
                   ? Effect::inFrame
                   : Effect::frameshift;
    }
    if ((totalLength(forms[0].exons) - totalLength(forms[1].exons)) % 3 != 0) {
        return Effect::frameshift;
    }
    return included->coding == excluded->coding ? Effect::inFrame : Effect::earlyStop;
}

/// The exon of `form` that holds `base`. Its frame is asked for only where it codes from end to end.
genes::ExonDemands demandsAt(const Transcript& form, Position base, Interval span) {
    const Interval whole = *std::ranges::upper_bound(form.exons, base, {}, &Interval::end);
    genes::ExonDemands demands{{whole, form.strand.value_or(Strand::forward)},
                               span.contains(whole.begin - 1),
                               span.contains(whole.end),
                               false};
    if (form.coding && form.coding->span.overlaps(whole)) {
        const Position before = codingBasesWithin(form, whole).begin - form.coding->phase;
        demands.frame = form.coding->span.widened(-1).contains(whole);
        demands.phase = static_cast<std::uint8_t>((3 - (before + 3) % 3) % 3);
    }
    // Far from the event, a long exon may change as it likes.
    if (constexpr Position near = 150; !span.widened(near).contains(whole)) {
        demands.interval = whole.clippedTo(span.widened(near));
        demands.frame = false;
    }
    return demands;
}

/// Where a first or last exon codes, its start or stop and its frame are asked for, and otherwise its splice site
/// alone.
genes::ExonDemands demandsOfEnd(const Transcript& form, Interval exon, Interval intron) {
    for (const genes::Exon& coding : form.isComplete() ? genes::exonsOf(form) : std::vector<genes::Exon>()) {
        if (exon.contains(coding.interval)) {
            return {coding};
        }
    }
    return demandsAt(form, exon.begin, intron);
}

std::vector<genes::ExonDemands> demandsOf(const ListedEvent& event, const Introns& introns,
                                          const std::array<Transcript, 2>& forms) {
    if (event.isAtEnd()) {
        return {demandsOfEnd(forms[0], event.own, introns[0].front()),
                demandsOfEnd(forms[1], event.otherEnd, introns[1].front())};
    }
    const Interval span = spanOf(introns);
    std::vector exons{demandsAt(forms[0], event.own.begin, span)};
    if (event.kind == SpliceKind::mutuallyExclusiveExons) {
        exons.push_back(demandsAt(forms[1], introns[1].front().end, span));
    } else if (event.kind != SpliceKind::skippedExon) {
        const Interval intron = introns[1].front();
        if (intron.begin == event.own.begin) {
            exons.push_back(demandsAt(forms[1], intron.begin - 1, span));
        }
        if (intron.end == event.own.end) {
            exons.push_back(demandsAt(forms[1], intron.end, span));
        }
    }
    return exons;
}

void fit(ListedForms& result, const ListedEvent& event, std::span<const Transcript* const> near,
         const DnaSource& genome) {
    std::optional<Fit> best;
    for (const Transcript* transcript : near) {
        if (const std::optional<Fit> own =
                transcript->span().contains(anchorOf(event)) ? fitTo(event, *transcript) : std::nullopt;
            own && (!best || own->rank > best->rank)) {
            best = own;
        }
    }
    if (!best) {
        return;
    }
    std::array forms = edited(*best, event, near);
    const std::array read{reread(forms[0], genome), reread(forms[1], genome)};
    result.effect = effectOf(event, read, forms);
    result.transcript = best->transcript->id;
    for (std::size_t form = 0; form < 2; ++form) {
        const std::optional<Transcript>& own = read.at(form);
        forms.at(form).coding = own ? own->coding : std::nullopt;
        forms.at(form).id =
            fmt::format("{}_{}", result.transcript, form == 0 ? term::inclusion.id : term::exclusion.id);
    }
    result.exons = demandsOf(event, best->introns, forms);
    result.forms = std::move(forms);
}

} // namespace

Phrase nameOf(Effect effect) {
    return std::array{term::inFrame, term::frameshift, term::earlyStop,    term::startRemoved,
                      term::utr,     term::nonCoding,  term::noTranscript, term::unsupported}
        .at(static_cast<std::size_t>(effect));
}

std::vector<ListedForms> formsOf(const ExonList& list, std::span<const Transcript> annotation, const DnaSource& genome,
                                 const Job& job) {
    const std::vector<std::optional<Locus>> placed = placeList(list, genome, job);
    constexpr Position binSize = 1 << 18;
    std::map<std::pair<std::string_view, Position>, std::vector<const Transcript*>> bins;
    for (const Transcript& transcript : annotation) {
        for (Position bin = transcript.span().begin / binSize; bin <= transcript.span().end / binSize; ++bin) {
            bins[{transcript.sequence, bin}].push_back(&transcript);
        }
    }
    return parallelMap(placed.size(), job, msg::checkingTranscripts, [&](std::size_t index) {
        const ListedEvent& event = list.events[index];
        ListedForms result{event.kind ? Effect::noTranscript : Effect::unsupported, placed[index]};
        if (const auto near =
                result.locus ? bins.find({genome.sequences()[result.locus->sequence].name, anchorOf(event) / binSize})
                             : bins.end();
            near != bins.end()) {
            fit(result, event, near->second, genome);
        }
        return result;
    });
}

} // namespace spliceglass::discovery
