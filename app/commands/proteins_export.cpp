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
        options.text("--notes", notes_, "FILE",
                     "Also write what the entries say: notes, domains and citations, with their evidence");
        options.output("The FASTA file", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const IsoformDatabase database = database_.load(job);
            writeIsoformFasta(out, database);
            if (!notes_.empty()) {
                options.write(notes_, [&](std::ostream& table) { writeStatements(table, database); });
            }
        });
    }

private:
    DatabaseOption database_;
    std::string notes_;
};

} // namespace

std::unique_ptr<Command> proteinsExport() {
    return std::make_unique<ProteinsExport>();
}

} // namespace spliceglass::commands
