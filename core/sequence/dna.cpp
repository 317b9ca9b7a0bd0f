#include "core/sequence/dna.hpp"

#include <algorithm>

namespace spliceglass {
namespace {

constexpr std::array<char, 256> complements = [] {
    constexpr std::string_view from = "ACGTRYKMBVDHacgtrykmbvdh";
    constexpr std::string_view to = "TGCAYRMKVBHDtgcayrmkvbhd";
    std::array<char, 256> table{};
    for (std::size_t letter = 0; letter < table.size(); ++letter) {
        const std::size_t place = from.find(static_cast<char>(letter));
        table[letter] = place == std::string_view::npos ? static_cast<char>(letter) : to[place];
    }
    return table;
}();

} // namespace

Codes encodeDna(std::string_view letters) {
    Codes codes(letters.size());
    std::ranges::transform(letters, codes.begin(), baseCode);
    return codes;
}

std::string reverseComplement(std::string_view letters) {
    std::string other(letters.size(), 'N');
    std::ranges::transform(letters, other.rbegin(), [](unsigned char letter) { return complements[letter]; });
    return other;
}

} // namespace spliceglass
