// What an informant's aligned bases show of a candidate exon: silent against replacing substitutions, stops, gaps
// that keep or shift the frame, and sites kept or lost. No feature names a species.
#pragma once

#include "core/genes/scoring.hpp"

namespace spliceglass::genes {

inline constexpr Eigen::Index informantFeatureCount = 52;
inline constexpr Eigen::Index poolFeatureCount = 24;

struct InformantFeatures {
    Rows rows;
    InformantScores scores; ///< Complete but for the log-odds.
};

[[nodiscard]] InformantFeatures describeInformant(std::span<const Exon> exons, const StrandWindow& window,
                                                  const Informant& informant, const MarkovModel& chains);

/// The same number of features for any number of informants. All but the share masked are 0 where none has weight.
[[nodiscard]] Rows describePool(const ScoredLattice& lattice, std::span<const InformantScores* const> informants);

} // namespace spliceglass::genes
