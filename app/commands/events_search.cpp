#include "app/commands/shared_options.hpp"
#include "core/events/families.hpp"
#include "core/events/gene_comparison.hpp"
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
        options.isoformPair("--query", query_, "A,B", "Two isoforms of one gene in the database");
        options.input("--queries", queries_, "A table with two isoform ids a row");
        options.input("--sequences", sequences_, "FASTA with the two isoforms of an event of your own");
        options.text("--gene", gene_, "NAME",
                     "Search every event of the genes of this name, or of this isoform's gene");
        options.flag("--all", all_, "Search every event of the database");
        method_.declare(options);
        options.input("--model", model_, "An ensemble from 'events train', in place of the shipped one");
        options.input("--orthologues", orthologues_, "A table of two genes a row, in place of reciprocal best genes");
        options.flag("--partial", search_.partial, "Also list events that share only some changes with the query");
        options.flag("--rejected", search_.rejected, "Also list rejected candidates, with the reason");
        options.flag("--own-gene", search_.ownGene, "Also list candidates in the query's own gene");
        options.output("The hits, as a table or for .json as JSON", Need::required);
        options.text("--matrix", matrix_, "FILE", "Also write each query gene's distinct changes by species");
        options.text("--isoform-map", map_, "FILE",
                     "Also write the map of each query gene's isoforms onto its homologues");
        options.text("--families", families_, "FILE", "Also write the events grouped into families");
    }

    void run(const Options& options, const Job& job) override {
        if (std::ranges::count(
                std::array{!query_.empty(), queries_.has_value(), sequences_.has_value(), !gene_.empty(), all_},
                true) != 1) {
            throw UsageError("give exactly one of --query, --queries, --sequences, --gene and --all");
        }
        if (sequences_ && !(matrix_.empty() && map_.empty() && families_.empty())) {
            throw UsageError("--matrix, --isoform-map and --families need queries from the database");
        }
        options.write([&](std::ostream& out) { search(out, options, job); });
    }

private:
    [[nodiscard]] std::vector<events::NamedPair> pairsIn(const IsoformDatabase& database, const Job& job) const {
        if (queries_) {
            return events::readQueries(*queries_, database, job);
        }
        if (all_ || !gene_.empty()) {
            return events::pairsOf(database, all_ ? events::splicedGenes(database) : events::findGenes(database, gene_),
                                   job);
        }
        return query_.empty() ? std::vector<events::NamedPair>()
                              : std::vector{events::findPair(database, query_[0], query_[1])};
    }

    void writeWholeGenes(const events::IndexedDatabase& database, std::span<const events::NamedPair> pairs,
                         const events::Ensemble& ensemble, const Options& options, const Job& job) const {
        if (matrix_.empty() && map_.empty()) {
            return;
        }
        if (ensemble.method() != events::Method::refined) {
            throw UsageError("--matrix and --isoform-map need the method refined");
        }
        std::set<GeneIndex> genes;
        std::ranges::transform(pairs, std::inserter(genes, genes.end()),
                               [&](const events::NamedPair& named) { return database.isoforms()[named.pair.a].gene; });
        const auto comparisons = events::compareGenes(database, std::vector(genes.begin(), genes.end()), ensemble, job);
        if (!matrix_.empty()) {
            options.write(matrix_, [&](std::ostream& out) {
                events::provenanceOf(ensemble, {}).writeComment(out);
                events::writeChangeMatrix(out, database.isoforms(), comparisons);
            });
        }
        if (!map_.empty()) {
            options.write(map_, [&](std::ostream& out) {
                Provenance().writeComment(out);
                events::writeIsoformMaps(out, database.isoforms(), comparisons);
            });
        }
    }

    void search(std::ostream& out, const Options& options, const Job& job) const {
        const events::Ensemble ensemble = events::loadEnsemble(method_.given(), model_, job);
        const auto own = sequences_ ? std::optional(events::readOwnEvent(*sequences_, job)) : std::nullopt;
        events::IndexedDatabase database = database_.open(job);
        if (orthologues_) {
            database.readOrthologues(*orthologues_, job);
        }
        events::noteIfNoEvents(database.isoforms(), job);
        const std::vector<events::NamedPair> pairs = pairsIn(database.isoforms(), job);

        writeWholeGenes(database, pairs, ensemble, options, job);

        const Provenance provenance = events::provenanceOf(ensemble, search_);
        events::HitWriter hits(out, options.outputPath(), database.isoforms(), provenance);
        events::EventFamilies families;
        constexpr std::size_t mostNamed = 3;
        std::size_t setAside = 0;
        const auto write = [&](const events::SearchResult& result) {
            if (result.setAside && ++setAside <= mostNamed) {
                job.note({msg::setAside, result.query.a.id, result.query.b.id, result.setAside->english()});
            }
            hits.write(result);
            families.add(result);
        };

        if (own) {
            write(events::searchOwnEvent(database, *own, ensemble, search_, job));
        }
        events::searchEvents(database, pairs, ensemble, search_, job, write);
        hits.finish();
        if (!families_.empty()) {
            options.write(families_, [&](std::ostream& table) {
                provenance.writeComment(table);
                families.write(table, database.isoforms());
            });
        }
        if (setAside > mostNamed) {
            job.note({msg::manySetAside, setAside});
        }
    }

    DatabaseOption database_;
    std::vector<std::string> query_;
    std::optional<Path> queries_;
    std::optional<Path> sequences_;
    std::string gene_;
    bool all_ = false;
    MethodOption method_;
    std::optional<Path> model_;
    std::optional<Path> orthologues_;
    events::SearchOptions search_;
    std::string matrix_;
    std::string map_;
    std::string families_;
};

} // namespace

std::unique_ptr<Command> eventsSearch() {
    return std::make_unique<EventsSearch>();
}

} // namespace spliceglass::commands
