// Trains a gene model on annotated regions, and measures it on a part that it was not trained on.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

struct TrainingOptions {
    /// Keeps this DNA stage, and trains the informants' alone.
    std::optional<DnaModel> dna{};
    /// Trains with these informants alone; with all that the regions have if empty.
    std::vector<std::string> informants{};
    /// Without it, the model serves the methods of the MARS paper alone, and takes seconds to train.
    bool joint = true;
    std::size_t passes = 32; ///< Of the DNA network over the exons.
    bool holdsOut = true;    ///< Keeps a tenth of the genes to measure on.
};

struct TrainedModel {
    GeneModel model;
    /// With the model's default method and every informant. Absent if there were too few genes to hold any out.
    std::optional<Evaluation> heldOut{};

    [[nodiscard]] Message report() const;
};

[[nodiscard]] TrainedModel trainGeneModel(std::span<const RegionFiles> files, const TrainingOptions& options,
                                          const Job& job);

} // namespace spliceglass::genes
