#include "core/events/evaluation.hpp"

#include "core/events/published.hpp"
#include "core/events/refined.hpp"
#include "core/events/refined_inputs.hpp"
#include "core/events/search.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

namespace spliceglass::events {
namespace {

using Setting = AskedCase::Setting;

bool sameChange(const Isoform& a, const Isoform& b, const Isoform& c, const Isoform& d) {
    return carrySameChange({a.residues, b.residues, differencesBetween(a, b), {}},
                           {c.residues, d.residues, differencesBetween(c, d), {}});
}

/// Asks questions about one event with one fold's model. For one thread.
class Examiner {
public:
    Examiner(const IsoformDatabase& database, IsoformPair query, IsoformPair answer, const Ensemble& ensemble,
             const Job& job)
        : database_(database), query_(query), answer_(answer), ensemble_(ensemble), comparisons_(job) {}

    /// Adds each network's verdict on the answer, or on the paper's negatives made from it too.
    void askNetworks(bool homologous, bool withBuiltNegatives, std::vector<Confusion>& byNetwork) {
        const Event query = eventOf(database_, query_);
        if (ensemble_.method() == Method::control || query.changes.empty() ||
            (ensemble_.method() == Method::published && isMicro(query.changes))) {
            return;
        }
        const Job& job = comparisons_.job();
        GeneIsoforms own(membersOf(database_, database_[query_.a].gene), job);
        GeneIsoforms other(membersOf(database_, database_[answer_.a].gene), job);
        GenePair genes(own, other, job);
        const auto ask = [&](IsoformPair pair, bool truth) {
            const LinkedEvents linked = genes.link(memberPairOf(database_, query_), memberPairOf(database_, pair));
            if (!linked.links.empty()) {
                const Vote vote =
                    ensemble_.vote(ensemble_.method() == Method::refined
                                       ? refinedInputs(linked.links, linked.background)
                                       : publishedInputs(query, database_[pair.a], database_[pair.b], comparisons_));
                for (std::size_t network = 0; network < byNetwork.size(); ++network) {
                    byNetwork[network].count(truth, vote.outputs[network] > Vote::threshold);
                }
            }
        };
        ask(answer_, homologous);
        for (const IsoformPair wrong : withBuiltNegatives ? builtNegatives() : std::vector<IsoformPair>()) {
            ask(wrong, false);
        }
    }

    void askWholeMethod(std::size_t fold, std::vector<AskedCase>& cases) {
        const double identity =
            meanIdentity(eventOf(database_, query_), database_[answer_.a], database_[answer_.b], comparisons_);
        const auto ask = [&](Setting setting, std::initializer_list<IsoformIndex> removed) {
            std::vector<IsoformIndex> kept = database_.geneOf(answer_.a).isoforms;
            std::erase_if(kept, [&](IsoformIndex one) { return std::ranges::find(removed, one) != removed.end(); });
            if (setting == Setting::present || (kept.size() > 1 && !holdsAnswer(kept))) {
                cases.push_back(searchAmong(kept, {setting, fold, query_, answer_, identity, {}, {}}));
            }
        };
        ask(Setting::present, {});
        ask(Setting::oneMissing, {answer_.a});
        ask(Setting::oneMissing, {answer_.b});
        ask(Setting::bothMissing, {answer_.a, answer_.b});
    }

private:
    [[nodiscard]] bool isAnswer(const Isoform& c, const Isoform& d) const {
        return sameChange(c, d, database_[answer_.a], database_[answer_.b]);
    }

    [[nodiscard]] std::vector<IsoformPair> builtNegatives() const { return wrongPairings(database_, answer_); }

    [[nodiscard]] bool holdsAnswer(std::span<const IsoformIndex> kept) const {
        return std::ranges::any_of(kept, [&](IsoformIndex c) {
            return std::ranges::any_of(kept,
                                       [&](IsoformIndex d) { return c != d && isAnswer(database_[c], database_[d]); });
        });
    }

    /// Searches a database of just the query's gene and what is `kept` of the answer's.
    [[nodiscard]] AskedCase searchAmong(std::span<const IsoformIndex> kept, AskedCase asked) const {
        IsoformDatabase small;
        const auto add = [&](IsoformIndex index, const std::string& gene) {
            IsoformRecord record{.isoform = database_[index], .gene = gene};
            record.isoform.id = gene + record.isoform.id;
            small.add(std::move(record));
        };
        std::ranges::for_each(database_.geneOf(query_.a).isoforms, [&](IsoformIndex index) { add(index, "query"); });
        std::ranges::for_each(kept, [&](IsoformIndex index) { add(index, "answer"); });
        const IsoformPair query{small.find("query" + database_[query_.a].id),
                                small.find("query" + database_[query_.b].id)};
        const IndexedDatabase indexed(std::move(small), comparisons_.job());
        const std::vector<Candidate> candidates =
            searchEvent(indexed, query, ensemble_, {.rejected = true}, comparisons_.job()).candidates;

        const auto isRight = [&](const Candidate& one) {
            return asked.setting == Setting::present &&
                   isAnswer(indexed.isoforms()[one.pair.a], indexed.isoforms()[one.pair.b]);
        };
        const bool answered = !candidates.empty() && candidates.front().outcome == Outcome::accepted;
        const bool right = answered && isRight(candidates.front());
        if (asked.setting == Setting::present) {
            asked.outcome.count(true, right);
            asked.outcome.trueNegatives = builtNegatives().size() - 1;
        }
        asked.outcome.count(false, answered && !right);
        for (const Candidate& candidate : candidates) {
            if (candidate.vote && candidate.vote->mean() > asked.probability.value_or(-1)) {
                asked.probability = candidate.vote->mean();
                asked.bestIsRight = isRight(candidate);
            }
        }
        return asked;
    }

    const IsoformDatabase& database_;
    IsoformPair query_;
    IsoformPair answer_;
    const Ensemble& ensemble_;
    Comparisons comparisons_;
};

EventEvaluation examine(const IsoformDatabase& database, const LabelledPair& pair, bool isHard, std::size_t fold,
                        const Ensemble& ensemble, const Job& job) {
    const std::vector<Confusion> blank(ensemble.parameters().networks.size());
    EventEvaluation part{ensemble.method(), blank, blank, {}};
    for (const auto& [query, answer] : pair.bothWays()) {
        Examiner examiner(database, query, answer, ensemble, job);
        if (!isHard) {
            examiner.askNetworks(pair.homologous, pair.homologous, part.networksOnBuilt);
        }
        if (isHard || pair.homologous) {
            examiner.askNetworks(!isHard, false, part.networksOnHard);
        }
        if (!isHard && pair.homologous) {
            examiner.askWholeMethod(fold, part.cases);
        }
    }
    return part;
}

/// A hard negative is asked of the model that saw neither of its genes, where there is one.
std::size_t foldOfHard(const IsoformDatabase& database, const LabelledPair& hard, std::span<const LabelledPair> pairs,
                       std::size_t folds) {
    const auto touches = [&](const LabelledPair& pair, IsoformPair event) {
        return database[pair.query.a].gene == database[event.a].gene ||
               database[pair.candidate.a].gene == database[event.a].gene;
    };
    const auto related = std::ranges::find_if(
        pairs, [&](const LabelledPair& pair) { return touches(pair, hard.query) || touches(pair, hard.candidate); });
    return (related == pairs.end() ? hard : *related).family % folds;
}

} // namespace

void Confusion::count(bool homologous, bool accepted) {
    if (homologous) {
        ++(accepted ? truePositives : falseNegatives);
    } else {
        ++(accepted ? falsePositives : trueNegatives);
    }
}

Confusion& Confusion::operator+=(const Confusion& other) {
    truePositives += other.truePositives;
    falsePositives += other.falsePositives;
    falseNegatives += other.falseNegatives;
    trueNegatives += other.trueNegatives;
    return *this;
}

EventEvaluation evaluateOnPairs(const IsoformDatabase& database, std::span<const LabelledPair> pairs,
                                std::span<const LabelledPair> hardNegatives, const EvaluationOptions& options,
                                const Job& job) {
    const std::size_t families = std::ranges::max(pairs, {}, &LabelledPair::family).family + 1;
    if (options.folds < 2 || families < options.folds) {
        throw Error({msg::tooFewFamilies, options.folds, families});
    }
    EventEvaluation evaluation{options.method, {}, {}, {}};
    for (std::size_t fold = 0; fold < options.folds; ++fold) {
        std::vector<LabelledPair> asked;
        std::vector<LabelledPair> others;
        std::ranges::partition_copy(pairs, std::back_inserter(asked), std::back_inserter(others),
                                    [&](const LabelledPair& pair) { return pair.family % options.folds == fold; });
        const std::size_t firstHard = asked.size();
        std::ranges::copy_if(hardNegatives, std::back_inserter(asked), [&](const LabelledPair& hard) {
            return foldOfHard(database, hard, pairs, options.folds) == fold;
        });

        const Ensemble ensemble = trainOnPairs(database, others, options.method, job);
        const std::size_t networks = ensemble.parameters().networks.size();
        evaluation.networksOnBuilt.resize((fold + 1) * networks);
        evaluation.networksOnHard.resize((fold + 1) * networks);
        parallelStream(
            asked.size(), job, msg::searching,
            [&](std::size_t index) {
                return examine(database, asked[index], index >= firstHard, fold, ensemble, job.withoutProgress());
            },
            [&](const EventEvaluation& part) {
                for (std::size_t network = 0; network < networks; ++network) {
                    evaluation.networksOnBuilt[fold * networks + network] += part.networksOnBuilt[network];
                    evaluation.networksOnHard[fold * networks + network] += part.networksOnHard[network];
                }
                std::ranges::copy(part.cases, std::back_inserter(evaluation.cases));
            });
    }
    evaluation.networksOnHard.resize(hardNegatives.empty() ? 0 : evaluation.networksOnHard.size());
    return evaluation;
}

} // namespace spliceglass::events
