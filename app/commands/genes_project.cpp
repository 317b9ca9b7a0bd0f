#include "app/commands/shared_options.hpp"
#include "core/genes/projected_transcripts.hpp"

namespace spliceglass::commands {
namespace {

class GenesProject final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"project", "Carry coding transcripts into informants, where their splice sites and frame survive",
                "--target human.fa --annotation human.gtf --informant mouse=mm39.2bit --out mouse.gtf"};
    }

    void declare(Options& options) override {
        options.input("--target", target_, "The DNA that the transcripts lie on, in FASTA or 2bit");
        options.input("--annotation", annotation_, "Annotated or predicted transcripts");
        informants_.declare(options);
        options.output("GTF, on the informants' sequences", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (informants_.empty()) {
            throw UsageError("--informant or --alignment is required");
        }
        options.write([&](std::ostream& out) {
            genes::GenomeFiles files = informants_.with(target_);
            files.keepsDna = true;
            const genes::Evidence evidence = genes::gatherEvidence(files, "", job);
            genes::writeProjected(out, readGenes(annotation_, *evidence.target, job), evidence, job);
        });
    }

private:
    Path target_;
    Path annotation_;
    InformantOptions informants_;
};

} // namespace

std::unique_ptr<Command> genesProject() {
    return std::make_unique<GenesProject>();
}

} // namespace spliceglass::commands
