// Turns searches and predictions into items to judge.
#pragma once

#include "core/events/listing.hpp"
#include "core/genes/mars.hpp"
#include "core/project/encoding.hpp"

namespace spliceglass::project {

/// One item for each change and each other gene whose best candidate changes the same place. Rejected candidates count
/// too, unless they are hopeless ones outside the orthologues. A partial match gets the vote on that change alone.
/// `ensemble` must be one of `refined`.
void queueChanges(const events::IndexedDatabase& database, std::span<const events::DistinctChange> changes,
                  const events::Ensemble& ensemble, const Job& job, const Sink<NewItem>& sink);

[[nodiscard]] NewItem handPair(const events::IndexedDatabase& database, events::IsoformPair query,
                               events::IsoformPair candidate, const Job& job);

void queueTranscripts(const genes::Prediction& prediction, const DnaSource& target, const Job& job,
                      const Sink<NewItem>& sink);

/// For a bookmark on the genome.
[[nodiscard]] NewItem placeItem(const std::string& label);

/// The queue's order: a score near one half comes first, and an item without any last.
[[nodiscard]] double certaintyOf(const Item& item);

} // namespace spliceglass::project
