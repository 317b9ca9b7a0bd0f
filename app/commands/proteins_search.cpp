#include "app/commands/shared_options.hpp"
#include "core/align/protein_table.hpp"

namespace spliceglass::commands {
namespace {

class ProteinsSearch final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"search", "Find similar proteins with E <= 1e-5, in BLAST's 12 columns",
                "--db proteome.fa.gz --queries mine.fa --out hits.tsv"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.input("--queries", queries_, "Proteins, in any format that --db takes");
        options.output("The table of hits", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            std::vector<IsoformRecord> queries;
            readIsoforms({&queries_, 1}, job, [&](IsoformRecord record) { queries.push_back(std::move(record)); });
            writeProteinHits(out, database_.load(job), queries, job);
        });
    }

private:
    DatabaseOption database_;
    Path queries_;
};

} // namespace

std::unique_ptr<Command> proteinsSearch() {
    return std::make_unique<ProteinsSearch>();
}

} // namespace spliceglass::commands
