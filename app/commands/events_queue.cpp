#include "app/commands/shared_options.hpp"
#include "core/project/inputs.hpp"
#include "core/project/new_project.hpp"
#include "core/support/output_file.hpp"

namespace spliceglass::commands {
namespace {

class EventsQueue final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"queue", "Make a project of the hits in a table, to judge them in the window",
                "--db human.xml.gz mouse.xml.gz --hits hits.tsv --out hits.spliceglass"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.input("--hits", hits_, "A table of 'events search', or some of its rows");
        options.input("--model", model_, "An ensemble for the method refined, in place of the shipped one");
        options.input("--orthologues", orthologues_, "As for 'events search'");
        options.output("The new project, NAME.spliceglass", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (options.outputPath().extension() != projectExtension) {
            throw UsageError(fmt::format("--out must end in {}", projectExtension));
        }
        const events::Ensemble ensemble = events::loadEnsemble(events::Method::refined, model_, job);
        events::IndexedDatabase database = database_.open(job);
        if (orthologues_) {
            database.readOrthologues(*orthologues_, job);
        }
        project::createProject(
            options.outputPath(), project::isoformInputs(database_.paths()), job, [&](project::Project& made) {
                project::addHits(made, events::readHits(hits_, database.isoforms(), job), database, ensemble, job);
            });
    }

private:
    DatabaseOption database_;
    Path hits_;
    std::optional<Path> model_;
    std::optional<Path> orthologues_;
};

} // namespace

std::unique_ptr<Command> eventsQueue() {
    return std::make_unique<EventsQueue>();
}

} // namespace spliceglass::commands
