// Ratios of counts.
#pragma once

namespace spliceglass {

/// 0 where there is nothing to count.
template <typename Part, typename Whole>
[[nodiscard]] constexpr double shareOf(Part part, Whole whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

} // namespace spliceglass
