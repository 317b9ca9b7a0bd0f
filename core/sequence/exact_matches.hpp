// The stretches that two similar proteins share letter for letter.
#pragma once

#include "core/sequence/alignment_path.hpp"

#include <string_view>
#include <vector>

namespace spliceglass {

/// Exact matches that follow one another in both proteins without overlap and cover as much as they can.
/// Each was at least `shortest` long before its overlap with the one before was cut off.
[[nodiscard]] std::vector<IntervalPair> chainExactMatches(std::string_view first, std::string_view second,
                                                          Position shortest);

} // namespace spliceglass
