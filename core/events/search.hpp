// Finds the homologues of splicing events.
#pragma once

#include "core/events/candidates.hpp"

namespace spliceglass::events {

struct SearchOptions {
    bool ownGene = false;  ///< Also look among the other pairs of the query's own gene.
    bool partial = false;  ///< Also report partial matches.
    bool rejected = false; ///< Also report candidates that were not accepted.
};

struct SearchResult {
    Event query;
    Method method = methods.front();
    std::optional<Message> setAside;   ///< Why the method does not search this event.
    std::vector<Candidate> candidates; ///< Ranked.
};

/// The ensemble's method is the one that is used.
[[nodiscard]] SearchResult searchEvent(const IndexedDatabase& database, IsoformPair query, const Ensemble& ensemble,
                                       const SearchOptions& options, const Job& job);
[[nodiscard]] SearchResult searchOwnEvent(const IndexedDatabase& database, Event query, const Ensemble& ensemble,
                                          const SearchOptions& options, const Job& job);

/// Results come in the order of `queries`, except that those of one gene follow the first of them.
void searchEvents(const IndexedDatabase& database, std::span<const NamedPair> queries, const Ensemble& ensemble,
                  const SearchOptions& options, const Job& job, const Sink<SearchResult>& sink);

} // namespace spliceglass::events
