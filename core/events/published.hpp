// Steps 1 and 2 of Talavera, Hospital, Orozco and de la Cruz (2007), and the twelve inputs of their step 3.
#pragma once

#include "core/events/candidates.hpp"
#include "core/events/comparisons.hpp"

namespace spliceglass::events {

[[nodiscard]] std::span<const Phrase> publishedInputNames();

/// Global identity, local identity and size ratio, each for A-C, A-D, B-C and B-D.
[[nodiscard]] Inputs publishedInputs(const Event& query, const Isoform& c, const Isoform& d, Comparisons& comparisons);

/// The mean global identity of A with C and of B with D.
[[nodiscard]] double meanIdentity(const Event& query, const Isoform& c, const Isoform& d, Comparisons& comparisons);

/// Every pairing of the best hits of A and B within a gene. `published` filters them by identity and gives the
/// rest their inputs; `control` does neither.
[[nodiscard]] std::vector<Candidate> bestHitCandidates(const Event& query, Method method,
                                                       const IsoformDatabase& database, const ProteinIndex& index,
                                                       Comparisons& comparisons);

} // namespace spliceglass::events
