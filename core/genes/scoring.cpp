#include "core/genes/scoring.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <numeric>

namespace spliceglass::genes {

void ScoredLattice::append(const ScoredLattice& other, std::size_t index) {
    exons.push_back(other.exons[index]);
    scores.push_back(other.scores[index]);
    if (!other.features.empty()) {
        const std::size_t width = other.features.size() / other.exons.size();
        std::ranges::copy(std::span(other.features).subspan(index * width, width), std::back_inserter(features));
        const IntronEvidence& before = intronTotals[static_cast<std::size_t>(exons.back().strand)];
        intronSums.push_back({before + other.intronSums[index][0], before + other.intronSums[index][1]});
    }
}

void ScoredLattice::append(const ScoredLattice& other) {
    for (std::size_t index = 0; index < other.exons.size(); ++index) {
        append(other, index);
        span.end = std::max(span.end, exons.back().interval.end);
    }
    std::ranges::transform(intronTotals, other.intronTotals, intronTotals.begin(), std::plus<>());
}

ScoredLattice ScoredLattice::selected(std::span<const std::uint32_t> indexes) const {
    ScoredLattice some{{span, {}}, sequence};
    for (const std::uint32_t index : indexes) {
        some.append(*this, index);
    }
    some.intronTotals = intronTotals;
    return some;
}

std::vector<ExonGroup> groupsOf(const ScoredLattice& lattice) {
    std::map<std::pair<Position, Strand>, ExonGroup> byPlace;
    for (std::uint32_t index = 0; index < lattice.exons.size(); ++index) {
        const Exon& exon = lattice.exons[index];
        const Interval read = exon.interval.widened(informantMargin);
        ExonGroup& group = byPlace
                               .try_emplace({exon.interval.begin / scoringWindowSize, exon.strand},
                                            Locus{lattice.sequence, read}, exon.strand)
                               .first->second;
        group.locus.interval = group.locus.interval.joinedWith(read);
        group.exons.push_back(exon);
        group.indexes.push_back(index);
    }
    std::vector<ExonGroup> groups;
    groups.reserve(byPlace.size());
    for (auto& [place, group] : byPlace) {
        groups.push_back(std::move(group));
    }
    return groups;
}

ScoredLattice LocusScorer::scoreDnaWindow(Locus window, Position locusEnd, const Job& job) const {
    const Position end = std::min(endOfOpenFrames(target_, window), locusEnd);
    const Isochores isochores(target_, target_.around({window.sequence, {window.interval.begin, end}}, signalMargin));
    ScoredLattice both{{window.interval, {}}, window.sequence};
    for (const ScoredLattice& strand : parallelMap(2, job.withoutProgress(), {}, [&](std::size_t side) {
             return scoreWindow(window, end, static_cast<Strand>(side), isochores);
         })) {
        both.append(strand);
    }
    ExonPath order(both.exons.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t exon) -> const Exon& { return both.exons[exon]; });
    return both.selected(order);
}

ScoredLattice LocusScorer::scoreDna(Locus locus, Position locusEnd, const Job& job) const {
    const std::vector<Locus> windows = gridWindows({locus}, scoringWindowSize);
    ScoredLattice whole{{locus.interval, {}}, locus.sequence};
    parallelStream(
        windows.size(), job, msg::scoringExons,
        [&](std::size_t index) { return scoreDnaWindow(windows[index], locusEnd, job); },
        [&](const ScoredLattice& part) { whole.append(part); });
    return whole;
}

InformantScores LocusScorer::scoreInformant(const ScoredLattice& lattice, const Informant& informant,
                                            const Job& job) const {
    const std::vector<ExonGroup> groups = groupsOf(lattice);
    InformantScores scores(lattice.exons.size());
    parallelFor(groups.size(), job.withoutProgress(), {}, [&](std::size_t index) {
        const ExonGroup& group = groups[index];
        const InformantScores own =
            scoreInWindow(group.exons, StrandWindow(target_, group.locus, group.strand), informant);
        for (std::size_t exon = 0; exon < own.size(); ++exon) {
            scores[group.indexes[exon]] = own[exon];
        }
    });
    return scores;
}

PathScores LocusScorer::pathScores(const ScoredLattice& lattice, std::span<const float> pooled) const {
    PathScores scores{std::vector<double>(pooled.size())};
    std::ranges::transform(lattice.scores, pooled, scores.exons.begin(),
                           [](const DnaScore& dna, float extra) { return dna.total() + extra; });
    return scores;
}

} // namespace spliceglass::genes
