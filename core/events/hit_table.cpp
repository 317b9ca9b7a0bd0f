#include "core/events/hit_table.hpp"

#include "core/formats/file_kind.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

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

using Json = nlohmann::ordered_json;

const std::vector<std::string>& columnNames() {
    static const std::vector<std::string> names{
        "query_a",  "query_b",  "species",   "gene",    "candidate_a",   "candidate_b",       "votes", "mean",
        "relation", "identity", "validated", "outcome", "query_changes", "candidate_changes", "links", "reason"};
    return names;
}

std::vector<std::string> cellsOf(const Candidate& candidate, const Event& query, const IsoformDatabase& database) {
    const Isoform& c = database[candidate.pair.a];
    const Isoform& d = database[candidate.pair.b];
    const Gene& gene = database.geneOf(candidate.pair.a);
    return {query.a.id,
            query.b.id,
            gene.species,
            gene.name,
            c.id,
            d.id,
            candidate.vote ? std::to_string(candidate.vote->inFavour()) : "",
            candidate.vote ? fmt::format("{:.4f}", candidate.vote->mean()) : "",
            nameOf(candidate.relation).id,
            fmt::format("{:.1f}", 100 * candidate.identity),
            candidate.validated ? "yes" : "no",
            wordFor(candidate.outcome),
            labelOf(query.changes),
            labelOf(changesBetween(c, d)),
            linksCell(candidate.links),
            candidate.reason.english()};
}

Json jsonOf(const Link& link) {
    const auto change = [](const std::optional<Change>& own) {
        return own ? Json{{"kind", nameOf(own->kind()).id}, {"residues", spliceglass::labelOf(*own)}} : Json();
    };
    const auto percent = [&](std::optional<float> identity) {
        return identity && link.hasBoth() ? Json(std::lround(100 * *identity)) : Json();
    };
    std::vector<std::string> objections;
    std::ranges::transform(objectionsTo(link), std::back_inserter(objections), &Message::english);
    return {{"kind", nameOf(link.kind).id},
            {"query", change(link.query)},
            {"candidate", change(link.candidate)},
            {"identity_ac", percent(link.identityAC)},
            {"identity_bd", percent(link.identityBD)},
            {"against", objections}};
}

/// The table's columns with their proper types, and what a cell has no room for.
Json jsonOf(const Candidate& candidate, const std::vector<std::string>& cells, Method method) {
    Json json;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        json[columnNames()[column]] = cells[column];
    }
    for (const char* number : {"votes", "mean", "identity"}) {
        const auto cell = json[number].get<std::string>();
        json[number] = cell.empty() ? Json() : Json::parse(cell);
    }
    json["validated"] = candidate.validated;
    json["links"] = Json::array();
    std::ranges::for_each(candidate.links, [&](const Link& link) { json["links"].push_back(jsonOf(link)); });
    for (std::size_t input = 0; input < candidate.inputs.size(); ++input) {
        json["inputs"][inputsOf(method)[input].id] = candidate.inputs[input];
    }
    return json;
}

std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::vector<NamedPair> readQueries(const std::filesystem::path& path, const IsoformDatabase& database, const Job& job) {
    std::vector<NamedPair> queries;
    std::set<std::vector<std::string>> seen;
    for (const TableRow& row :
         readTable(path, {{"query_a", "query_b"}, {}, [&](std::string_view id) { return database.knows(id); }}, job)) {
        if (seen.insert(row.cells).second) {
            queries.push_back(findPair(database, row.cells[0], row.cells[1], row.place));
        }
    }
    return queries;
}

ListedHits readHits(const std::filesystem::path& path, const IsoformDatabase& database, const Job& job) {
    ListedHits hits;
    for (const auto& [ids, place] : readTable(path, {{"query_a", "query_b", "candidate_a", "candidate_b"}}, job)) {
        hits[findPair(database, ids[0], ids[1], place).pair].insert(findPair(database, ids[2], ids[3], place).pair);
    }
    return hits;
}

Event readOwnEvent(const std::filesystem::path& path, const Job& job) {
    std::vector<Isoform> isoforms;
    readIsoforms({&path, 1}, job, [&](IsoformRecord record) { isoforms.push_back(std::move(record.isoform)); });
    if (isoforms.size() != 2) {
        throw Error({msg::notTwoProteins, isoforms.size()}, FilePlace{path.string()});
    }
    return eventOf(std::move(isoforms[0]), std::move(isoforms[1]), FilePlace{path.string()});
}

Provenance provenanceOf(const Ensemble& ensemble, const SearchOptions& options) {
    const auto flag = [](bool set) { return set ? "yes" : ""; };
    return Provenance({{"method", std::string(nameOf(ensemble.method()))},
                       {"model", ensemble.parameters().identity},
                       {"partial", flag(options.partial)},
                       {"rejected", flag(options.rejected)},
                       {"own_gene", flag(options.ownGene)}});
}

HitWriter::HitWriter(std::ostream& out, const std::filesystem::path& name, const IsoformDatabase& database,
                     const Provenance& provenance)
    : out_(out), database_(database), json_(extensionOf(name) == "json") {
    if (!json_) {
        provenance.writeComment(out);
        writeTableRow(out, columnNames());
        return;
    }
    Json settings;
    std::ranges::for_each(provenance.settings(),
                          [&](const Attribute& setting) { settings[setting.key] = setting.value; });
    out << R"({"spliceglass":)" << textOf(settings) << R"(,"hits":[)";
}

void HitWriter::write(const SearchResult& result) {
    for (const Candidate& candidate : result.candidates) {
        const std::vector<std::string> cells = cellsOf(candidate, result.query, database_);
        if (json_) {
            out_ << std::exchange(separator_, ",\n") << textOf(jsonOf(candidate, cells, result.method));
        } else {
            writeTableRow(out_, cells);
        }
    }
}

void HitWriter::finish() {
    out_ << (json_ ? "\n]}\n" : "");
}

} // namespace spliceglass::events
