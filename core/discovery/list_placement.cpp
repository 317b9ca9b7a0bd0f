#include "core/discovery/list_placement.hpp"

#include "core/sequence/dna.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <span>

namespace spliceglass::discovery {
namespace {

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
    // Where each form has one intron, the event's own bases do not lie between two sites, but that intron does.
    const Interval tested = event.introns[0].size() == 1 ? event.introns[0].front() : own.interval;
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
void requireSameAssembly(const ExonList& list, std::span<const std::optional<Locus>> placed, const DnaSource& genome) {
    std::size_t tried = 0;
    std::size_t fitting = 0;
    std::size_t whole = 0;
    std::size_t wholeIfShifted = 0;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const ListedEvent& event = list.events[index];
        if (const std::optional<Locus>& own = placed[index]) {
            const std::size_t sites = sitesFitting(event, *own, genome, 0);
            tried += 2;
            fitting += sites;
            whole += sites / 2;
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

} // namespace

std::vector<std::optional<Locus>> placeList(const ExonList& list, const DnaSource& genome, const Job& job) {
    NameMatcher names(genome);
    std::vector<std::optional<Locus>> placed;
    std::size_t named = 0;
    for (const ListedEvent& event : list.events) {
        const std::optional<std::size_t> sequence = names.find(event.sequence, std::nullopt);
        named += sequence ? 1 : 0;
        const bool isInside = sequence && event.kind && genome.whole(*sequence).interval.contains(event.own);
        placed.push_back(isInside ? std::optional(Locus{*sequence, event.own}) : std::nullopt);
    }
    if (named == 0) {
        throw Error({msg::noSequenceInCommon, excerpt(list.events.front().sequence), genome.someNames()}, list.file);
    }
    if (std::ranges::none_of(placed, &std::optional<Locus>::has_value) &&
        std::ranges::any_of(list.events, [](const ListedEvent& event) { return event.kind.has_value(); })) {
        throw Error({msg::listOnOtherAssembly, 0, 2 * named}, list.file);
    }
    names.noteRenamed(job);
    requireSameAssembly(list, placed, genome);
    return placed;
}

} // namespace spliceglass::discovery
