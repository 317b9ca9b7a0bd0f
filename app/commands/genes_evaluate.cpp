#include "app/commands/shared_options.hpp"

#include "core/genes/evaluation.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::commands {
namespace {

class GenesEvaluate final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"evaluate", "Score predicted transcripts against a reference, by exon, transcript and gene",
                "--reference gencode.gtf.gz --predicted genes.gtf"};
    }

    void declare(Options& options) override {
        options.inputs("--reference", references_,
                       "An annotation, or a region's folder with annotation.gtf and partial.gtf", Need::required);
        options.inputs("--predicted", predicted_, "An annotation; several files are pooled", Need::required);
        options.inputs("--partial", partial_, "Transcripts that count as neither right nor wrong", Need::optional);
        options.flag("--json", json_, "Write one line of JSON, not a table");
        options.output("The scores", Need::optional);
    }

    void run(const Options& options, const Job& job) override {
        for (Path& path : references_) {
            if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
                const genes::RegionFiles region = genes::filesOfRegion(path);
                path = region.annotation;
                if (region.partial) {
                    partial_.push_back(*region.partial);
                }
            }
        }
        const auto pooled = [&](const std::vector<Path>& paths) {
            std::vector<Transcript> transcripts;
            for (const Path& path : paths) {
                std::ranges::move(readAnnotation(path, job).transcripts, std::back_inserter(transcripts));
            }
            return transcripts;
        };
        genes::Reference reference{pooled(references_), pooled(partial_)};
        inferGenes(reference.complete);
        std::vector<Transcript> predicted = pooled(predicted_);
        genes::adoptSequenceNames(predicted, reference.complete, job);
        const genes::Evaluation evaluation = genes::evaluate(reference, predicted);
        options.write([&](std::ostream& out) {
            (json_ ? genes::writeEvaluationJson : genes::writeEvaluationTable)(out, evaluation);
        });
    }

private:
    std::vector<Path> references_;
    std::vector<Path> predicted_;
    std::vector<Path> partial_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> genesEvaluate() {
    return std::make_unique<GenesEvaluate>();
}

} // namespace spliceglass::commands
