#include "core/align/dna_blocks.hpp"

#include "core/align/chaining.hpp"

namespace spliceglass {

std::vector<LocalAlignment> extendAbove(std::int32_t threshold, const SeedableDna& target, const SeedableDna& informant,
                                        std::vector<Segment> segments, const Job& job) {
    std::vector<LocalAlignment> blocks = std::move(
        extendSegments({{{target.codes(), informant.codes(), segments}}}, {dnaScoring, dnaDropOff}, job).front());
    std::erase_if(blocks, [&](const LocalAlignment& block) { return block.score < threshold; });
    return blocks;
}

AlignedBlock placed(LocalAlignment block, std::string_view letters, Position targetOffset, Position informantOffset) {
    std::string bases(slice(letters, block.span.second));
    block.span = {block.span.first.shifted(targetOffset), block.span.second.shifted(informantOffset)};
    return {std::move(block), std::move(bases)};
}

} // namespace spliceglass
