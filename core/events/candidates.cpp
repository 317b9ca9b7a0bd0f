#include "core/events/candidates.hpp"

#include "core/support/catalogue.hpp"

#include <map>
#include <tuple>

namespace spliceglass::events {
namespace {

void rank(std::vector<Candidate>& candidates) {
    using Key = std::tuple<Outcome, std::int32_t, double, double, IsoformPair>;
    std::multimap<Key, Candidate> ranked;
    for (Candidate& one : candidates) {
        const Key key(one.outcome, one.vote ? -one.vote->inFavour() : 0, one.vote ? -one.vote->mean() : 0,
                      -one.identity, one.pair);
        ranked.emplace(key, std::move(one));
    }
    std::ranges::transform(ranked, candidates.begin(), [](auto& entry) { return std::move(entry.second); });
}

void holdVote(std::vector<Candidate>& candidates, const Ensemble& ensemble) {
    std::vector<Candidate*> standing;
    std::vector<Inputs> inputs;
    for (Candidate& candidate : candidates) {
        if (!candidate.inputs.empty()) {
            standing.push_back(&candidate);
            inputs.push_back(candidate.inputs);
        }
    }
    std::vector<Vote> votes = ensemble.vote(inputs);
    for (std::size_t index = 0; index < standing.size(); ++index) {
        const Vote& vote = standing[index]->vote.emplace(std::move(votes[index]));
        if (!vote.accepts()) {
            standing[index]->outcome = Outcome::outvoted;
            standing[index]->reason = {msg::outvoted, vote.inFavour(), vote.outputs.size(),
                                       fmt::format("{:.2f}", vote.mean())};
        }
    }
}

} // namespace

void decide(std::vector<Candidate>& candidates, const Ensemble& ensemble, const IsoformDatabase& database) {
    holdVote(candidates, ensemble);
    rank(candidates);
    std::map<GeneIndex, IsoformPair> winners;
    for (Candidate& candidate : candidates) {
        if (candidate.outcome != Outcome::accepted) {
            break;
        }
        if (const auto [winner, isFirst] = winners.try_emplace(database[candidate.pair.a].gene, candidate.pair);
            !isFirst) {
            candidate.outcome = Outcome::outranked;
            candidate.reason = {msg::outranked, database[winner->second.a].id, database[winner->second.b].id};
        }
    }
    rank(candidates);
}

} // namespace spliceglass::events
