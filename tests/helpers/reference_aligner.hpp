// Optimal alignment scores from SeqAn3, which shares no code with our aligners.
#pragma once

#include <string_view>

namespace spliceglass::testing {

[[nodiscard]] int referenceGlobalProteinScore(std::string_view first, std::string_view second);
[[nodiscard]] int referenceLocalProteinScore(std::string_view first, std::string_view second);
[[nodiscard]] int referenceLocalDnaScore(std::string_view first, std::string_view second);

} // namespace spliceglass::testing
