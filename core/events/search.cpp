#include "core/events/search.hpp"

#include "core/events/published.hpp"
#include "core/events/refined.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <deque>

namespace spliceglass::events {
namespace {

/// The events of a larger gene are shared out among threads, each of which aligns the gene anew.
constexpr std::size_t mostQueriesTogether = 32'000;

/// Searches with the events of one gene by any method. For one thread.
class GeneSearch {
public:
    GeneSearch(const IndexedDatabase& database, const std::vector<const Isoform*>& members,
               std::optional<GeneIndex> gene, const Ensemble& ensemble, const SearchOptions& options, const Job& job)
        : database_(database), ensemble_(ensemble), options_(options), comparisons_(job) {
        constexpr std::size_t mostLanes = 4;
        for (std::size_t lane = 0; lane < std::min(threadCount(), mostLanes); ++lane) {
            lanes_.emplace_back(database, members, gene, job);
        }
    }

    /// Leaves the result's query for the caller to fill in.
    SearchResult search(const Event& query, MemberPair members) {
        const Method method = ensemble_.method();
        SearchResult result{{}, method, std::nullopt, {}};
        if (query.changes.empty()) {
            result.setAside = {msg::onlyFragment, query.a.id, query.b.id};
        } else if (method != Method::refined && isMicro(query.changes)) {
            result.setAside = {msg::microChange, nameOf(method), smallestMajorChange};
        } else {
            result.candidates = candidatesFor(query, members);
            decide(result.candidates, ensemble_, database_.isoforms());
            report(result.candidates, query);
        }
        return result;
    }

private:
    std::vector<Candidate> candidatesFor(const Event& query, MemberPair members) {
        const auto wanted = [&](GeneIndex gene) { return options_.ownGene || gene != query.gene; };
        std::vector<Candidate> candidates;
        if (ensemble_.method() != Method::refined) {
            candidates =
                bestHitCandidates(query, ensemble_.method(), database_.isoforms(), database_.index(), comparisons_);
            std::erase_if(candidates,
                          [&](const Candidate& one) { return !wanted(database_.isoforms()[one.pair.a].gene); });
            return candidates;
        }
        const Matches matches = options_.rejected || options_.partial ? Matches::any : Matches::whole;
        std::map<GeneIndex, std::vector<Candidate>> byGene;
        for (const GeneIndex gene : lanes_.front().homologuesFor(members)) {
            if (wanted(gene) && database_.isoforms()[gene].isoforms.size() > 1) {
                byGene.try_emplace(gene);
                laneOf_.try_emplace(gene, laneOf_.size() % lanes_.size());
            }
        }
        parallelFor(lanes_.size(), comparisons_.job().withoutProgress(), {}, [&](std::size_t lane) {
            for (auto& [gene, found] : byGene) {
                if (laneOf_.at(gene) == lane) {
                    comparisons_.job().throwIfCancelled();
                    found = lanes_[lane].candidatesIn(gene, members, matches);
                }
            }
        });
        for (auto& [gene, found] : byGene) {
            std::ranges::move(found, std::back_inserter(candidates));
        }
        return candidates;
    }

    void report(std::vector<Candidate>& candidates, const Event& query) const {
        std::erase_if(candidates, [&](const Candidate& one) {
            return one.outcome != Outcome::accepted && !options_.rejected &&
                   (!options_.partial || one.outcome != Outcome::partial);
        });
        candidates.shrink_to_fit();
        parallelFor(candidates.size(), comparisons_.job().withoutProgress(), {}, [&](std::size_t index) {
            Candidate& candidate = candidates[index];
            candidate.validated = candidate.identity >= ensemble_.parameters().leastValidatedIdentity;
            if (query.gene) {
                candidate.relation =
                    database_.relationOf(*query.gene, database_.isoforms()[candidate.pair.a].gene, comparisons_.job());
            }
        });
    }

    const IndexedDatabase& database_;
    const Ensemble& ensemble_;
    const SearchOptions& options_;
    Comparisons comparisons_;
    /// Each homologous gene stays with one of these, so that threads can share even a single event.
    std::deque<RefinedSearch> lanes_;
    std::map<GeneIndex, std::size_t> laneOf_;
};

std::vector<std::vector<const NamedPair*>> groupedByGene(const IsoformDatabase& database,
                                                         std::span<const NamedPair> queries) {
    std::vector<std::vector<const NamedPair*>> groups;
    std::unordered_map<GeneIndex, std::size_t> groupOf;
    for (const NamedPair& query : queries) {
        const auto [entry, isNew] = groupOf.try_emplace(database[query.pair.a].gene);
        if (isNew || groups[entry->second].size() == mostQueriesTogether) {
            entry->second = groups.size();
            groups.emplace_back();
        }
        groups[entry->second].push_back(&query);
    }
    return groups;
}

Event eventNamed(const IsoformDatabase& database, const NamedPair& named) {
    Event event = eventOf(database, named.pair);
    event.a.id = named.a;
    event.b.id = named.b;
    return event;
}

} // namespace

SearchResult searchOwnEvent(const IndexedDatabase& database, Event query, const Ensemble& ensemble,
                            const SearchOptions& options, const Job& job) {
    job.report(msg::searching, 0);
    SearchResult result =
        GeneSearch(database, {&query.a, &query.b}, std::nullopt, ensemble, options, job).search(query, {0, 1});
    result.query = std::move(query);
    return result;
}

void searchEvents(const IndexedDatabase& database, std::span<const NamedPair> queries, const Ensemble& ensemble,
                  const SearchOptions& options, const Job& job, const Sink<SearchResult>& sink) {
    const IsoformDatabase& isoforms = database.isoforms();
    const auto groups = groupedByGene(isoforms, queries);
    const auto searchGroup = [&](std::size_t group) {
        const GeneIndex gene = isoforms[groups[group].front()->pair.a].gene;
        GeneSearch search(database, membersOf(isoforms, gene), gene, ensemble, options, job);
        std::vector<std::pair<const NamedPair*, SearchResult>> results;
        for (const NamedPair* named : groups[group]) {
            job.throwIfCancelled();
            results.emplace_back(named,
                                 search.search(eventNamed(isoforms, *named), memberPairOf(isoforms, named->pair)));
        }
        return results;
    };
    parallelStream(groups.size(), job, msg::searching, searchGroup,
                   [&](std::vector<std::pair<const NamedPair*, SearchResult>> results) {
                       // A batch would be several times as large if each result held its copy of the query.
                       for (auto& [named, result] : results) {
                           result.query = eventNamed(isoforms, *named);
                           sink(std::move(result));
                       }
                   });
}

SearchResult searchEvent(const IndexedDatabase& database, IsoformPair query, const Ensemble& ensemble,
                         const SearchOptions& options, const Job& job) {
    SearchResult found;
    searchEvents(database, {{namedPair(database.isoforms(), query)}}, ensemble, options, job,
                 [&](SearchResult result) { found = std::move(result); });
    return found;
}

} // namespace spliceglass::events
