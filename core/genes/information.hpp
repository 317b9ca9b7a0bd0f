// How much an informant's conservation symbols say about the annotation, as in the MARS paper's Figure 2 and Table 3.
#pragma once

#include "core/genes/conservation.hpp"
#include "core/sequence/transcript.hpp"

namespace spliceglass::genes {

/// Bases by their symbol, first those outside a class and then those in it.
using SymbolCounts = std::array<std::array<Position, symbol::count>, 2>;

/// The entropy of the class less that given the symbol, in bits for each base.
[[nodiscard]] double informationGain(const SymbolCounts& counts);

struct Information {
    double alignedShare = 0;
    double codingAlignedShare = 0;
    double codingBits = 0;
    double endsBits = 0; ///< Of the windows of start and stop codons.
};

[[nodiscard]] Information informationOf(const Informant& informant, const DnaSource& target,
                                        const std::vector<Locus>& loci, std::span<const Transcript> reference,
                                        const Job& job);

} // namespace spliceglass::genes
