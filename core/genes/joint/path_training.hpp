// Trains the scorers of `joint` on whole paths, as a conditional random field, and then its probabilities.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

/// Everything of `model` but its network, which should not have seen `pieces`.
void trainDnaPaths(JointDnaModel& model, const DnaModel& dna, std::span<const Piece> pieces, const Job& job);

/// From those of `pieces` that have informants, and that the DNA stage should not have seen either.
[[nodiscard]] JointInformantModel trainInformantPaths(const JointDnaModel& model, const DnaModel& dna,
                                                      std::span<const Piece> pieces, const Job& job);

} // namespace spliceglass::genes
