#include "core/genes/joint/joint_scoring.hpp"

#include "core/genes/joint/exon_features.hpp"
#include "core/genes/joint/informant_features.hpp"

#include <cmath>
#include <map>

namespace spliceglass::genes {

IntronEvidence intronFeaturesOf(const ScoredLattice& lattice, std::size_t exon) {
    const CandidateExon& own = lattice.exons[exon];
    return (own.mayFollow(intergenic) ? 0 : 1) * lattice.intronSums[exon][0] -
           (own.toTheRight == intergenic ? 0 : 1) * lattice.intronSums[exon][1];
}

void correctScores(ScoredLattice& lattice, const Scorer& scorer) {
    const Eigen::VectorXf corrections = scorer(dnaFeaturesOf(lattice));
    // The gaps beside an exon cost about this much, and the network's odds have paid for them already.
    const float gapCost = 6;
    for (Eigen::Index exon = 0; exon < corrections.size(); ++exon) {
        lattice.scores[exon].other =
            gapCost + corrections[exon] - 0.3F * (lattice.scores[exon].opening + lattice.scores[exon].closing);
    }
}

JointScorer::JointScorer(const DnaSource& target, const Junctions& junctions, const DnaModel& dna,
                         const JointDnaModel& joint, const JointInformantModel* informants)
    : LocusScorer(target), junctions_(junctions), dna_(dna), joint_(joint), informants_(informants),
      lengthScores_(dna.exons.tabulate()) {}

ScoredLattice JointScorer::scoreWindow(Locus window, Position end, Strand strand, const Isochores& isochores) const {
    ScoredLattice lattice =
        findNetworkExons(target(), {window, end, strand}, joint_.network, lengthScores_, isochores, junctions_);
    correctScores(lattice, joint_.exons);
    return lattice;
}

InformantScores JointScorer::scoreInWindow(std::span<const Exon> exons, const StrandWindow& window,
                                           const Informant& informant) const {
    if (informants_ == nullptr) {
        return InformantScores(exons.size());
    }
    auto [features, scores] = describeInformant(exons, window, informant, joint_.network.chains);
    const Eigen::VectorXf logOdds = informants_->informant(features);
    for (Eigen::Index exon = 0; exon < logOdds.size(); ++exon) {
        scores[exon].logOdds = logOdds[exon];
    }
    return std::move(scores);
}

std::vector<float> JointScorer::pooled(const ScoredLattice& lattice,
                                       std::span<const InformantScores* const> informants) const {
    std::vector<float> scores(lattice.exons.size());
    if (informants_ != nullptr) {
        std::ranges::copy(informants_->pool(describePool(lattice, informants)), scores.begin());
    }
    return scores;
}

PathScores jointPathScores(const ScoredLattice& lattice, const JointDnaModel& model,
                           const Eigen::Ref<const Eigen::VectorXf>& pooled) {
    PathScores scores{std::vector<double>(lattice.exons.size())};
    const IntronEvidence weights = model.introns.row(0).cast<double>();
    for (std::size_t exon = 0; exon < lattice.exons.size(); ++exon) {
        scores.exons[exon] = lattice.scores[exon].total() + pooled[static_cast<Eigen::Index>(exon)] +
                             weights.dot(intronFeaturesOf(lattice, exon));
    }
    std::ranges::transform(lattice.intronTotals, scores.cutOnRight.begin(),
                           [&](const IntronEvidence& total) { return weights.dot(total); });
    return scores;
}

void favourExons(PathScores& scores) {
    constexpr double bonus = 1;
    std::ranges::for_each(scores.exons, [](double& score) { score += bonus; });
}

PathScores JointScorer::pathScores(const ScoredLattice& lattice, std::span<const float> pooled) const {
    PathScores scores = jointPathScores(lattice, joint_, Eigen::VectorXf::Map(pooled.data(), std::ssize(pooled)));
    favourExons(scores);
    std::map<Position, double> bonusByBegin;
    std::map<Position, double> bonusByEnd;
    for (const auto& [intron, reads] : junctions_.at(lattice.locus())) {
        const double bonus = 2 + 0.7 * std::log(static_cast<double>(std::clamp<std::int64_t>(reads, 1, 200)));
        scores.introns.push_back({intron.interval, bonus});
        for (double* most : {&bonusByBegin[intron.interval.begin], &bonusByEnd[intron.interval.end]}) {
            *most = std::max(*most, bonus);
        }
    }
    // A start shortly after an intron explains its reads as well, by an untranslated region.
    constexpr Position leader = 200;
    for (std::size_t index = 0; index < lattice.exons.size(); ++index) {
        const Exon& exon = lattice.exons[index];
        const bool isForward = exon.strand == Strand::forward;
        const std::map<Position, double>& acceptors = isForward ? bonusByEnd : bonusByBegin;
        const Position from = isForward ? exon.interval.begin - leader : exon.interval.end;
        double bonus = 0;
        std::for_each(acceptors.lower_bound(from), acceptors.upper_bound(from + leader),
                      [&](const auto& site) { bonus = std::max(bonus, site.second); });
        scores.exons[index] += hasStart(exon.kind) ? bonus : 0;
    }
    return scores;
}

} // namespace spliceglass::genes
