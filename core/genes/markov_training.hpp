// Estimates the Markov chains and the lengths of a gene model, by counting.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

struct CountedDna {
    DnaModel model;
    MarkovModel allIsochores;
};

[[nodiscard]] CountedDna countDna(std::span<const TrainingRegion> regions, const Job& job);

/// One model for each informant that aligns.
[[nodiscard]] std::vector<ConservationModel> countConservation(std::span<const TrainingRegion> regions, const Job& job);

} // namespace spliceglass::genes
