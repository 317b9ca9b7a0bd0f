// MARS (Flicek and Brent 2006): one Twinscan pass for each informant, then genes from their transcripts.
#pragma once

#include "core/genes/clustering.hpp"
#include "core/genes/evidence.hpp"
#include "core/genes/gene_model.hpp"

namespace spliceglass::genes {

struct Prediction {
    std::vector<Pass> passes; ///< One for each informant, in order, or one from DNA alone.
    std::vector<PredictedGene> genes;
    Provenance provenance;
};

[[nodiscard]] Prediction predictGenes(const Evidence& evidence, const GeneModel& model, const ClusterOptions& options,
                                      const Job& job);

} // namespace spliceglass::genes
