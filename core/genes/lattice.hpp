// The candidate exons of one stretch of DNA, and which may follow which.
#pragma once

#include "core/genes/lengths.hpp"

namespace spliceglass::genes {

/// What lies between two exons: no gene, or an intron with its strand and what it leaves of a split codon.
using GapState = std::uint8_t;
inline constexpr GapState intergenic = 0;
inline constexpr std::size_t gapStateCount = 13;

/// Of an intron.
[[nodiscard]] constexpr Strand strandOf(GapState state) {
    return state > gapStateCount / 2 ? Strand::reverse : Strand::forward;
}

struct CandidateExon : Exon {
    std::uint8_t isochore = 0; ///< At the right end.
    GapState toTheRight = intergenic;
    std::uint16_t toTheLeft = 1; ///< A bit for each state that may lie there.

    [[nodiscard]] bool mayFollow(GapState state) const { return (toTheLeft >> state & 1U) != 0; }
};

/// Sets the states on both sides of an exon whose bases, from 5' to 3', are `codes`. They let an intron join only
/// exons of one strand and frame, and never splice a stop codon together.
void connect(CandidateExon& exon, std::span<const std::uint8_t> codes);

struct Lattice {
    Interval span;
    std::vector<CandidateExon> exons; ///< Sorted by where they begin.
};

/// Indexes into a lattice's exons, from left to right.
using ExonPath = std::vector<std::uint32_t>;

/// Where the lattice has `exons`, if it has them all.
[[nodiscard]] std::optional<ExonPath> pathOf(const Lattice& lattice, std::span<const Exon> exons);

/// A path cut between genes.
[[nodiscard]] std::vector<ExonPath> genesOf(const Lattice& lattice, const ExonPath& path);

/// Without ids.
[[nodiscard]] Transcript transcriptOf(const Lattice& lattice, const ExonPath& gene, const std::string& sequence);

} // namespace spliceglass::genes
