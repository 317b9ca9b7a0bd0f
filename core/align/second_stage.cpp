#include "core/align/second_stage.hpp"

#include "core/align/chaining.hpp"
#include "core/align/dna_blocks.hpp"
#include "core/sequence/coverage.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <cmath>
#include <map>

namespace spliceglass {
namespace {

/// The search goes this far beyond a chain's ends, and this far into a gap from either side.
constexpr Position reachBeyondEnds = 10'000;
constexpr Position reachIntoGaps = 25'000;
/// Weaker chains are too often chance to be worth searching around.
constexpr Position leastChainScore = 45;
constexpr std::size_t fewestBlocksOfNestedChain = 5;

/// The places where a chain leads us to expect more, within `bounds`.
std::vector<IntervalPair> areasAround(std::span<const AlignedBlock> chain, const IntervalPair& bounds) {
    std::vector<IntervalPair> areas;
    const auto add = [&](Interval first, Interval second) {
        areas.push_back({first.clippedTo(bounds.first), second.clippedTo(bounds.second)});
    };
    const auto addBefore = [&](const IntervalPair& span, Position reach, const IntervalPair& limit) {
        add(Interval{span.first.begin - reach, span.first.begin}.clippedTo(limit.first),
            Interval{span.second.begin - reach, span.second.begin}.clippedTo(limit.second));
    };
    const auto addAfter = [&](const IntervalPair& span, Position reach, const IntervalPair& limit) {
        add(Interval{span.first.end, span.first.end + reach}.clippedTo(limit.first),
            Interval{span.second.end, span.second.end + reach}.clippedTo(limit.second));
    };
    addBefore(chain.front().span, reachBeyondEnds, bounds);
    for (std::size_t index = 1; index < chain.size(); ++index) {
        const IntervalPair& left = chain[index - 1].span;
        const IntervalPair& right = chain[index].span;
        const IntervalPair gap{{left.first.end, right.first.begin}, {left.second.end, right.second.begin}};
        if (std::max(gap.first.length(), gap.second.length()) <= 2 * reachIntoGaps) {
            add(gap.first, gap.second);
        } else {
            addAfter(left, reachIntoGaps, gap);
            addBefore(right, reachIntoGaps, gap);
        }
    }
    addAfter(chain.back().span, reachBeyondEnds, bounds);
    std::erase_if(areas, [](const IntervalPair& area) {
        return std::min(area.first.length(), area.second.length()) < leastBlockScore;
    });
    return areas;
}

struct Area {
    const Chain* chain;
    IntervalPair span;
};

Chain searchClosely(const DnaSource& target, const DnaSource& informant, const Area& area, const Job& job) {
    Chain found{area.chain->targetSequence, area.chain->informantSequence, area.chain->strand, {}};
    const std::string letters = informant.fetchAlong(
        {informant.find(found.informantSequence.name).value_or(0), area.span.second}, found.strand);
    const SeedableDna first(target.fetch({found.targetSequence, area.span.first}));
    const SeedableDna second(letters);
    // Each further point of score makes a chance alignment about three times rarer.
    const double cells = static_cast<double>(area.span.first.length()) * static_cast<double>(letters.size());
    const std::int32_t threshold = std::max(leastBlockScore, static_cast<std::int32_t>(std::log(cells)) + 3);
    const DnaIndex index(first, area.span.first.length() > 600 ? 8 : 6, job);
    std::vector<Segment> segments = index.findSegments(second, std::max(12, threshold - 7), job);
    for (LocalAlignment& block : extendAbove(threshold, first, second, std::move(segments), job)) {
        found.blocks.push_back(placed(std::move(block), letters, area.span.first.begin, area.span.second.begin));
    }
    return found;
}

/// A short chain inside a better one is a repeat or a paralogue, around which nothing more is to be found.
std::vector<Area> areasToSearch(const GenomeAlignment& alignment, const DnaSource& target) {
    std::multimap<Position, const Chain*, std::greater<>> byScore;
    for (const Chain& chain : alignment.chains) {
        byScore.emplace(chain.score(), &chain);
    }
    std::map<std::size_t, Coverage> coverage;
    std::vector<Area> areas;
    // Chains of repeats would have the same stretch of the target searched dozens of times.
    constexpr Position binWidth = 1'024;
    constexpr std::uint8_t mostSearches = 2;
    std::map<std::size_t, std::vector<std::uint8_t>> searches;
    for (const auto& [score, chain] : byScore) {
        const bool standsAlone = coverage[chain->targetSequence].claim(chain->targetSpan());
        if (score >= leastChainScore && (standsAlone || chain->blocks.size() >= fewestBlocksOfNestedChain)) {
            const IntervalPair bounds{target.whole(chain->targetSequence).interval,
                                      {0, chain->informantSequence.length}};
            std::vector<std::uint8_t>& counts = searches[chain->targetSequence];
            counts.resize(bounds.first.end / binWidth + 1);
            const auto binsOf = [&](Interval bases) {
                return std::span(counts).subspan(bases.begin / binWidth,
                                                 bases.end / binWidth - bases.begin / binWidth + 1);
            };
            const auto isOpen = [&](std::uint8_t count) { return count < mostSearches; };
            for (const IntervalPair& span : areasAround(chain->blocks, bounds)) {
                if (const auto bins = binsOf(span.first); 2 * std::ranges::count_if(bins, isOpen) >= std::ssize(bins)) {
                    areas.push_back({chain, span});
                }
            }
            for (std::uint8_t& count : binsOf(chain->targetSpan())) {
                count = static_cast<std::uint8_t>(count + (isOpen(count) ? 1 : 0));
            }
        }
    }
    return areas;
}

} // namespace

std::vector<Chain> searchAroundChains(const GenomeAlignment& alignment, const DnaSource& target,
                                      const DnaSource& informant, const Job& job) {
    const std::vector<Area> areas = areasToSearch(alignment, target);
    const Job quiet = job.withoutProgress();
    return parallelMap(areas.size(), job, {msg::aligningClosely, alignment.informant},
                       [&](std::size_t index) { return searchClosely(target, informant, areas[index], quiet); });
}

} // namespace spliceglass
