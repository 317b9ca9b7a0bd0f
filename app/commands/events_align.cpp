#include "app/commands/shared_options.hpp"
#include "core/events/event_alignment.hpp"

namespace spliceglass::commands {
namespace {

class EventsAlign final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"align", "Write the isoforms of one or two events aligned, for Jalview",
                "--db uniprot.xml.gz --query P14618-1,P14618-2 --candidate P52480-1,P52480-2 --out pkm.aln"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.isoformPair("--query", query_, "A,B", "Two isoforms of one gene");
        options.isoformPair("--candidate", candidate_, "C,D", "Two isoforms of another gene");
        options.output("Clustal for .aln and .clustal, and otherwise aligned FASTA", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (query_.empty()) {
            throw UsageError("--query is required");
        }
        options.write([&](std::ostream& out) {
            const IsoformDatabase database = database_.load(job);
            const auto eventNamed = [&](const std::vector<std::string>& ids) {
                return events::eventOf(database, events::findPair(database, ids[0], ids[1]).pair);
            };
            const auto candidate = candidate_.empty() ? std::nullopt : std::optional(eventNamed(candidate_));
            events::writeAlignment(out, options.outputPath(), events::alignEvents(eventNamed(query_), candidate, job));
        });
    }

private:
    DatabaseOption database_;
    std::vector<std::string> query_;
    std::vector<std::string> candidate_;
};

} // namespace

std::unique_ptr<Command> eventsAlign() {
    return std::make_unique<EventsAlign>();
}

} // namespace spliceglass::commands
