#include "core/events/candidates.hpp"

#include "core/events/refined.hpp"
#include "core/support/catalogue.hpp"

#include <map>
#include <tuple>

namespace spliceglass::events {
namespace {

/// The paper ranks by votes and then by mean. A probability needs nothing but itself.
void rank(std::vector<Candidate>& candidates, Method method) {
    using Key = std::tuple<Outcome, std::int32_t, double, double, IsoformPair>;
    std::multimap<Key, Candidate> ranked;
    for (Candidate& one : candidates) {
        const std::int32_t votes = one.vote && method == Method::published ? one.vote->inFavour() : 0;
        const Key key(one.outcome, -votes, one.vote ? -one.vote->mean() : 0, -one.identity, one.pair);
        ranked.emplace(key, std::move(one));
    }
    std::ranges::transform(ranked, candidates.begin(), [](auto& entry) { return std::move(entry.second); });
}

void holdVote(Candidate& candidate, const Ensemble& ensemble) {
    const Vote& vote = candidate.vote.emplace(ensemble.vote(candidate.inputs));
    if (!vote.accepts()) {
        candidate.outcome = Outcome::outvoted;
        candidate.reason = {msg::outvoted, vote.inFavour(), vote.outputs.size(), fmt::format("{:.2f}", vote.mean())};
    }
    if (!candidate.links.empty()) {
        judgeLinks(candidate, ensemble);
    }
}

} // namespace

void decide(std::vector<Candidate>& candidates, const Ensemble& ensemble, const IsoformDatabase& database) {
    for (Candidate& candidate : candidates) {
        if (!candidate.inputs.empty()) {
            holdVote(candidate, ensemble);
        }
    }
    rank(candidates, ensemble.method());
    std::map<GeneIndex, IsoformPair> winners;
    for (Candidate& candidate : candidates) {
        if (candidate.outcome > Outcome::partial) {
            break;
        }
        if (const auto [winner, isFirst] = winners.try_emplace(database[candidate.pair.a].gene, candidate.pair);
            !isFirst) {
            candidate.outcome = Outcome::outranked;
            candidate.reason = {msg::outranked, database[winner->second.a].id, database[winner->second.b].id};
        }
    }
    rank(candidates, ensemble.method());
}

} // namespace spliceglass::events
