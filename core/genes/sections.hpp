// Cuts long sequences into overlapping sections, so that the memory of a prediction does not grow with a chromosome.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/sequence/transcript.hpp"

#include <span>

namespace spliceglass::genes {

struct Section {
    Locus read; ///< With flanks that hold the longest genes.
    Interval own;

    /// A transcript belongs to the section in which it begins.
    [[nodiscard]] bool owns(const Transcript& transcript) const;
};

struct SectionSizes {
    /// Multiples of the scoring window, so that a section has the same windows as a shard.
    Position own = Position{24} << 20;
    Position before = Position{3} << 19;
    Position after = Position{5} << 19;
};

/// A locus of up to one and a half sections stays whole. Otherwise the cuts lie on a fixed grid.
[[nodiscard]] std::vector<Section> sectionsOf(const std::vector<Locus>& loci, const SectionSizes& sizes);

/// Runs of sections that together read at most `mostBases`, or else single ones.
[[nodiscard]] std::vector<std::span<const Section>> batchesOf(std::span<const Section> sections, Position mostBases);

} // namespace spliceglass::genes
