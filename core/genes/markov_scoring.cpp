#include "core/genes/markov_scoring.hpp"

namespace spliceglass::genes {
namespace {

// Neighbouring symbols are more alike than the chains assume, so their log-odds overstate the evidence. These
// weights were chosen on regions that are not used to report accuracy; docs/methods.md names them.
constexpr float codingWeight = 0.3F;
constexpr float conservationWeight = 0.2F;
constexpr float conservationSignalWeight = 0.7F;
/// Gives back to an exon that follows an intron some of what the weights take.
constexpr float acceptorBonus = 1;
/// Repeats look more like coding DNA than other non-coding DNA does.
constexpr float maskedBaseScore = -0.15F;

constexpr float weakestSite = 0;
constexpr float weakestInternalExon = -3;
constexpr float weakestOuterExon = -6;

class MarkovJudge final : public ExonJudge {
public:
    MarkovJudge(const StrandWindow& window, const Codes& codes, const Isochores& isochores, const DnaModel& model,
                const LengthScores& lengthScores)
        : window_(window), isochores_(isochores), model_(model), lengthScores_(lengthScores), words_(wordsOf(codes)),
          coding_(words_, [this](Position at) -> const MarkovModel& { return modelAt(at); }),
          maskedBefore_(window.maskedBefore()) {}

    [[nodiscard]] std::optional<float> site(Signal signal, Position boundary) const override {
        const float score = modelAt(boundary).signalScore(signal, words_, boundary);
        return signal == Signal::stop || score >= weakestSite ? std::optional(score) : std::nullopt;
    }

    [[nodiscard]] std::optional<DnaScore> exon(const Exon& exon, DnaScore score) const override {
        const Interval place = exon.interval;
        score.coding = codingWeight * static_cast<float>(coding_.over(bodyOf(exon, place), place.begin + exon.phase));
        score.other = maskedBaseScore * static_cast<float>(maskedBefore_[place.end] - maskedBefore_[place.begin]) +
                      lengthScores_[static_cast<std::size_t>(exon.kind)][place.length()];
        if (score.total() < (exon.kind == ExonKind::internal ? weakestInternalExon : weakestOuterExon)) {
            return std::nullopt;
        }
        score.other += hasStart(exon.kind) ? 0 : acceptorBonus;
        return score;
    }

private:
    [[nodiscard]] const MarkovModel& modelAt(Position at) const {
        return model_.byIsochore[isochores_.at(window_.positionOnTarget(at))];
    }

    const StrandWindow& window_;
    const Isochores& isochores_;
    const DnaModel& model_;
    const LengthScores& lengthScores_;
    Words words_;
    CodingSums coding_;
    std::vector<std::int32_t> maskedBefore_;
};

} // namespace

MarkovScorer::MarkovScorer(const DnaSource& target, const GeneModel& model)
    : LocusScorer(target), model_(model), lengthScores_(model.dna.exons.tabulate()) {}

ScoredLattice MarkovScorer::scoreWindow(Locus window, Position end, Strand strand, const Isochores& isochores) const {
    const Interval stretch{window.interval.begin, end};
    const StrandWindow along(target(), {window.sequence, stretch.widened(signalMargin)}, strand);
    const Codes codes = encodeDna(along.letters());
    ScoredLattice lattice;
    for (const auto& [exon, score] : findExons(along, codes, along.toWindow(stretch), window.interval, isochores,
                                               MarkovJudge(along, codes, isochores, model_.dna, lengthScores_))) {
        lattice.exons.push_back(exon);
        lattice.scores.push_back(score);
    }
    return lattice;
}

InformantScores MarkovScorer::scoreInWindow(std::span<const Exon> exons, const StrandWindow& window,
                                            const Informant& informant) const {
    const ConservationModel* const model = model_.modelFor(informant);
    if (model == nullptr || informant.alignsNowhere()) {
        return InformantScores(exons.size());
    }
    const MarkovModel& chains = model->scores;
    const Words words = wordsOf(window.conservation(informant));
    const CodingSums coding(words, [&](Position) -> const MarkovModel& { return chains; });
    InformantScores scores;
    for (const Exon& exon : exons) {
        const Interval place = window.toWindow(exon.interval);
        const float signals = chains.signalScore(exon.opening(), words, place.begin) +
                              chains.signalScore(exon.closing(), words, place.end);
        scores.push_back(
            {conservationSignalWeight * signals +
                 conservationWeight * static_cast<float>(coding.over(bodyOf(exon, place), place.begin + exon.phase)),
             1});
    }
    return scores;
}

std::vector<float> MarkovScorer::pooled(const ScoredLattice& lattice,
                                        std::span<const InformantScores* const> informants) const {
    std::vector<float> means(lattice.exons.size());
    for (const InformantScores* scores : informants) {
        std::ranges::transform(means, *scores, means.begin(), [&](float mean, const InformantScore& score) {
            return mean + score.logOdds / static_cast<float>(informants.size());
        });
    }
    return means;
}

} // namespace spliceglass::genes
