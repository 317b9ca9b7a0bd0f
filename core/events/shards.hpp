// A search of all events in shards that separate processes take. Joined in order, their hits are those of one run.
#pragma once

#include "core/events/event.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>

namespace spliceglass::events {

/// The events of the database in `count` runs of about equal work. A gene's events share their alignments, and so
/// stay together.
[[nodiscard]] std::vector<std::vector<NamedPair>> splitEvents(const IsoformDatabase& database, std::size_t count,
                                                              const Job& job);

/// As `readQueries` reads them.
void writeQueries(std::ostream& out, std::span<const NamedPair> queries);

/// Fails unless all the tables come from searches with the same settings.
void joinHitTables(std::ostream& out, std::span<const std::filesystem::path> tables, const Job& job);

} // namespace spliceglass::events
