#include "core/discovery/listed_forms.hpp"

#include "core/discovery/editing.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"

#include <set>

namespace spliceglass::discovery {
namespace {

using Introns = std::array<std::vector<Interval>, 2>;

bool hasSite(const DnaSource& genome, Locus boundary, bool intronIsRight, Strand strand) {
    const Interval core = Interval{0, 2}.shifted(boundary.interval.begin - (intronIsRight ? 0 : 2));
    if (!genome.whole(boundary.sequence).interval.contains(core)) {
        return false;
    }
    const std::string forward = upperCase(genome.fetch({boundary.sequence, core}));
    const std::string read = strand == Strand::forward ? forward : reverseComplement(forward);
    return intronIsRight == (strand == Strand::forward) ? read == "GT" || read == "GC" : read == "AG";
}

/// How many of the two boundaries of an event's own bases are splice sites, on the better strand.
std::size_t sitesFitting(const ListedEvent& event, Locus own, const DnaSource& genome, Position startShift) {
    const Interval tested = event.kind == SpliceKind::alternativeDonor || event.kind == SpliceKind::alternativeAcceptor
                                ? event.introns[0].front()
                                : own.interval;
    const bool isIntron = tested != own.interval || event.kind == SpliceKind::retainedIntron;
    std::size_t best = 0;
    for (const Strand strand : {Strand::forward, Strand::reverse}) {
        const auto fits = [&](Position at, bool intronIsRight) {
            return hasSite(genome, {own.sequence, {at, at}}, intronIsRight, strand) ? 1U : 0U;
        };
        best = std::max<std::size_t>(best, fits(tested.begin + startShift, isIntron) + fits(tested.end, !isIntron));
    }
    return best;
}

/// By chance, about one site in seven fits.
void requireSameAssembly(const ExonList& list, std::span<const ListedForms> placed, const DnaSource& genome) {
    std::size_t tried = 0;
    std::size_t fitting = 0;
    std::size_t whole = 0;
    std::size_t wholeIfShifted = 0;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const ListedEvent& event = list.events[index];
        if (const std::optional<Locus>& own = placed[index].locus; own && event.kind) {
            tried += 2;
            fitting += sitesFitting(event, *own, genome, 0);
            whole += sitesFitting(event, *own, genome, 0) / 2;
            wholeIfShifted += sitesFitting(event, *own, genome, -1) / 2;
        }
    }
    if (4 * wholeIfShifted > tried && wholeIfShifted > whole) {
        throw Error(msg::listOffByOne, list.file);
    }
    if (5 * fitting < 2 * tried) {
        throw Error({msg::listOnOtherAssembly, fitting, tried}, list.file);
    }
}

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
    if (!isExonic(span.begin - 1) || !isExonic(span.end) || (shared == 0 && event.kind != SpliceKind::retainedIntron)) {
        return std::nullopt;
    }
    const bool codesThere = transcript.coding && transcript.coding->span.overlaps(event.own);
    return Fit{&transcript,
               *introns,
               {codesThere, transcript.coding.has_value(), shared + (transcript.isComplete() ? 1 : 0),
                totalLength(transcript.codingExons())}};
}

Effect effectOf(const std::array<std::optional<Transcript>, 2>& read, const std::array<Transcript, 2>& forms) {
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

std::vector<genes::ExonDemands> demandsOf(const ListedEvent& event, const Introns& introns,
                                          const std::array<Transcript, 2>& forms) {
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
                transcript->span().overlaps(event.own) ? fitTo(event, *transcript) : std::nullopt;
            own && (!best || own->rank > best->rank)) {
            best = own;
        }
    }
    if (!best) {
        return;
    }
    const Interval span = spanOf(best->introns);
    std::array forms{respliced(*best->transcript, span, best->introns[0]),
                     respliced(*best->transcript, span, best->introns[1])};
    const std::array read{reread(forms[0], genome), reread(forms[1], genome)};
    result.effect = effectOf(read, forms);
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
    NameMatcher names(genome);
    std::vector<ListedForms> results(list.events.size());
    std::size_t named = 0;
    std::size_t inside = 0;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const ListedEvent& event = list.events[index];
        const std::optional<std::size_t> sequence = names.find(event.sequence, std::nullopt);
        named += sequence ? 1 : 0;
        results[index].effect = event.kind ? Effect::noTranscript : Effect::unsupported;
        if (sequence && event.kind && genome.whole(*sequence).interval.contains(event.own)) {
            results[index].locus = {*sequence, event.own};
            ++inside;
        }
    }
    if (named == 0) {
        throw Error({msg::noSequenceInCommon, excerpt(list.events.front().sequence), genome.someNames()}, list.file);
    }
    if (inside == 0 &&
        std::ranges::any_of(list.events, [](const ListedEvent& event) { return event.kind.has_value(); })) {
        throw Error({msg::listOnOtherAssembly, 0, 2 * named}, list.file);
    }
    names.noteRenamed(job);
    requireSameAssembly(list, results, genome);

    constexpr Position binSize = 1 << 18;
    std::map<std::pair<std::string_view, Position>, std::vector<const Transcript*>> bins;
    for (const Transcript& transcript : annotation) {
        for (Position bin = transcript.span().begin / binSize; bin <= transcript.span().end / binSize; ++bin) {
            bins[{transcript.sequence, bin}].push_back(&transcript);
        }
    }
    parallelFor(results.size(), job, msg::checkingTranscripts, [&](std::size_t index) {
        const std::optional<Locus> locus = results[index].locus;
        if (const auto near =
                locus ? bins.find({genome.sequences()[locus->sequence].name, locus->interval.begin / binSize})
                      : bins.end();
            near != bins.end()) {
            fit(results[index], list.events[index], near->second, genome);
        }
    });
    return results;
}

} // namespace spliceglass::discovery
