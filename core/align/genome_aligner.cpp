#include "core/align/genome_aligner.hpp"

#include "core/align/chaining.hpp"
#include "core/sequence/coverage.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/progress.hpp"
#include "core/support/share.hpp"

#include <cmath>
#include <map>

namespace spliceglass {
namespace {

constexpr Position windowSize = 500'000;
constexpr Position windowFlank = 5'000;

constexpr std::int32_t firstStageTrigger = 16;
constexpr std::int32_t firstStageThreshold = 30;

/// The second stage searches this far beyond a chain's ends, and this far into a gap from either side.
constexpr Position reachBeyondEnds = 10'000;
constexpr Position reachIntoGaps = 25'000;
/// Weaker chains are too often chance to be worth searching around.
constexpr Position leastChainScore = 45;
constexpr std::size_t fewestBlocksOfNestedChain = 5;

/// Too long for a gap to step over.
constexpr Position fenceLength = 2 * dnaDropOff;

constexpr ExtensionRules gappedRules{dnaScoring, dnaDropOff};

Position totalLengthOf(const std::vector<Locus>& loci) {
    Position length = 0;
    for (const Locus& locus : loci) {
        length += locus.interval.length();
    }
    return length;
}

/// Heavy enough for chance hits to stay near one a seed or fewer.
std::size_t firstStageWeight(Position targetLength) {
    if (targetLength > 40'000'000) {
        return 14;
    }
    return targetLength > 500'000 ? 12 : 10;
}

std::vector<std::vector<Locus>> partsOf(const std::vector<Locus>& loci, Position partSize) {
    if (totalLengthOf(loci) > static_cast<Position>(SeedTable::mostPositions)) {
        throw Error({msg::targetTooLarge, SeedTable::mostPositions});
    }
    std::vector<std::vector<Locus>> parts(1);
    Position room = partSize;
    for (Locus rest : loci) {
        while (rest.interval.length() > room) {
            if (room > 0) {
                parts.back().push_back({rest.sequence, {rest.interval.begin, rest.interval.begin + room}});
                rest.interval.begin += room;
            }
            parts.emplace_back();
            room = partSize;
        }
        parts.back().push_back(rest);
        room -= rest.interval.length() + fenceLength;
    }
    return parts;
}

SeedableDna joinLoci(const DnaSource& target, const std::vector<Locus>& loci, std::vector<Position>& starts,
                     const Job& job) {
    SeedableDna dna;
    dna.reserve(totalLengthOf(loci) + fenceLength * std::ssize(loci));

    for (const Locus& locus : loci) {
        starts.push_back(std::ssize(dna.codes()));
        for (const Locus window : gridWindows({locus}, windowSize)) {
            job.throwIfCancelled();
            dna.append(target.fetch(window));
        }
        dna.appendFence(fenceLength);
    }
    starts.push_back(std::ssize(dna.codes()));
    return dna;
}

std::vector<LocalAlignment> extendAbove(std::int32_t threshold, const SeedableDna& target, const SeedableDna& informant,
                                        std::vector<Segment> segments, const Job& job) {
    std::vector<LocalAlignment> blocks =
        std::move(extendSegments({{{target.codes(), informant.codes(), segments}}}, gappedRules, job).front());
    std::erase_if(blocks, [&](const LocalAlignment& block) { return block.score < threshold; });
    return blocks;
}

/// Of the many copies of an unmasked repeat that an informant's base finds, only the best few are worth gaps.
std::vector<Segment> withoutCrowds(std::vector<Segment> segments, std::size_t informantLength) {
    constexpr Position binWidth = 64;
    constexpr std::int32_t mostInBin = 5;
    constexpr std::int32_t surelyKept = 60;
    std::ranges::stable_sort(segments, std::greater(), &Segment::score);
    std::vector<std::int32_t> counts(informantLength / binWidth + 1);
    std::erase_if(segments, [&](const Segment& segment) {
        const Interval bases = segment.span().second;
        const bool crowded = counts[bases.middle() / binWidth] >= mostInBin && segment.score < surelyKept;
        for (Position bin = bases.begin / binWidth; bin <= bases.end / binWidth; ++bin) {
            ++counts[bin];
        }
        return crowded;
    });
    return segments;
}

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

/// `block` was found in `letters` of the informant, and is moved by the offsets to where it lies in the genomes.
AlignedBlock placed(LocalAlignment block, std::string_view letters, Position targetOffset, Position informantOffset) {
    std::string bases(slice(letters, block.span.second));
    block.span = {block.span.first.shifted(targetOffset), block.span.second.shifted(informantOffset)};
    return {std::move(block), std::move(bases)};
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

class GenomeAligner::IndexedPart {
public:
    /// `targetLength` is that of all parts, so that a short last one is searched as the others are.
    IndexedPart(const DnaSource& target, std::vector<Locus> loci, Position targetLength, const Job& job)
        : loci_(std::move(loci)), dna_(joinLoci(target, loci_, starts_, job)),
          index_(dna_, firstStageWeight(targetLength), job) {}

    [[nodiscard]] std::vector<Chain> searchWindow(const DnaSource& informant, Locus window, Strand strand,
                                                  const Job& job) const;

private:
    std::vector<Locus> loci_;
    std::vector<Position> starts_; ///< Of each locus in `dna_`.
    SeedableDna dna_;
    DnaIndex index_;
};

GenomeAligner::GenomeAligner(const DnaSource& target, const std::vector<Locus>& loci, const Job& job, Position partSize)
    : target_(target), parts_(partsOf(loci, partSize)),
      onlyPart_(parts_.size() == 1 ? std::make_shared<IndexedPart>(target, loci, totalLengthOf(loci), job) : nullptr) {}

std::vector<Chain> GenomeAligner::IndexedPart::searchWindow(const DnaSource& informant, Locus window, Strand strand,
                                                            const Job& job) const {
    const SequenceInfo& sequence = informant.sequences()[window.sequence];
    const Interval flanked = informant.around(window, windowFlank).interval;
    const Interval read = strand == Strand::forward ? flanked : flanked.mirrored(sequence.length);
    const std::string letters = informant.fetchAlong({window.sequence, read}, strand);
    const SeedableDna dna(letters);

    std::vector<Segment> segments = index_.findSegments(dna, firstStageTrigger, job);
    if (dna_.codes().size() >= leastCrowdedLength) {
        segments = withoutCrowds(std::move(segments), letters.size());
    }
    std::map<std::size_t, Chain> byLocus;
    for (LocalAlignment& block : extendAbove(firstStageThreshold, dna_, dna, std::move(segments), job)) {
        const std::size_t locus = std::ranges::upper_bound(starts_, block.span.first.begin) - 1 - starts_.begin();
        Chain& group = byLocus.try_emplace(locus, Chain{loci_[locus].sequence, sequence, strand, {}}).first->second;
        group.blocks.push_back(
            placed(std::move(block), letters, loci_[locus].interval.begin - starts_[locus], read.begin));
    }
    std::vector<Chain> groups;
    std::ranges::transform(byLocus, std::back_inserter(groups), [](auto& entry) { return std::move(entry.second); });
    return groups;
}

GenomeAlignment GenomeAligner::align(const std::string& name, const DnaSource& informant, const Job& job) const {
    const Job quiet = job.withoutProgress();
    const std::vector<Locus> windows = gridWindows(informant.everything(), windowSize);
    GenomeAlignment alignment{name, {}};
    // Most blocks in repeats are covered by better ones, and would fill the memory if they waited to the end.
    const Position mostLooseBlocks = 300'000 + totalLengthOf(parts_.front()) * std::ssize(parts_) / 1'000;
    Position looseBlocks = 0;
    const auto collect = [&](std::vector<Chain> groups) {
        for (Chain& group : groups) {
            looseBlocks += std::ssize(group.blocks);
            alignment.chains.push_back(std::move(group));
        }
        if (looseBlocks > mostLooseBlocks) {
            alignment = normalised(std::move(alignment), target_, job);
            looseBlocks = 0;
        }
    };
    for (std::size_t number = 0; number < parts_.size(); ++number) {
        const Job share = partOf(job, shareOf(number, parts_.size()), shareOf(number + 1, parts_.size()));
        const auto part =
            onlyPart_ ? onlyPart_
                      : std::make_shared<IndexedPart>(target_, parts_[number], totalLengthOf(parts_.front()), quiet);
        parallelStream(
            2 * windows.size(), share, {msg::aligning, name},
            [&](std::size_t index) {
                return part->searchWindow(informant, windows[index / 2],
                                          index % 2 == 0 ? Strand::forward : Strand::reverse, quiet);
            },
            collect);
    }
    alignment = normalised(std::move(alignment), target_, job);

    const std::vector<Area> areas = areasToSearch(alignment, target_);
    std::ranges::move(
        parallelMap(areas.size(), job, {msg::aligningClosely, name},
                    [&](std::size_t index) { return searchClosely(target_, informant, areas[index], quiet); }),
        std::back_inserter(alignment.chains));
    return normalised(std::move(alignment), target_, job);
}

} // namespace spliceglass
