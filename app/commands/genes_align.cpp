#include "app/commands/shared_options.hpp"
#include "core/formats/maf.hpp"

namespace spliceglass::commands {
namespace {

class GenesAlign final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"align", "Align informant genomes to a target",
                "--target human.fa --informant mouse=mm10.fa --informant dog=dog.fa --out alignment.maf"};
    }

    void declare(Options& options) override {
        options.input("--target", target_, "The DNA to predict genes in, in FASTA");
        informants_.declareInformants(options, Need::required);
        options.output("The alignments, in MAF", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const genes::Evidence evidence = genes::gatherEvidence(informants_.with(target_), "", job);
            std::vector<const GenomeAlignment*> alignments;
            alignments.reserve(evidence.informants.size());
            for (const genes::Informant& informant : evidence.informants) {
                alignments.push_back(&informant.alignment());
            }
            writeMaf(out, *evidence.target, alignments);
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
