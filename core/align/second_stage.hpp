// The genome aligner's sensitive search, between and around the chains of its first stage.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/sequence/genome_alignment.hpp"
#include "core/support/job.hpp"

namespace spliceglass {

/// The further blocks, not yet normalised.
[[nodiscard]] std::vector<Chain> searchAroundChains(const GenomeAlignment& alignment, const DnaSource& target,
                                                    const DnaSource& informant, const Job& job);

} // namespace spliceglass
