// Estimates a gene model from annotated regions.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

struct TrainingOptions {
    /// Keeps this DNA model, and trains conservation alone.
    std::optional<DnaModel> dna;
    /// Trains conservation for these informants alone; for all that the regions have if empty.
    std::vector<std::string> informants;
};

/// Reads one region at a time.
[[nodiscard]] GeneModel trainGeneModel(std::span<const RegionFiles> regions, const TrainingOptions& options,
                                       const Job& job);

} // namespace spliceglass::genes
