#include "core/events/hit_table.hpp"

#include "core/formats/isoform_files.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"

#include <set>

namespace spliceglass::events {

std::vector<NamedPair> readQueries(const std::filesystem::path& path, const IsoformDatabase& database, const Job& job) {
    std::vector<NamedPair> queries;
    std::set<std::vector<std::string>> seen;
    for (const TableRow& row : readTable(path, {{"query_a", "query_b"}}, job)) {
        if (seen.insert(row.cells).second) {
            queries.push_back(findPair(database, row.cells[0], row.cells[1], row.place));
        }
    }
    return queries;
}

Event readOwnEvent(const std::filesystem::path& path, const Job& job) {
    std::vector<Isoform> isoforms;
    readIsoforms({&path, 1}, job, [&](IsoformRecord record) { isoforms.push_back(std::move(record.isoform)); });
    if (isoforms.size() != 2) {
        throw Error({msg::notTwoProteins, isoforms.size()}, FilePlace{path.string()});
    }
    return eventOf(std::move(isoforms[0]), std::move(isoforms[1]), FilePlace{path.string()});
}

void writeHitHeader(std::ostream& out) {
    writeTableRow(out, {"query_a", "query_b", "species", "gene", "candidate_a", "candidate_b", "votes", "mean",
                        "identity", "query_changes", "candidate_changes", "outcome", "reason"});
}

void writeHits(std::ostream& out, const IsoformDatabase& database, const SearchResult& result) {
    const Event& query = result.query;
    for (const Candidate& candidate : result.candidates) {
        const Isoform& c = database[candidate.pair.a];
        const Isoform& d = database[candidate.pair.b];
        const Gene& gene = database.geneOf(candidate.pair.a);
        writeTableRow(out,
                      {query.a.id, query.b.id, gene.species, gene.name, c.id, d.id,
                       candidate.vote ? std::to_string(candidate.vote->inFavour()) : "",
                       candidate.vote ? fmt::format("{:.4f}", candidate.vote->mean()) : "",
                       fmt::format("{:.1f}", 100 * candidate.identity), labelOf(query.changes),
                       labelOf(changesBetween(c, d)), candidate.outcome == Outcome::accepted ? "accepted" : "rejected",
                       candidate.reason.english()});
    }
}

} // namespace spliceglass::events
