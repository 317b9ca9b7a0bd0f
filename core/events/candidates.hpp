// An event of another gene that may be homologous to the query, and what became of it.
#pragma once

#include "core/events/ensemble.hpp"
#include "core/events/event.hpp"
#include "core/events/homologues.hpp"
#include "core/events/links.hpp"

namespace spliceglass::events {

/// From best to worst.
enum class Outcome : std::uint8_t { accepted, partial, outranked, outvoted, filtered };

struct Candidate {
    IsoformPair pair; ///< `a` stands for the query's A and `b` for its B.
    Outcome outcome = Outcome::accepted;
    Message reason{};    ///< Why it was not accepted.
    double identity = 0; ///< The mean global identity of A with `a` and of B with `b`.
    Inputs inputs{};     ///< Empty unless it came to a vote.
    std::optional<Vote> vote{};
    std::vector<Link> links{}; ///< Only `refined` makes these.
    Background background{};
    Relation relation = Relation::unknown;
    bool validated = true; ///< Whether the model's labelled pairs reach down to this identity.
};

/// Votes on those that have inputs, keeps the best match of each gene, and ranks them all.
void decide(std::vector<Candidate>& candidates, const Ensemble& ensemble, const IsoformDatabase& database);

} // namespace spliceglass::events
