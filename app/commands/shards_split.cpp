#include "app/commands/shared_options.hpp"
#include "core/events/shards.hpp"
#include "core/support/output_file.hpp"

namespace spliceglass::commands {
namespace {

class ShardsSplit final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"split", "Share out the events of a database as tables for 'events search --queries'",
                "--db uniprot.xml.gz --shards 20 --out queries"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.count("--shards", count_, "How many tables to write (default: 1)");
        options.folder(folder_, "The folder for 1.tsv, 2.tsv and so on, which is made if need be");
    }

    void run(const Options& options, const Job& job) override {
        const auto shards = events::splitEvents(database_.load(job), count_, job);
        makeFolder(folder_);
        for (std::size_t shard = 0; shard < shards.size(); ++shard) {
            options.write(folder_ / fmt::format("{}.tsv", shard + 1),
                          [&](std::ostream& out) { events::writeQueries(out, shards[shard]); });
        }
    }

private:
    DatabaseOption database_;
    std::size_t count_ = 1;
    Path folder_;
};

} // namespace

std::unique_ptr<Command> shardsSplit() {
    return std::make_unique<ShardsSplit>();
}

} // namespace spliceglass::commands
