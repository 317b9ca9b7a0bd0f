#include "app/commands/shared_options.hpp"
#include "core/events/training.hpp"

namespace spliceglass::commands {
namespace {

class EventsTrain final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"train", "Train the 100 voting networks on labelled pairs of events",
                "--db isoforms.fa.gz --pairs pairs.tsv --out model.json"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.input("--pairs", pairs_, "Columns query_a, query_b, candidate_a, candidate_b, and optionally label");
        method_.declare(options);
        options.output("The model", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const IsoformDatabase database = database_.load(job);
            events::writeEnsemble(out, events::trainOnPairs(database, events::readLabelledPairs(pairs_, database, job),
                                                            method_.value(), job));
        });
    }

private:
    DatabaseOption database_;
    Path pairs_;
    MethodOption method_;
};

} // namespace

std::unique_ptr<Command> eventsTrain() {
    return std::make_unique<EventsTrain>();
}

} // namespace spliceglass::commands
