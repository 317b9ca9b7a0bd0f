#include "app/commands/shared_options.hpp"
#include "core/events/hit_table.hpp"
#include "core/events/listing.hpp"
#include "core/support/catalogue.hpp"

namespace spliceglass::commands {
namespace {

class EventsSearch final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"search", "Find the homologues of splicing events",
                "--db human.xml.gz mouse.xml.gz --query P14618-1,P14618-2 --out hits.tsv"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.list("--query", query_, "A,B", "Two isoforms of one gene in the database");
        options.input("--queries", queries_, "A table with two isoform ids a row");
        options.input("--sequences", sequences_, "FASTA with the two isoforms of an event of your own");
        options.flag("--all", all_, "Search every event of the database");
        method_.declare(options, {events::Method::published, events::Method::control});
        options.input("--model", model_, "An ensemble from 'events train', in place of the shipped one");
        options.flag("--rejected", search_.rejected, "Also list rejected candidates, with the reason");
        options.flag("--own-gene", search_.ownGene, "Also list candidates in the query's own gene");
        options.output("The table of hits", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        if (std::ranges::count(std::array{!query_.empty(), queries_.has_value(), sequences_.has_value(), all_}, true) !=
            1) {
            throw UsageError("give exactly one of --query, --queries, --sequences and --all");
        }
        if (!query_.empty() && query_.size() != 2) {
            throw UsageError("--query takes two isoform ids, as in P14618-1,P14618-2");
        }
        options.write([&](std::ostream& out) { search(out, job); });
    }

private:
    [[nodiscard]] std::vector<events::NamedPair> pairsIn(const IsoformDatabase& database, const Job& job) const {
        if (queries_) {
            return events::readQueries(*queries_, database, job);
        }
        if (all_) {
            return events::allPairs(database, job);
        }
        return query_.empty() ? std::vector<events::NamedPair>()
                              : std::vector{events::findPair(database, query_[0], query_[1])};
    }

    void search(std::ostream& out, const Job& job) const {
        const events::Ensemble ensemble = events::loadEnsemble(method_.value(), model_, job);
        const auto own = sequences_ ? std::optional(events::readOwnEvent(*sequences_, job)) : std::nullopt;
        const events::IndexedDatabase database(database_.load(job), job);
        events::noteIfNoEvents(database.isoforms, job);
        const std::vector<events::NamedPair> pairs = pairsIn(database.isoforms, job);

        constexpr std::size_t mostNamed = 3;
        std::size_t setAside = 0;
        const auto write = [&](const events::SearchResult& result) {
            if (result.setAside && ++setAside <= mostNamed) {
                job.note({msg::setAside, result.query.a.id, result.query.b.id, result.setAside->english()});
            }
            events::writeHits(out, database.isoforms, result);
        };
        events::writeHitHeader(out);
        if (own) {
            write(events::searchEvent(database, *own, ensemble, search_, job));
        }
        events::searchEvents(database, pairs, ensemble, search_, job, write);
        if (setAside > mostNamed) {
            job.note({msg::manySetAside, setAside});
        }
    }

    DatabaseOption database_;
    std::vector<std::string> query_;
    std::optional<Path> queries_;
    std::optional<Path> sequences_;
    bool all_ = false;
    MethodOption method_;
    std::optional<Path> model_;
    events::SearchOptions search_;
};

} // namespace

std::unique_ptr<Command> eventsSearch() {
    return std::make_unique<EventsSearch>();
}

} // namespace spliceglass::commands
