#include "core/genes/isochores.hpp"

#include "core/sequence/dna.hpp"
#include "core/support/share.hpp"

namespace spliceglass::genes {

Isochores::Isochores(const DnaSource& target, Locus locus) : firstBlock_(locus.interval.begin / blockSize) {
    constexpr Position blocksEachSide = 5;
    constexpr std::array<double, isochoreCount - 1> upperBounds{0.40, 0.46, 0.53};
    const Interval blocks{firstBlock_, locus.interval.end / blockSize + 1};
    const Interval whole = target.whole(locus.sequence).interval;

    std::vector<Position> strongBefore{0};
    std::vector<Position> knownBefore{0};
    for (Position block = blocks.begin - blocksEachSide; block < blocks.end + blocksEachSide; ++block) {
        std::array<Position, base::unknown + 1> counts{};
        if (const Interval bases = Interval{0, blockSize}.shifted(block * blockSize).clippedTo(whole); !bases.empty()) {
            for (const char letter : target.fetch({locus.sequence, bases})) {
                ++counts[baseCode(letter)];
            }
        }
        strongBefore.push_back(strongBefore.back() + counts[base::c] + counts[base::g]);
        knownBefore.push_back(knownBefore.back() + counts[base::a] + counts[base::c] + counts[base::g] +
                              counts[base::t]);
    }
    for (Position first = 0; first < blocks.length(); ++first) {
        const Position last = first + 2 * blocksEachSide + 1;
        const double content =
            shareOf(strongBefore[last] - strongBefore[first], knownBefore[last] - knownBefore[first]);
        classes_.push_back(
            static_cast<std::uint8_t>(std::ranges::upper_bound(upperBounds, content) - upperBounds.begin()));
    }
}

} // namespace spliceglass::genes
