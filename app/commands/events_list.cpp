#include "app/commands/shared_options.hpp"
#include "core/events/listing.hpp"

namespace spliceglass::commands {
namespace {

class EventsList final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"list", "List the events of a database; the table can be given to 'events search --queries'",
                "--db uniprot.xml.gz"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.flag("--by-change", byChange_, "One row for each distinct change, not for each pair of isoforms");
        options.output("The table", Need::optional);
    }

    void run(const Options& options, const Job& job) override {
        options.write([&](std::ostream& out) {
            const IsoformDatabase database = database_.load(job);
            events::noteIfNoEvents(database, job);
            (byChange_ ? events::writeChangeList : events::writeEventList)(out, database, job);
        });
    }

private:
    DatabaseOption database_;
    bool byChange_ = false;
};

} // namespace

std::unique_ptr<Command> eventsList() {
    return std::make_unique<EventsList>();
}

} // namespace spliceglass::commands
