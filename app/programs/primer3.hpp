// Runs the installed Primer3.
#pragma once

#include "core/discovery/primers.hpp"

namespace spliceglass::programs {

/// A `discovery::Primer3`.
[[nodiscard]] std::string runPrimer3(const std::string& input, const Job& job);

} // namespace spliceglass::programs
