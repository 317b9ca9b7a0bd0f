// The examples that `refined` learns from.
#pragma once

#include "core/events/training.hpp"
#include "core/support/random.hpp"

namespace spliceglass::events {

/// From one labelled pair, in both directions: the pair itself; the wrong pairs that a search would put to the vote,
/// also with one or both true isoforms gone; and the same after the candidate's gene has evolved further.
[[nodiscard]] std::vector<LabelledInputs> refinedExamples(const IsoformDatabase& database, const LabelledPair& pair,
                                                          Random& random, const Job& job);

} // namespace spliceglass::events
