// Finds the homologues of splicing events.
#pragma once

#include "core/align/protein_index.hpp"
#include "core/events/candidates.hpp"

namespace spliceglass::events {

/// A database made ready for searches.
struct IndexedDatabase {
    IndexedDatabase(IsoformDatabase loaded, const Job& job)
        : isoforms(std::move(loaded)), index(isoforms, Subjects::alternativelySpliced, job) {}

    IsoformDatabase isoforms;
    ProteinIndex index;
};

struct SearchOptions {
    bool ownGene = false;  ///< Also look among the other pairs of the query's own gene.
    bool rejected = false; ///< Also report candidates that were not accepted.
};

struct SearchResult {
    Event query;
    Method method = defaultMethod;
    std::optional<Message> setAside;   ///< Why the method does not search this event.
    std::vector<Candidate> candidates; ///< Ranked.
};

/// The ensemble's method is the one that is used.
[[nodiscard]] SearchResult searchEvent(const IndexedDatabase& database, Event query, const Ensemble& ensemble,
                                       const SearchOptions& options, const Job& job);

/// Results come in the order of `queries`, except that those of one gene follow the first of them.
void searchEvents(const IndexedDatabase& database, std::span<const NamedPair> queries, const Ensemble& ensemble,
                  const SearchOptions& options, const Job& job, const Sink<SearchResult>& sink);

} // namespace spliceglass::events
