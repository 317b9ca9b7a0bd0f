// Opens a database for searching, from its cached index if its files have not changed.
#pragma once

#include "core/events/homologues.hpp"
#include "core/formats/isoform_files.hpp"

namespace spliceglass::events {

struct CacheLimits {
    /// A smaller database is indexed in about the time that its cache would take to read.
    std::size_t fewestResidues = 2'000'000;
    /// The indexes that were used longest ago make room. The newest always stays.
    std::uintmax_t mostBytes = std::uintmax_t{4} << 30;
};

/// As readIsoformDatabase and then indexing, with the same notes. A stale or damaged index is made again, and a cache
/// folder that cannot be written only costs time.
[[nodiscard]] IndexedDatabase openDatabase(std::span<const std::filesystem::path> paths, const Job& job,
                                           const IsoformReading& reading, const CacheLimits& limits = {});

} // namespace spliceglass::events
