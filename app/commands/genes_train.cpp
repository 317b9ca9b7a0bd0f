#include "app/commands/shared_options.hpp"
#include "core/genes/training.hpp"

namespace spliceglass::commands {
namespace {

class GenesTrain final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"train", "Train a gene model on annotated DNA",
                "--target genome.fa --annotation genes.gtf --informant relative=other.fa --out model.json"};
    }

    void declare(Options& options) override {
        options.input("--target", target_, "Annotated DNA, in FASTA or 2bit");
        options.input("--annotation", annotation_, "Its transcripts, in GTF, GFF3, BED or genePred");
        informants_.declare(options);
        options.inputs("--regions", folders_,
                       "Folders with target.fa, annotation.gtf, and NAME.fa or a MAF for informants", Need::optional);
        options.input("--dna-from", dnaFrom_, "Keep this model's DNA stage, and train the informants' alone");
        options.list("--only", training_.informants, "NAME,...", "Train with these informants alone");
        options.choice("--method", method_, {"joint", "mars"},
                       "A model for joint serves every method; one for mars takes seconds");
        options.count("--passes", training_.passes,
                      fmt::format("Of the DNA network over the exons (default: {})", training_.passes));
        options.flag("--use-all", usesAll_, "Hold no genes out, and so measure no accuracy");
        options.output("The model", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (target_.has_value() != annotation_.has_value() || (!target_ && folders_.empty())) {
            throw UsageError("give --target with --annotation, or --regions");
        }
        if (!target_ && !informants_.empty()) {
            throw UsageError("--informant and --alignment belong to --target; a region's informants are in its folder");
        }
        options.write([&](std::ostream& out) {
            std::vector<genes::RegionFiles> regions;
            if (target_ && annotation_) {
                regions.push_back(
                    {target_->filename().string(), informants_.with(*target_), *annotation_, std::nullopt});
            }
            std::ranges::transform(folders_, std::back_inserter(regions), genes::filesOfRegion);
            if (dnaFrom_) {
                training_.dna = genes::loadGeneModel(dnaFrom_, job).dna;
            }
            training_.joint = method_ == "joint";
            training_.holdsOut = !usesAll_;
            const genes::TrainedModel trained = genes::trainGeneModel(regions, training_, job);
            genes::writeGeneModel(out, trained.model);
            if (!usesAll_) {
                job.note(trained.report());
            }
        });
    }

private:
    std::optional<Path> target_;
    std::optional<Path> annotation_;
    InformantOptions informants_;
    std::vector<Path> folders_;
    std::optional<Path> dnaFrom_;
    std::string method_ = "joint";
    bool usesAll_ = false;
    genes::TrainingOptions training_;
};

} // namespace

std::unique_ptr<Command> genesTrain() {
    return std::make_unique<GenesTrain>();
}

} // namespace spliceglass::commands
