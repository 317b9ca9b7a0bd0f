// NCBI's genetic codes, by their numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace spliceglass {

inline constexpr std::uint8_t standardCode = 1;

[[nodiscard]] bool isGeneticCode(std::size_t number);

/// As `translate` for the standard code. `code` must be one that exists.
[[nodiscard]] std::string translate(std::string_view letters, std::uint8_t code);

} // namespace spliceglass
