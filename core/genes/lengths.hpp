// How long exons, introns and the stretches between genes tend to be.
#pragma once

#include "core/genes/exon.hpp"
#include "core/genes/isochores.hpp"

#include <span>

namespace spliceglass::genes {

/// Longer than titin's and MUC16's largest.
inline constexpr Position longestExon = 24'000;

/// The log chance of each kind of exon, for every length up to `longestExon`.
using LengthScores = std::array<std::vector<float>, exonKindCount>;

struct ExonLengths {
    static constexpr std::size_t knotCount = 64;

    /// The log chance of each kind and length, at lengths that are evenly spaced in their logarithm.
    std::array<std::array<float, knotCount>, exonKindCount> knots{};

    [[nodiscard]] LengthScores tabulate() const;
};

[[nodiscard]] ExonLengths estimateExonLengths(std::span<const Exon> exons);

/// A mixture of geometric distributions: it has the long tail of real gaps, yet decodes in linear time.
struct GapLengths {
    static constexpr std::size_t componentCount = 4;
    using Components = std::array<float, componentCount>;

    Components perBase{};
    std::array<Components, isochoreCount> opening{}; ///< By the class at the gap's left end.
};

struct GapModel {
    Position shortest = 1;
    GapLengths introns;
    GapLengths intergenic;
    float cutGene = 0; ///< The log chance that a sequence starts or ends in an intron of a given phase.
};

struct ObservedGap {
    Position length;
    std::uint8_t isochore;
};

[[nodiscard]] GapModel estimateGaps(std::span<const ObservedGap> introns, std::span<const ObservedGap> intergenic);

} // namespace spliceglass::genes
