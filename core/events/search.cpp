#include "core/events/search.hpp"

#include "core/events/published.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

namespace spliceglass::events {
namespace {

SearchResult search(const IndexedDatabase& database, Event query, const Ensemble& ensemble,
                    const SearchOptions& options, Comparisons& comparisons) {
    SearchResult result{std::move(query), ensemble.method, std::nullopt, {}};
    if (result.query.changes.empty()) {
        result.setAside = {msg::onlyFragment, result.query.a.id, result.query.b.id};
        return result;
    }
    if (isMicro(result.query.changes)) {
        result.setAside = {msg::microChange, nameOf(ensemble.method), smallestMajorChange};
        return result;
    }
    result.candidates =
        bestHitCandidates(result.query, ensemble.method, database.isoforms, database.index, comparisons);
    std::erase_if(result.candidates, [&](const Candidate& candidate) {
        return !options.ownGene && database.isoforms[candidate.pair.a].gene == result.query.gene;
    });
    decide(result.candidates, ensemble, database.isoforms);
    std::erase_if(result.candidates, [&](const Candidate& candidate) {
        return !options.rejected && candidate.outcome != Outcome::accepted;
    });
    return result;
}

std::vector<std::vector<const NamedPair*>> groupedByGene(const IsoformDatabase& database,
                                                         std::span<const NamedPair> queries) {
    std::vector<std::vector<const NamedPair*>> groups;
    std::unordered_map<GeneIndex, std::size_t> groupOf;
    for (const NamedPair& query : queries) {
        const std::size_t group = groupOf.try_emplace(database[query.pair.a].gene, groups.size()).first->second;
        groups.resize(groupOf.size());
        groups[group].push_back(&query);
    }
    return groups;
}

} // namespace

SearchResult searchEvent(const IndexedDatabase& database, Event query, const Ensemble& ensemble,
                         const SearchOptions& options, const Job& job) {
    job.report(msg::searching, 0);
    Comparisons comparisons(job);
    return search(database, std::move(query), ensemble, options, comparisons);
}

void searchEvents(const IndexedDatabase& database, std::span<const NamedPair> queries, const Ensemble& ensemble,
                  const SearchOptions& options, const Job& job, const Sink<SearchResult>& sink) {
    const auto groups = groupedByGene(database.isoforms, queries);
    const auto searchGroup = [&](std::size_t group) {
        Comparisons comparisons(job);
        std::vector<SearchResult> results;
        for (const NamedPair* named : groups[group]) {
            job.throwIfCancelled();
            Event query = eventOf(database.isoforms, named->pair);
            query.a.id = named->a;
            query.b.id = named->b;
            results.push_back(search(database, std::move(query), ensemble, options, comparisons));
        }
        return results;
    };
    parallelStream(groups.size(), job, msg::searching, searchGroup, [&](std::vector<SearchResult> results) {
        for (SearchResult& result : results) {
            sink(std::move(result));
        }
    });
}

} // namespace spliceglass::events
