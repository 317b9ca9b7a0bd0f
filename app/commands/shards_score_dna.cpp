#include "app/commands/scoring_option.hpp"

namespace spliceglass::commands {
namespace {

class ShardsScoreDna final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"score-dna", "Find and score the candidate exons of one region",
                "--target human.2bit --shard 7 --shards 50 --out dna/7.scores"};
    }

    void declare(Options& options) override {
        scoring_.declare(options);
        options.count("--shard", number_, "Which region, counted from 1 (default: 1)");
        options.count("--shards", count_, "Into how many regions of equal length the target is cut (default: 1)");
        options.output("The scores, for the later steps", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (number_ > count_) {
            throw UsageError("--shard cannot be above --shards");
        }
        options.write([&](std::ostream& out) {
            const genes::GeneModel model = scoring_.loadModel(job);
            scoring_.open(model, job).writeDnaScores(out, {number_ - 1, count_}, job);
        });
    }

private:
    ScoringOption scoring_;
    std::size_t number_ = 1;
    std::size_t count_ = 1;
};

} // namespace

std::unique_ptr<Command> shardsScoreDna() {
    return std::make_unique<ShardsScoreDna>();
}

} // namespace spliceglass::commands
