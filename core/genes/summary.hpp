// The few figures that expose a bad run of prediction.
#pragma once

#include "core/genes/prediction.hpp"
#include "core/sequence/composition.hpp"

namespace spliceglass::genes {

struct RunSummary {
    std::size_t genes = 0;
    std::size_t transcripts = 0;
    std::size_t cautioned = 0; ///< Genes that may be repeats or retrocopies.
    double singleExonShare = 0;
    std::vector<Message> warnings;
};

[[nodiscard]] RunSummary summarise(const Prediction& prediction, const Evidence& evidence, const Composition& target,
                                   const GeneModel& model);

/// The summary as notes, with a line for each informant.
void noteSummary(const Prediction& prediction, const Evidence& evidence, const GeneModel& model, const Job& job);

/// The exons that some passes predict and others do not, merged and in order.
[[nodiscard]] std::vector<Locus> disagreementsOf(const Prediction& prediction, const DnaSource& target);

} // namespace spliceglass::genes
