// The events of a database, as pairs of isoforms or as distinct changes.
#pragma once

#include "core/events/event.hpp"
#include "core/support/job.hpp"

#include <iosfwd>

namespace spliceglass::events {

struct ListedEvent {
    IsoformPair pair;
    std::vector<Change> changes;
};

/// Every pair of a gene's isoforms that has a change, the earlier isoform first.
[[nodiscard]] std::vector<ListedEvent> eventsOf(const IsoformDatabase& database, const Gene& gene, const Job& job);

/// The genes with two or more isoforms.
[[nodiscard]] std::vector<GeneIndex> splicedGenes(const IsoformDatabase& database);

[[nodiscard]] std::vector<NamedPair> pairsOf(const IsoformDatabase& database, std::span<const GeneIndex> genes,
                                             const Job& job);

/// A change that one or more of a gene's pairs carry, in either direction.
struct DistinctChange {
    IsoformPair pair; ///< The pair that carries it with the fewest other changes.
    Change change;    ///< In that pair.
    std::int32_t otherChanges = 0;
    std::int32_t pairCount = 0;
};

[[nodiscard]] std::vector<DistinctChange> distinctChanges(const IsoformDatabase& database, const Gene& gene,
                                                          const Job& job);
[[nodiscard]] std::vector<DistinctChange> distinctChanges(const IsoformDatabase& database, const Job& job);

/// Says so if no gene has two isoforms, which usually means a download of canonical sequences.
void noteIfNoEvents(const IsoformDatabase& database, const Job& job);

void writeEventList(std::ostream& out, const IsoformDatabase& database, const Job& job);
void writeChangeList(std::ostream& out, const IsoformDatabase& database, const Job& job);

} // namespace spliceglass::events
