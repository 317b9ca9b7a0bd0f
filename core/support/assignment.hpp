// The best one-to-one pairing of two sets, by the Hungarian method.
#pragma once

#include "core/support/job.hpp"

#include <optional>

namespace spliceglass {

/// For each row of `weights`, its column, such that the sum is highest. Rows beyond the number of columns get none.
[[nodiscard]] std::vector<std::optional<std::size_t>> bestAssignment(const std::vector<std::vector<double>>& weights,
                                                                     const Job& job);

} // namespace spliceglass
