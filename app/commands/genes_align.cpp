#include "app/commands/shared_options.hpp"
#include "core/genes/evidence_files.hpp"

namespace spliceglass::commands {
namespace {

class GenesAlign final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"align", "Align informant genomes to a target",
                "--target human.fa --informant mouse=mm10.fa --informant dog=dog.fa --out alignment.maf"};
    }

    void declare(Options& options) override {
        options.input("--target", target_, "The DNA to predict genes in, in FASTA or 2bit");
        informants_.declare(options);
        options.output("The alignments in MAF, or for .bedgraph their conservation", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (informants_.empty()) {
            throw UsageError("--informant or --alignment is required");
        }
        options.write([&](std::ostream& out) {
            genes::writeEvidence(out, options.outputPath(), genes::gatherEvidence(informants_.with(target_), "", job));
        });
    }

private:
    Path target_;
    InformantOptions informants_;
};

} // namespace

std::unique_ptr<Command> genesAlign() {
    return std::make_unique<GenesAlign>();
}

} // namespace spliceglass::commands
