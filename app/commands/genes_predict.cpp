#include "app/commands/prediction_output.hpp"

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
        output_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const genes::GeneModel model = prediction_.loadModel(job);
            const genes::Evidence evidence = prediction_.gather(job);
            const genes::Prediction prediction =
                genes::predictGenes(evidence, model, {output_.choice(), prediction_.method()}, job);
            output_.write(out, options, prediction, evidence, model, job);
        });
    }

private:
    PredictionOption prediction_;
    PredictionOutput output_;
};

} // namespace

std::unique_ptr<Command> genesPredict() {
    return std::make_unique<GenesPredict>();
}

} // namespace spliceglass::commands
