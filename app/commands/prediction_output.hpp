// Which predicted transcripts are kept, and how they are written.
#pragma once

#include "app/commands/shared_options.hpp"
#include "core/genes/summary.hpp"

namespace spliceglass::commands {

/// Declares --out too.
class PredictionOutput {
public:
    void declare(Options& options) {
        options.count("--min-support", choice_.leastSupport,
                      "Keep transcripts that at least N informants predict on their own");
        options.share("--min-probability", choice_.leastProbability, genes::ClusterOptions::lowestProbability,
                      fmt::format("For joint: lower finds more, and higher is more often right (default: {})",
                                  choice_.leastProbability));
        options.text("--id-prefix", choice_.idPrefix, "TEXT", "What the ids of genes and transcripts start with");
        format_.declare(options);
    }

    [[nodiscard]] const genes::ClusterOptions& choice() const { return choice_; }

    void write(std::ostream& out, const Options& options, const genes::Prediction& prediction,
               const genes::Evidence& evidence, const genes::GeneModel& model, const Job& job) const {
        genes::writePredictions(out, format_.valueFor(options), prediction.genes, *evidence.target,
                                prediction.provenance);
        genes::noteSummary(prediction, evidence, model, job);
    }

private:
    genes::ClusterOptions choice_;
    AnnotationFormatOption format_;
};

} // namespace spliceglass::commands
