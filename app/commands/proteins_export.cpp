#include "app/commands/shared_options.hpp"

namespace spliceglass::commands {
namespace {

class ProteinsExport final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"export", "Write every isoform as FASTA, with UniProt's variants expanded",
                "--db uniprot.dat.gz --out isoforms.fa"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.output("The FASTA file", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) { writeIsoformFasta(out, database_.load(job)); });
    }

private:
    DatabaseOption database_;
};

} // namespace

std::unique_ptr<Command> proteinsExport() {
    return std::make_unique<ProteinsExport>();
}

} // namespace spliceglass::commands
