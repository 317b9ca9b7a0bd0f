// Trains an ensemble from labelled pairs of events.
#pragma once

#include "core/events/ensemble.hpp"
#include "core/events/event.hpp"

namespace spliceglass::events {

struct LabelledPair {
    IsoformPair query;
    IsoformPair candidate;
    bool homologous = true;
    std::size_t family = 0; ///< Pairs that share a gene or a family name have the same number.

    /// The question and its answer, from either side.
    [[nodiscard]] std::array<std::pair<IsoformPair, IsoformPair>, 2> bothWays() const {
        return {{{query, candidate}, {candidate, query}}};
    }
};

/// The columns are query_a, query_b, candidate_a and candidate_b, and optionally label and family.
[[nodiscard]] std::vector<LabelledPair> readLabelledPairs(const std::filesystem::path& path,
                                                          const IsoformDatabase& database, const Job& job);

/// The paper's negatives for a homologous candidate: its isoforms swapped, and each other isoform of its gene in the
/// place of either.
[[nodiscard]] std::vector<IsoformPair> wrongPairings(const IsoformDatabase& database, IsoformPair right);

/// Each pair is used in both directions.
[[nodiscard]] Ensemble trainOnPairs(const IsoformDatabase& database, std::span<const LabelledPair> pairs, Method method,
                                    const Job& job);

} // namespace spliceglass::events
