// What the steps of a sharded prediction hand on, as bytes that give every number back exactly.
#pragma once

#include "core/genes/scoring.hpp"

namespace spliceglass::genes {

/// One of the regions into which a target is cut.
struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;

    auto operator<=>(const Shard&) const = default;
};

/// The first record of a file of chains. Each further one holds the chains on one sequence of the target.
struct ChainsHeader {
    std::string informant;
    AlignmentSummary summary; ///< Over the whole target.
};

/// The first record of a file of scores. Each further one holds those of one window.
struct ScoresHeader {
    std::string informant; ///< Empty for the scores of the DNA.
    Shard shard;

    auto operator<=>(const ScoresHeader&) const = default;
};

/// For the two headers, a vector of chains, a lattice, and an informant's scores.
template <typename Value>
struct ShardRecord {
    [[nodiscard]] static std::string packed(const Value& value);
    [[nodiscard]] static Value unpacked(std::string bytes);
};

} // namespace spliceglass::genes
