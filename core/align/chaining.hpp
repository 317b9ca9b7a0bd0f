// From loose blocks, ours or imported, to the chains that prediction reads.
#pragma once

#include "core/sequence/genome_alignment.hpp"
#include "core/support/job.hpp"

namespace spliceglass {

/// The MARS paper's drop-off, and its threshold for the second, sensitive search.
inline constexpr std::int32_t dnaDropOff = 30;
inline constexpr std::int32_t leastBlockScore = 15;

/// Joins blocks that touch, scores them with `dnaScoring`, cuts out what that scoring would not align, drops what
/// better blocks cover on the target, and chains the rest. The shipped models were trained on such alignments.
[[nodiscard]] GenomeAlignment normalised(GenomeAlignment alignment, const DnaSource& target, const Job& job);

} // namespace spliceglass
