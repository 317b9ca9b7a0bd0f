// Turns searches and predictions into items to judge.
#pragma once

#include "core/discovery/candidates.hpp"
#include "core/discovery/conservation.hpp"
#include "core/events/hit_table.hpp"
#include "core/events/listing.hpp"
#include "core/genes/prediction.hpp"
#include "core/project/encoding.hpp"

namespace spliceglass::project {

/// One item for each change and each other gene whose best candidate changes the same place. Rejected candidates count
/// too, unless they are hopeless ones outside the orthologues. A partial match gets the vote on that change alone.
/// `ensemble` must be one of `refined`.
void queueChanges(const events::IndexedDatabase& database, std::span<const events::DistinctChange> changes,
                  const events::Ensemble& ensemble, const Job& job, const Sink<NewItem>& sink);

/// The same for the hits of a table, whose queries are searched again because a table holds little of the evidence.
void queueHits(const events::IndexedDatabase& database, const events::ListedHits& hits,
               const events::Ensemble& ensemble, const Job& job, const Sink<NewItem>& sink);

[[nodiscard]] NewItem handPair(const events::IndexedDatabase& database, events::IsoformPair query,
                               events::IsoformPair candidate, const Job& job);

void queueTranscripts(const genes::Prediction& prediction, const DnaSource& target, const Job& job,
                      const Sink<NewItem>& sink);

/// For the result of a bench test. `table` is the discovery's.
[[nodiscard]] NewItem candidateItem(const discovery::Discovery& discovery, const ResultTable& table,
                                    std::size_t candidate);
[[nodiscard]] std::string keyOf(const discovery::Candidate& candidate);

/// For one event in one species, which is row `row` of `table`.
[[nodiscard]] NewItem conservationItem(const discovery::Conservation& conservation, const ResultTable& table,
                                       std::size_t row);
[[nodiscard]] std::string keyOf(const discovery::Conservation& conservation, std::size_t row);

/// For a bookmark on the genome.
[[nodiscard]] NewItem placeItem(const std::string& label);

/// The queue's order: a score near one half comes first, and an item without any last.
[[nodiscard]] double certaintyOf(const Item& item);

} // namespace spliceglass::project
