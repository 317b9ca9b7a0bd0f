#include "core/events/hit_table.hpp"

#include "core/formats/isoform_files.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"

#include <set>

namespace spliceglass::events {

namespace {

const char* wordFor(Outcome outcome) {
    if (outcome == Outcome::accepted) {
        return "accepted";
    }
    return outcome == Outcome::partial ? "partial" : "rejected";
}

/// Such as "same: deletion 5-9>none = deletion 6-10>none, A-C 80% | query_only: ...".
std::string linksCell(std::span<const Link> links) {
    const auto describe = [](const std::optional<Change>& change) {
        return change ? fmt::format("{} {}", nameOf(change->kind()).id, spliceglass::labelOf(*change)) : "nothing";
    };
    std::string cell;
    for (const Link& link : links) {
        cell += fmt::format("{}{}: {} = {}", cell.empty() ? "" : " | ", nameOf(link.kind).id, describe(link.query),
                            describe(link.candidate));
        for (const auto& [pair, identity] : {std::pair("A-C", link.identityAC), std::pair("B-D", link.identityBD)}) {
            cell += identity && link.hasBoth() ? fmt::format(", {} {:.0f}%", pair, 100 * *identity) : "";
        }
        for (const Message& objection : objectionsTo(link)) {
            cell += ", " + objection.english();
        }
    }
    return cell;
}

} // namespace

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
    writeTableRow(out,
                  {"query_a", "query_b", "species", "gene", "candidate_a", "candidate_b", "votes", "mean", "relation",
                   "identity", "validated", "outcome", "query_changes", "candidate_changes", "links", "reason"});
}

void writeHits(std::ostream& out, const IsoformDatabase& database, const SearchResult& result) {
    const Event& query = result.query;
    for (const Candidate& candidate : result.candidates) {
        const Isoform& c = database[candidate.pair.a];
        const Isoform& d = database[candidate.pair.b];
        const Gene& gene = database.geneOf(candidate.pair.a);
        writeTableRow(out, {query.a.id, query.b.id, gene.species, gene.name, c.id, d.id,
                            candidate.vote ? std::to_string(candidate.vote->inFavour()) : "",
                            candidate.vote ? fmt::format("{:.4f}", candidate.vote->mean()) : "",
                            nameOf(candidate.relation).id, fmt::format("{:.1f}", 100 * candidate.identity),
                            candidate.validated ? "yes" : "no", wordFor(candidate.outcome), labelOf(query.changes),
                            labelOf(changesBetween(c, d)), linksCell(candidate.links), candidate.reason.english()});
    }
}

} // namespace spliceglass::events
