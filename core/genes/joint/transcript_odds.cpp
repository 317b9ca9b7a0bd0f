#include "core/genes/joint/transcript_odds.hpp"

#include "core/genes/joint/exon_features.hpp"

#include <cmath>

namespace spliceglass::genes {
namespace {

float flag(bool holds) {
    return holds ? 1 : 0;
}

ExonPath without(const ExonPath& exons, const ExonPath& others) {
    ExonPath rest;
    std::ranges::set_difference(exons, others, std::back_inserter(rest));
    return rest;
}

/// How a candidate differs from the primary transcript of its gene.
struct Difference {
    ExonPath gained;
    ExonPath lost;

    Difference(const Candidate& candidate, std::span<const Candidate> all) {
        const ExonPath none;
        const ExonPath& primary = candidate.primary ? all[*candidate.primary].exons : none;
        gained = without(candidate.exons, primary);
        lost = without(primary, candidate.exons);
    }

    [[nodiscard]] bool isSkip() const { return gained.empty() && !lost.empty(); }
    [[nodiscard]] bool isInclusion() const { return lost.empty() && !gained.empty(); }
};

/// 0 for no exons.
template <typename Value>
float meanOver(const ExonPath& exons, const Value& valueOf) {
    float sum = 0;
    for (const std::uint32_t exon : exons) {
        sum += valueOf(exon);
    }
    return sum / std::max(1.0F, static_cast<float>(exons.size()));
}

/// The weighted mean of what the informants say, pulled to 0 where they have little weight.
template <typename Value>
float informantsMean(const DecodedLocus& locus, const ExonPath& exons, const Value& valueOf) {
    return meanOver(exons, [&](std::uint32_t exon) {
        float sum = 0;
        float weight = 0.25F;
        for (const InformantScores* scores : locus.informants) {
            sum += (*scores)[exon].weight * valueOf((*scores)[exon]);
            weight += (*scores)[exon].weight;
        }
        return sum / weight;
    });
}

float presenceAt(const DecodedLocus& locus, const ExonPath& exons) {
    return informantsMean(locus, exons, [](const InformantScore&) { return 1.0F; });
}

std::vector<Interval> intronsOf(const Lattice& lattice, const ExonPath& gene) {
    std::vector<Interval> introns;
    for (std::size_t step = 1; step < gene.size(); ++step) {
        introns.push_back({lattice.exons[gene[step - 1]].interval.end, lattice.exons[gene[step]].interval.begin});
    }
    return introns;
}

} // namespace

OddsInputs describeExons(const DecodedLocus& locus, const ExonPath& exons) {
    OddsInputs inputs{Rows(exons.size(), exonOddsFeatureCount), Eigen::VectorXf(exons.size())};
    for (Eigen::Index row = 0; row < std::ssize(exons); ++row) {
        const float logOdds = inputs.offsets[row] = logOddsOf(std::exp(locus.decoder.logChanceOf(exons[row])));
        const DnaScore& score = locus.lattice.scores[exons[row]];
        inputs.features.row(row)
            << featuresOf(locus.lattice).row(exons[row]).segment<exonKindCount>(exon_feature::kind4),
            std::max(logOdds, 0.0F) / 3, std::min(logOdds, 0.0F) / 3, std::min(score.opening, score.closing) / 3,
            std::tanh(logOdds);
    }
    return inputs;
}

OddsInputs describeExonsWithInformants(const DecodedLocus& locus, const ExonPath& exons, const JointDnaModel& model) {
    OddsInputs inputs = describeExons(locus, exons);
    inputs.offsets = inputs.logOdds(model.exonOdds);
    for (Eigen::Index row = 0; row < std::ssize(exons); ++row) {
        inputs.features.row(row) *= presenceAt(locus, {exons[row]});
        inputs.features(row, exonOddsFeatureCount - 1) =
            informantsMean(locus, {exons[row]}, [](const InformantScore& score) { return score.logOdds / 3; });
    }
    return inputs;
}

OddsInputs describeCandidates(const DecodedLocus& locus, std::span<const Candidate> candidates) {
    const ScoredLattice& lattice = locus.lattice;
    const auto chanceOf = [&](std::uint32_t exon) {
        return static_cast<float>(std::exp(locus.decoder.logChanceOf(exon)));
    };
    const auto weakestSite = [&](std::uint32_t exon) {
        return std::min(lattice.scores[exon].opening, lattice.scores[exon].closing) / 3;
    };
    const auto lengthOf = [&](std::uint32_t exon) { return static_cast<float>(lattice.exons[exon].interval.length()); };
    const auto feature = [&](Eigen::Index column) {
        return [&lattice, column](std::uint32_t exon) { return featuresOf(lattice)(exon, column); };
    };
    const auto usageOf = [&](std::uint32_t exon) {
        return std::min(feature(exon_feature::openingUsage)(exon), feature(exon_feature::closingUsage)(exon));
    };
    const auto countOf = [&](const ExonPath& exons, bool (*has)(ExonKind)) {
        return static_cast<float>(
            std::ranges::count_if(exons, [&](std::uint32_t exon) { return has(lattice.exons[exon].kind); }));
    };

    OddsInputs inputs{Rows(candidates.size(), transcriptFeatureCount), Eigen::VectorXf(candidates.size())};
    for (Eigen::Index row = 0; row < std::ssize(candidates); ++row) {
        const Candidate& candidate = candidates[row];
        const Difference difference(candidate, candidates);
        const auto& [gained, lost] = difference;
        const double primaryChance = candidate.primary ? candidates[*candidate.primary].logChance : candidate.logChance;
        const float logOdds = logOddsOf(std::exp(candidate.logChance));
        const float skip = flag(difference.isSkip());
        const float change = std::abs(meanOver(gained, lengthOf) * static_cast<float>(gained.size()) -
                                      meanOver(lost, lengthOf) * static_cast<float>(lost.size()));
        const bool shiftsOneSite = gained.size() == 1 && lost.size() == 1 &&
                                   lattice.exons[gained[0]].interval.overlaps(lattice.exons[lost[0]].interval);
        inputs.offsets[row] = logOdds / 2 - 1;
        inputs.features.row(row) << 1, logOdds / 3, static_cast<float>(std::exp(candidate.logChance)),
            static_cast<float>(std::max(primaryChance, -8.0) / 2), flag(gained.empty() && lost.empty()),
            flag(!candidate.primary), std::log(static_cast<float>(candidate.exons.size()) / 6),
            flag(candidate.exons.size() == 1), 3 * (meanOver(candidate.exons, chanceOf) - 0.8F), skip,
            skip * logOdds / 3, skip * meanOver(lost, usageOf), skip * meanOver(lost, feature(exon_feature::logLength)),
            skip * meanOver(lost, weakestSite), flag(difference.isInclusion()), flag(shiftsOneSite),
            flag(shiftsOneSite && change == 3), std::log1p(change) / 4, countOf(gained, hasStart),
            countOf(gained, hasStop), meanOver(gained, weakestSite), meanOver(gained, usageOf), meanOver(lost, usageOf),
            std::log1p(static_cast<float>(gained.size())), std::log1p(static_cast<float>(lost.size())),
            2 - countOf(candidate.exons, hasStart) - countOf(candidate.exons, hasStop);
    }
    return inputs;
}

OddsInputs describeCandidatesWithInformants(const DecodedLocus& locus, std::span<const Candidate> candidates,
                                            const JointDnaModel& model) {
    const auto flanks = [](const InformantScore& score) { return 4 * (score.flankIdentity - 0.45F); };
    const auto said = [](const InformantScore& score) { return score.logOdds / 3; };
    OddsInputs inputs{Rows(candidates.size(), correctionFeatureCount),
                      describeCandidates(locus, candidates).logOdds(model.transcriptOdds)};
    for (Eigen::Index row = 0; row < std::ssize(candidates); ++row) {
        const Difference difference(candidates[row], candidates);
        const float presence = presenceAt(locus, candidates[row].exons);
        const float skip = flag(difference.isSkip());
        inputs.features.row(row) << presence, presence * (inputs.offsets[row] + 2) / 3,
            presence * flag(difference.gained.empty() && difference.lost.empty()), presence * skip,
            skip * informantsMean(locus, difference.lost, flanks), informantsMean(locus, difference.gained, flanks),
            informantsMean(locus, difference.gained, said), informantsMean(locus, candidates[row].exons, said);
    }
    return inputs;
}

float junctionOdds(const ScoredLattice& lattice, const ExonPath& alternative, const ExonPath& primary,
                   const Junctions& junctions) {
    const std::vector<Interval> usual = intronsOf(lattice, primary);
    const auto readsOf = [&](Interval intron) { return junctions.readsOf({lattice.sequence, intron}); };
    std::int64_t most = 0;
    std::ranges::for_each(usual, [&](Interval intron) { most = std::max(most, readsOf(intron)); });
    const Interval coding = lattice.exons[primary.front()].interval.joinedWith(lattice.exons[primary.back()].interval);
    std::optional<std::int64_t> fewest;
    for (const Interval intron : intronsOf(lattice, alternative)) {
        // Reads beyond the gene's coding region may be those of its untranslated one.
        if (!std::ranges::binary_search(usual, intron) && (intron.overlaps(coding) || readsOf(intron) == 0)) {
            fewest = std::min(fewest.value_or(readsOf(intron)), readsOf(intron));
        }
    }
    if (!fewest) {
        return 0;
    }
    // No read speaks against an intron only as far as its gene was sequenced; one in a hundred is noise.
    const auto depth = static_cast<float>(most);
    return *fewest == 0 ? -std::log1p(depth / 10)
                        : std::clamp(std::log(100 * static_cast<float>(*fewest) / (depth + 10)), -1.0F, 5.0F);
}

} // namespace spliceglass::genes
