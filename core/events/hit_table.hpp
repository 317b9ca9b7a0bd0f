// Search results as a table or as JSON, and the tables of queries that ask for them.
#pragma once

#include "core/events/search.hpp"
#include "core/formats/provenance.hpp"

#include <map>
#include <set>

namespace spliceglass::events {

/// Two isoform ids a row; a pair that is named twice counts once.
[[nodiscard]] std::vector<NamedPair> readQueries(const std::filesystem::path& path, const IsoformDatabase& database,
                                                 const Job& job);

/// For each query of a table of hits, the candidates that the table lists.
using ListedHits = std::map<IsoformPair, std::set<IsoformPair>>;
[[nodiscard]] ListedHits readHits(const std::filesystem::path& path, const IsoformDatabase& database, const Job& job);

/// A FASTA file of exactly two proteins.
[[nodiscard]] Event readOwnEvent(const std::filesystem::path& path, const Job& job);

[[nodiscard]] Provenance provenanceOf(const Ensemble& ensemble, const SearchOptions& options);

/// Writes one row, or one JSON object, for each candidate.
class HitWriter {
public:
    /// A `name` that ends in .json gives JSON, and any other a table.
    HitWriter(std::ostream& out, const std::filesystem::path& name, const IsoformDatabase& database,
              const Provenance& provenance);

    void write(const SearchResult& result);
    void finish();

private:
    std::ostream& out_;
    const IsoformDatabase& database_;
    bool json_;
    const char* separator_ = "\n";
};

} // namespace spliceglass::events
