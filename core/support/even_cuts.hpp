// Shares out a list of work in consecutive runs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace spliceglass {

/// Where each of `count` runs of about equal weight starts, and then the end. None is empty while items last.
[[nodiscard]] std::vector<std::size_t> evenCuts(std::span<const std::int64_t> weights, std::size_t count);

} // namespace spliceglass
