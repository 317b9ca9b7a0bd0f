#include "app/commands/shared_options.hpp"
#include "core/formats/gtf.hpp"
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
        options.inputs("--reference", references_, "GTF, or a region's folder with annotation.gtf and partial.gtf",
                       Need::required);
        options.inputs("--predicted", predicted_, "GTF; several files are pooled", Need::required);
        options.inputs("--partial", partial_, "GTF of transcripts that count as neither right nor wrong",
                       Need::optional);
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
                std::ranges::move(readGtf(path, job), std::back_inserter(transcripts));
            }
            return transcripts;
        };
        const genes::Evaluation evaluation =
            genes::evaluate({pooled(references_), pooled(partial_)}, pooled(predicted_));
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
