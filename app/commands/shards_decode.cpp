#include "app/commands/prediction_output.hpp"
#include "app/commands/scoring_option.hpp"

namespace spliceglass::commands {
namespace {

class ShardsDecode final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {
            "decode", "Predict genes from the scores of all regions",
            "--target human.2bit --dna-scores dna/* --chains mouse.chains --informant-scores mouse/* --out genes.gtf"};
    }

    void declare(Options& options) override {
        scoring_.declare(options);
        options.inputs("--dna-scores", dnaScores_, "Of every region, from 'shards score-dna'", Need::required);
        options.inputs("--chains", chains_, "The informants in their order, from 'shards align'", Need::optional);
        options.inputs("--informant-scores", informantScores_,
                       "Of every region and informant, from 'shards score-informant'", Need::optional);
        output_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        if (chains_.empty() != informantScores_.empty()) {
            throw UsageError("--chains and --informant-scores go together");
        }
        options.write([&](std::ostream& out) {
            const genes::GeneModel model = scoring_.loadModel(job);
            const auto [prediction, evidence] =
                scoring_.open(model, job).decode(chains_, dnaScores_, informantScores_, output_.choice(), job);
            output_.write(out, options, prediction, evidence, model, job);
        });
    }

private:
    ScoringOption scoring_;
    std::vector<Path> dnaScores_;
    std::vector<Path> chains_;
    std::vector<Path> informantScores_;
    PredictionOutput output_;
};

} // namespace

std::unique_ptr<Command> shardsDecode() {
    return std::make_unique<ShardsDecode>();
}

} // namespace spliceglass::commands
