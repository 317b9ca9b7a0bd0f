// The chance that an exon or a transcript is real. A share of paths is not that: a path holds one transcript of a
// gene, and the gene may have many.
#pragma once

#include "core/genes/joint/alternatives.hpp"
#include "core/genes/joint/joint_model.hpp"
#include "core/genes/scoring.hpp"
#include "core/sequence/junction.hpp"

namespace spliceglass::genes {

inline constexpr Eigen::Index exonOddsFeatureCount = 8;
inline constexpr Eigen::Index transcriptFeatureCount = 26;
inline constexpr Eigen::Index correctionFeatureCount = 8;

/// A decoded locus, with the informants that it was decoded with.
struct DecodedLocus {
    const ScoredLattice& lattice;
    const Decoder& decoder;
    std::span<const InformantScores* const> informants;
};

/// Rows for a scorer, and what its scores are added to.
struct OddsInputs {
    Rows features;
    Eigen::VectorXf offsets;

    [[nodiscard]] Eigen::VectorXf logOdds(const Scorer& scorer) const { return offsets + scorer(features); }
};

// Each second function is the informants' correction of the first, and changes nothing where they have no weight.
[[nodiscard]] OddsInputs describeExons(const DecodedLocus& locus, const ExonPath& exons);
[[nodiscard]] OddsInputs describeExonsWithInformants(const DecodedLocus& locus, const ExonPath& exons,
                                                     const JointDnaModel& model);
[[nodiscard]] OddsInputs describeCandidates(const DecodedLocus& locus, std::span<const Candidate> candidates);
[[nodiscard]] OddsInputs describeCandidatesWithInformants(const DecodedLocus& locus,
                                                          std::span<const Candidate> candidates,
                                                          const JointDnaModel& model);

/// What reads add to the log-odds of an alternative: its own introns against those that its gene shares.
[[nodiscard]] float junctionOdds(const ScoredLattice& lattice, const ExonPath& alternative, const ExonPath& primary,
                                 const Junctions& junctions);

} // namespace spliceglass::genes
