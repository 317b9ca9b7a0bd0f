// Search results as a table, and the tables of queries that ask for them.
#pragma once

#include "core/events/search.hpp"

#include <iosfwd>

namespace spliceglass::events {

/// Two isoform ids a row; a pair that is named twice counts once.
[[nodiscard]] std::vector<NamedPair> readQueries(const std::filesystem::path& path, const IsoformDatabase& database,
                                                 const Job& job);

/// A FASTA file of exactly two proteins.
[[nodiscard]] Event readOwnEvent(const std::filesystem::path& path, const Job& job);

void writeHitHeader(std::ostream& out);
/// One row for each candidate.
void writeHits(std::ostream& out, const IsoformDatabase& database, const SearchResult& result);

} // namespace spliceglass::events
