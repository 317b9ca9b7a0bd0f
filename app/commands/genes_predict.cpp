#include "app/commands/shared_options.hpp"
#include "core/genes/mars.hpp"

namespace spliceglass::commands {
namespace {

class GenesPredict final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"predict", "Predict coding transcripts, one pass for each informant",
                "--target human.fa --informant mouse=mm10.fa --alignment others.maf --out genes.gtf"};
    }

    void declare(Options& options) override {
        options.input("--target", target_, "The DNA to predict genes in, in FASTA or 2bit");
        informants_.declare(options);
        options.choice("--method", method_, {"mars"}, "How the informants are combined");
        options.count("--min-support", clustering_.leastSupport,
                      "Keep transcripts that at least N informants predict (default: 1)");
        options.text("--region", region_, "NAME[:FIRST-LAST]", "Report only transcripts that overlap this");
        options.text("--id-prefix", clustering_.idPrefix, "TEXT", "What the ids of genes and transcripts start with");
        options.input("--model", model_, "A model from 'genes train', in place of the shipped one for human");
        format_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const genes::GeneModel model = genes::loadGeneModel(model_, job);
            const genes::Evidence evidence = genes::gatherEvidence(informants_.with(target_), region_, job);
            const genes::Prediction prediction = genes::predictGenes(evidence, model, clustering_, job);
            genes::writePredictions(out, format_.valueFor(options), prediction.genes, *evidence.target,
                                    prediction.provenance);
        });
    }

private:
    Path target_;
    InformantOptions informants_;
    std::string method_ = "mars";
    genes::ClusterOptions clustering_;
    std::string region_;
    std::optional<Path> model_;
    AnnotationFormatOption format_;
};

} // namespace

std::unique_ptr<Command> genesPredict() {
    return std::make_unique<GenesPredict>();
}

} // namespace spliceglass::commands
