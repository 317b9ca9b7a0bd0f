// Classes of GC content. Codon use, splice sites and intron lengths all vary with it.
#pragma once

#include "core/sequence/dna_source.hpp"

namespace spliceglass::genes {

inline constexpr std::size_t isochoreCount = 4;

/// Classes are given to blocks on a fixed grid, so a base's class does not depend on the locus that is asked for.
class Isochores {
public:
    Isochores(const DnaSource& target, Locus locus);

    [[nodiscard]] std::uint8_t at(Position position) const { return classes_[position / blockSize - firstBlock_]; }

private:
    static constexpr Position blockSize = 1024;

    Position firstBlock_;
    std::vector<std::uint8_t> classes_;
};

} // namespace spliceglass::genes
