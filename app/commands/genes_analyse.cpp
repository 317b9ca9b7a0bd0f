#include "app/commands/headless_qt.hpp"
#include "app/commands/result_folder.hpp"
#include "app/commands/shared_options.hpp"
#include "widgets/informant_charts.hpp"

namespace spliceglass::commands {
namespace {

class GenesAnalyse final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"analyse", "Measure what each informant is worth, with the tables and figures of the MARS paper",
                "--target human.fa --informant mouse=mm.fa dog=cf.fa frog=xt.fa --reference genes.gtf --group "
                "mouse,dog --out analysis"};
    }

    void declare(Options& options) override {
        prediction_.declare(options);
        prediction_.declareMethod(options, "mars");
        options.input("--reference", reference_, "The annotation to compare with");
        options.input("--partial", partial_, "Transcripts that count as neither right nor wrong");
        options.list("--group", analysis_.group, "NAME,...",
                     "Also count the transcripts that are common within these informants");
        folder_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        const genes::GeneModel model = prediction_.loadModel(job);
        const genes::Evidence evidence = prediction_.gather(job);
        genes::Reference reference{readGenes(reference_, *evidence.target, job)};
        reference.partial = partial_ ? readGenes(*partial_, *evidence.target, job) : std::vector<Transcript>();
        analysis_.prediction.method = prediction_.method().value_or(genes::Method::mars);
        genes::KeptScores kept;
        const auto analysis = std::make_shared<const genes::InformantAnalysis>(
            genes::analyseInformants(evidence, model, reference, analysis_, job, kept));
        const HeadlessQt qt;
        std::ranges::for_each(analysis->tables(), [&](const ResultTable& table) { folder_.write(options, table); });
        std::ranges::for_each(widgets::chartsOf(analysis), [&](const widgets::Chart& chart) {
            folder_.write(options, chart.name, std::bind_front(widgets::chartFigure, chart));
        });
        folder_.write(options, analysis->provenance);
    }

private:
    PredictionOption prediction_;
    Path reference_;
    std::optional<Path> partial_;
    genes::AnalysisOptions analysis_;
    ResultFolder folder_;
};

} // namespace

std::unique_ptr<Command> genesAnalyse() {
    return std::make_unique<GenesAnalyse>();
}

} // namespace spliceglass::commands
