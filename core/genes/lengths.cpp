#include "core/genes/lengths.hpp"

#include "core/support/share.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace spliceglass::genes {
namespace {

double knotSpacing() {
    return std::log(static_cast<double>(longestExon + 1)) / (ExonLengths::knotCount - 1);
}

double normalDensity(double distance, double deviation) {
    return std::exp(-distance * distance / (2 * deviation * deviation)) / (deviation * std::sqrt(2 * std::numbers::pi));
}

using Mixture = std::array<double, GapLengths::componentCount>;

/// Expectation-maximisation of the shares alone. A few imagined gaps keep every component alive.
Mixture sharesFor(std::span<const ObservedGap> gaps, std::size_t isochore, const Mixture& means, Position shortest) {
    constexpr std::int32_t rounds = 25;
    Mixture shares{};
    shares.fill(1.0 / shares.size());
    for (std::int32_t round = 0; round < rounds; ++round) {
        Mixture claimed{};
        claimed.fill(0.5);
        for (const ObservedGap& gap : gaps) {
            Mixture chances{};
            std::ranges::transform(shares, means, chances.begin(), [&](double share, double mean) {
                return share / mean *
                       std::exp(-static_cast<double>(std::max<Position>(0, gap.length - shortest)) / mean);
            });
            const double scale =
                shareOf(gap.isochore == isochore ? 1 : 0.02, std::reduce(chances.begin(), chances.end()));
            std::ranges::transform(claimed, chances, claimed.begin(),
                                   [&](double sum, double chance) { return sum + scale * chance; });
        }
        const double total = std::reduce(claimed.begin(), claimed.end());
        std::ranges::transform(claimed, shares.begin(), [&](double part) { return part / total; });
    }
    return shares;
}

GapLengths fitMixture(std::span<const ObservedGap> gaps, const Mixture& means, Position shortest) {
    GapLengths lengths;
    std::ranges::transform(means, lengths.perBase.begin(), [](double mean) { return static_cast<float>(-1 / mean); });
    for (std::size_t isochore = 0; isochore < isochoreCount; ++isochore) {
        std::ranges::transform(sharesFor(gaps, isochore, means, shortest), means, lengths.opening[isochore].begin(),
                               [&](double share, double mean) {
                                   return static_cast<float>(std::log(share / mean) +
                                                             static_cast<double>(shortest) / mean);
                               });
    }
    return lengths;
}

} // namespace

LengthScores ExonLengths::tabulate() const {
    const double spacing = knotSpacing();
    LengthScores tables;
    tables.fill(std::vector<float>(longestExon + 1));
    for (Position length = 1; length <= longestExon; ++length) {
        const double place = std::log(static_cast<double>(length)) / spacing;
        const auto below = static_cast<std::size_t>(place);
        for (std::size_t kind = 0; kind < exonKindCount; ++kind) {
            tables[kind][length] = std::lerp(knots[kind][below], knots[kind][below + 1],
                                             static_cast<float>(place - static_cast<double>(below)));
        }
    }
    return tables;
}

ExonLengths estimateExonLengths(std::span<const Exon> exons) {
    std::array<std::vector<double>, exonKindCount> logLengths;
    for (const Exon& exon : exons) {
        logLengths[static_cast<std::size_t>(exon.kind)].push_back(
            std::log(static_cast<double>(exon.interval.length())));
    }
    const auto seen = [&](ExonKind kind) {
        return static_cast<double>(logLengths[static_cast<std::size_t>(kind)].size() + 1);
    };
    ExonLengths lengths;
    for (std::size_t index = 0; index < exonKindCount; ++index) {
        const auto kind = static_cast<ExonKind>(index);
        // A gene starts on one of two strands, and only one length in three ends a frame.
        const double prior = seen(kind) / (seen(kind) + seen(exonKind(hasStart(kind), !hasStop(kind)))) *
                             (hasStart(kind) ? 0.5 : 1) * (hasStop(kind) ? 3 : 1);
        const double bandwidth = std::pow(seen(kind), -0.2);
        for (std::size_t knot = 0; knot < ExonLengths::knotCount; ++knot) {
            const double logLength = static_cast<double>(knot) * knotSpacing();
            double density = normalDensity(logLength - std::log(150.0), 2);
            for (const double observed : logLengths[index]) {
                density += normalDensity(logLength - observed, bandwidth);
            }
            lengths.knots[index][knot] = static_cast<float>(std::log(prior * density / seen(kind)) - logLength);
        }
    }
    return lengths;
}

GapModel estimateGaps(std::span<const ObservedGap> introns, std::span<const ObservedGap> intergenic) {
    std::vector<Position> sorted;
    std::ranges::transform(introns, std::back_inserter(sorted), &ObservedGap::length);
    std::ranges::sort(sorted);
    // The very shortest in an annotation mend frameshifts, and are no introns.
    constexpr Position fewestBases = 20;
    const Position shortest =
        sorted.empty() ? fewestBases : std::clamp<Position>(sorted[sorted.size() / 500] * 9 / 10, fewestBases, 60);
    return {shortest, fitMixture(introns, {70, 700, 4'000, 35'000}, shortest),
            fitMixture(intergenic, {700, 6'000, 50'000, 400'000}, shortest), -3};
}

} // namespace spliceglass::genes
