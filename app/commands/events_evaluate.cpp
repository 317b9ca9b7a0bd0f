#include "app/commands/headless_qt.hpp"
#include "app/commands/shared_options.hpp"
#include "core/formats/table.hpp"
#include "core/support/output_file.hpp"
#include "widgets/evaluation_plots.hpp"

#include <ostream>

namespace spliceglass::commands {
namespace {

class EventsEvaluate final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"evaluate", "Cross-validate a method on labelled pairs, as in the paper's Tables 1 to 4",
                "--db isoforms.fa.gz --pairs pairs.tsv --out report"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.input("--pairs", pairs_,
                      "Columns query_a, query_b, candidate_a, candidate_b, and optionally label and family");
        options.input("--hard-negatives", hard_, "Pairs that look homologous but are not, in the same columns");
        method_.declare(options);
        options.count("--folds", evaluation_.folds, "Parts to split the families into (default: 2)");
        options.text("--out", folder_, "FOLDER", "For the tables and the plots; - prints the tables alone");
    }

    void run(const Options& options, const Job& job) override {
        const IsoformDatabase database = database_.load(job);
        evaluation_.method = method_.value();
        const auto pairs = events::readLabelledPairs(pairs_, database, job);
        const auto hard =
            hard_ ? events::readLabelledPairs(*hard_, database, job) : std::vector<events::LabelledPair>();
        const bool printed = folder_ == "-";
        if (!printed) {
            makeFolder(folder_);
        }
        const events::EventEvaluation evaluation = events::evaluateOnPairs(database, pairs, hard, evaluation_, job);
        for (const events::ReportTable& table : events::reportTables(evaluation, database)) {
            options.write(printed ? "-" : Path(folder_) / (table.name + ".tsv"), [&](std::ostream& out) {
                out << (printed ? "# " + table.name + '\n' : "");
                std::ranges::for_each(table.rows, [&](const auto& row) { writeTableRow(out, row); });
            });
        }
        if (!printed && evaluation.method != events::Method::control) {
            const HeadlessQt qt;
            const auto save = [&](const char* name, const QByteArray& svg) {
                options.write(Path(folder_) / name, [&](std::ostream& out) { out.write(svg.data(), svg.size()); });
            };
            save("precision_recall.svg", widgets::precisionRecallPlot(events::precisionRecall(evaluation)));
            save("calibration.svg", widgets::calibrationPlot(events::calibration(evaluation)));
        }
    }

private:
    DatabaseOption database_;
    Path pairs_;
    std::optional<Path> hard_;
    MethodOption method_;
    events::EvaluationOptions evaluation_;
    std::string folder_ = "-";
};

} // namespace

std::unique_ptr<Command> eventsEvaluate() {
    return std::make_unique<EventsEvaluate>();
}

} // namespace spliceglass::commands
