// Trains an ensemble from labelled pairs of events.
#pragma once

#include "core/events/ensemble.hpp"
#include "core/events/event.hpp"

namespace spliceglass::events {

struct LabelledPair {
    IsoformPair query;
    IsoformPair candidate;
    bool homologous = true;
    std::string family;
};

/// The columns are query_a, query_b, candidate_a and candidate_b, and optionally label and family.
[[nodiscard]] std::vector<LabelledPair> readLabelledPairs(const std::filesystem::path& path,
                                                          const IsoformDatabase& database, const Job& job);

/// Each pair is used in both directions. As in the paper, negatives are made from each homologous pair by swapping
/// the candidate's isoforms, and by putting each other isoform of its gene in the place of either.
[[nodiscard]] Ensemble trainOnPairs(const IsoformDatabase& database, std::span<const LabelledPair> pairs, Method method,
                                    const Job& job);

} // namespace spliceglass::events
