// The dynamic programming of global protein alignment, in a whole table. It is ours because parasail's takes about
// three times as long, which is most of an event search.
#pragma once

#include "core/sequence/alignment_path.hpp"

#include <string_view>

namespace spliceglass {

/// Bounds the memory and the time that a cancellation waits, and keeps every score within 16 bits.
inline constexpr Position mostGlobalCells = 16'000'000;

/// Neither protein may be empty. Going back from the end, ties go to a pair, then to a gap in `second`, and then to
/// the longer gap.
[[nodiscard]] AlignmentPath optimalPath(std::string_view first, std::string_view second);

} // namespace spliceglass
