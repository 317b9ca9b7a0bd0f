// What a genome's letters add up to.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/job.hpp"

namespace spliceglass {

struct Composition {
    Position bases = 0;
    double gcContent = 0;   ///< Of the known bases.
    double maskedShare = 0; ///< Lower case or N.
};

[[nodiscard]] Composition compositionOf(const DnaSource& dna, const std::vector<Locus>& loci, const Job& job);

} // namespace spliceglass
