#include "core/events/shards.hpp"

#include "core/events/listing.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/even_cuts.hpp"

#include <ostream>

namespace spliceglass::events {

std::vector<std::vector<NamedPair>> splitEvents(const IsoformDatabase& database, std::size_t count, const Job& job) {
    const std::vector<NamedPair> pairs = pairsOf(database, splicedGenes(database), job);
    std::vector<std::vector<NamedPair>::const_iterator> starts;
    std::vector<std::int64_t> residues;
    for (auto named = pairs.begin(); named != pairs.end(); ++named) {
        if (starts.empty() || database[starts.back()->pair.a].gene != database[named->pair.a].gene) {
            starts.push_back(named);
            std::int64_t& sum = residues.emplace_back();
            for (const IsoformIndex isoform : database.geneOf(named->pair.a).isoforms) {
                sum += std::ssize(database[isoform].residues);
            }
        }
    }
    if (starts.size() < count) {
        throw Error({msg::tooManyShards, count, starts.size()});
    }
    starts.push_back(pairs.end());
    const std::vector<std::size_t> cuts = evenCuts(residues, count);
    std::vector<std::vector<NamedPair>> shards(count);
    for (std::size_t shard = 0; shard < count; ++shard) {
        shards[shard].assign(starts[cuts[shard]], starts[cuts[shard + 1]]);
    }
    return shards;
}

void writeQueries(std::ostream& out, std::span<const NamedPair> queries) {
    writeTableRow(out, {"query_a", "query_b"});
    std::ranges::for_each(queries, [&](const NamedPair& query) { writeTableRow(out, {query.a, query.b}); });
}

void joinHitTables(std::ostream& out, std::span<const std::filesystem::path> tables, const Job& job) {
    std::string firstSettings;
    for (const std::filesystem::path& path : tables) {
        InputFile file(path, job);
        const std::string settings(file.nextLine().value_or(""));
        const std::string header(file.nextLine().value_or(""));
        if (!settings.starts_with('#') || !header.starts_with("query_a\t")) {
            throw Error({msg::notAShard, "events search"}, file.wholeFile());
        }
        if (firstSettings.empty()) {
            firstSettings = settings;
            out << settings << '\n' << header << '\n';
        } else if (settings != firstSettings) {
            throw Error({msg::shardOfOtherRun, settings, firstSettings}, file.wholeFile());
        }
        for (std::string_view rows = file.nextChunk(); !rows.empty(); rows = file.nextChunk()) {
            out << rows;
        }
    }
}

} // namespace spliceglass::events
