#include "app/commands/command.hpp"
#include "core/events/shards.hpp"

namespace spliceglass::commands {
namespace {

class ShardsJoin final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"join", "Join tables of 'events search' into one", "--hits hits/1.tsv hits/2.tsv --out hits.tsv"};
    }

    void declare(Options& options) override {
        options.inputs("--hits", tables_, "The tables, in the order of their shards", Need::required);
        options.output("The joined table", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) { events::joinHitTables(out, tables_, job); });
    }

private:
    std::vector<Path> tables_;
};

} // namespace

std::unique_ptr<Command> shardsJoin() {
    return std::make_unique<ShardsJoin>();
}

} // namespace spliceglass::commands
