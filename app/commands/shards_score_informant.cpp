#include "app/commands/scoring_option.hpp"

namespace spliceglass::commands {
namespace {

class ShardsScoreInformant final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"score-informant", "Score the candidate exons of one region by one informant",
                "--target human.2bit --dna-scores dna/7.scores --chains mouse.chains --out mouse/7.scores"};
    }

    void declare(Options& options) override {
        scoring_.declare(options);
        options.input("--dna-scores", dnaScores_, "The region, from 'shards score-dna'");
        options.input("--chains", chains_, "The informant, from 'shards align'");
        options.output("The scores, for 'shards decode'", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const genes::GeneModel model = scoring_.loadModel(job);
            scoring_.open(model, job).writeInformantScores(out, dnaScores_, chains_, job);
        });
    }

private:
    ScoringOption scoring_;
    Path dnaScores_;
    Path chains_;
};

} // namespace

std::unique_ptr<Command> shardsScoreInformant() {
    return std::make_unique<ShardsScoreInformant>();
}

} // namespace spliceglass::commands
