// Candidate exons from the outputs of the DNA network, each with the features that the later stages read.
#pragma once

#include "core/genes/joint/dna_network.hpp"
#include "core/genes/scoring.hpp"
#include "core/sequence/junction.hpp"

namespace spliceglass::genes {

/// Those with a number have that many columns.
namespace exon_feature {
// NOLINTNEXTLINE(readability-enum-initial-value): a value is given only after a feature of several columns.
enum : std::uint8_t {
    kind4 = 0,
    opening2 = 4, ///< As an acceptor, and as a start.
    closing2 = 6, ///< As a donor, and as a stop.
    openingUsage = 8,
    closingUsage,
    codingSum,
    codingTotal,
    weakerSite,
    codingMean,
    chainSum,
    logLength,
    lengthChance,
    wholeCodons,
    phase2,
    endPhase2 = phase2 + 2,
    codingBefore = endPhase2 + 2,
    codingAfter,
    codingFirst,
    codingLast,
    intronBefore,
    intronAfter,
    gcContent,
    openingChains,
    closingChains,
    minorDonor,
    isTiny,
    masked, ///< The DNA stage leaves this one to the informants', since most DNA to train on is unmasked.
    count
};
} // namespace exon_feature

[[nodiscard]] inline Eigen::Map<const Rows> featuresOf(const ScoredLattice& lattice) {
    return {lattice.features.data(), std::ssize(lattice.exons), exon_feature::count};
}

[[nodiscard]] inline Rows dnaFeaturesOf(const ScoredLattice& lattice) {
    Rows features = featuresOf(lattice);
    features.col(exon_feature::masked).setZero();
    return features;
}

struct NetworkWindow {
    Locus window;
    Position end; ///< No exon reaches beyond.
    Strand strand;
};

/// The exons that begin in the window, in any order. A site with a junction is kept however weak it is.
[[nodiscard]] ScoredLattice findNetworkExons(const DnaSource& target, NetworkWindow place, const DnaNetwork& network,
                                             const LengthScores& lengthScores, const Isochores& isochores,
                                             const Junctions& junctions);

} // namespace spliceglass::genes
