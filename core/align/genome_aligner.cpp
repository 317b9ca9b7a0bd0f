#include "core/align/genome_aligner.hpp"

#include "core/align/chaining.hpp"
#include "core/align/dna_blocks.hpp"
#include "core/align/second_stage.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/progress.hpp"
#include "core/support/share.hpp"

#include <map>

namespace spliceglass {
namespace {

constexpr Position windowSize = 500'000;
constexpr Position windowFlank = 5'000;

constexpr std::int32_t firstStageTrigger = 16;
constexpr std::int32_t firstStageThreshold = 30;

/// Too long for a gap to step over.
constexpr Position fenceLength = 2 * dnaDropOff;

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

    std::ranges::move(searchAroundChains(alignment, target_, informant, job), std::back_inserter(alignment.chains));
    return normalised(std::move(alignment), target_, job);
}

} // namespace spliceglass
