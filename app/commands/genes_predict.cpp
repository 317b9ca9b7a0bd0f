#include "app/commands/shared_options.hpp"
#include "core/genes/summary.hpp"

namespace spliceglass::commands {
namespace {

class GenesPredict final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"predict", "Predict alternative coding transcripts from DNA and informants",
                "--target human.fa --informant mouse=mm10.fa --alignment others.maf --out genes.gtf"};
    }

    void declare(Options& options) override {
        prediction_.declare(options);
        prediction_.declareMethod(options, "joint");
        options.count("--min-support", options_.leastSupport,
                      "Keep transcripts that at least N informants predict on their own");
        options.share("--min-probability", options_.leastProbability, genes::ClusterOptions::lowestProbability,
                      fmt::format("For joint: lower finds more, and higher is more often right (default: {})",
                                  options_.leastProbability));
        options.text("--id-prefix", options_.idPrefix, "TEXT", "What the ids of genes and transcripts start with");
        format_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const genes::GeneModel model = prediction_.loadModel(job);
            const genes::Evidence evidence = prediction_.gather(job);
            options_.method = prediction_.method();
            const genes::Prediction prediction = genes::predictGenes(evidence, model, options_, job);
            genes::writePredictions(out, format_.valueFor(options), prediction.genes, *evidence.target,
                                    prediction.provenance);
            genes::noteSummary(prediction, evidence, model, job);
        });
    }

private:
    PredictionOption prediction_;
    genes::PredictionOptions options_;
    AnnotationFormatOption format_;
};

} // namespace

std::unique_ptr<Command> genesPredict() {
    return std::make_unique<GenesPredict>();
}

} // namespace spliceglass::commands
