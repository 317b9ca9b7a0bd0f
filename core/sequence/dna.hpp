// DNA as letters, where lower case is soft-masked, and as small codes for arithmetic.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spliceglass {

/// Bases or residues as small numbers.
using Codes = std::vector<std::uint8_t>;

namespace base {
inline constexpr std::uint8_t a = 0, c = 1, g = 2, t = 3, unknown = 4;
}

inline constexpr std::array<std::uint8_t, 256> baseCodes = [] {
    std::array<std::uint8_t, 256> codes{};
    codes.fill(base::unknown);
    codes['A'] = codes['a'] = base::a;
    codes['C'] = codes['c'] = base::c;
    codes['G'] = codes['g'] = base::g;
    codes['T'] = codes['t'] = base::t;
    return codes;
}();

[[nodiscard]] constexpr std::uint8_t baseCode(char letter) {
    return baseCodes[static_cast<unsigned char>(letter)];
}

/// Whether two letters are the same known base, in either case.
[[nodiscard]] constexpr bool sameBase(char one, char other) {
    return baseCode(one) == baseCode(other) && baseCode(one) != base::unknown;
}

[[nodiscard]] constexpr bool isStopCodon(std::uint8_t first, std::uint8_t second, std::uint8_t third) {
    return first == base::t &&
           ((second == base::a && (third == base::a || third == base::g)) || (second == base::g && third == base::a));
}

[[nodiscard]] Codes encodeDna(std::string_view letters);

/// Keeps case and IUPAC codes; anything else, such as a gap, stays as it is.
[[nodiscard]] std::string reverseComplement(std::string_view letters);

/// One residue for each whole codon, in the standard code: `*` for a stop and X where a base is unknown.
[[nodiscard]] std::string translate(std::string_view letters);

} // namespace spliceglass
