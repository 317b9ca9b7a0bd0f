#include "core/align/chaining.hpp"

#include "core/align/scoring.hpp"
#include "core/sequence/coverage.hpp"
#include "core/support/parallel.hpp"

#include <bit>
#include <map>
#include <numeric>
#include <ranges>
#include <span>
#include <tuple>
#include <utility>

namespace spliceglass {
namespace {

constexpr Position longestChainGap = 300'000;
constexpr Position longestOverlap = 30;
constexpr std::ptrdiff_t blocksToLookBack = 100;

/// Nothing if `next` cannot follow `last`.
std::optional<Position> linkCost(const IntervalPair& last, const IntervalPair& next) {
    const Position onTarget = next.first.begin - last.first.end;
    const Position onInformant = next.second.begin - last.second.end;
    const bool advances = next.first.begin > last.first.middle() && next.second.begin > last.second.middle() &&
                          next.first.middle() > last.first.end && next.second.middle() > last.second.end;
    if (!advances || std::min(onTarget, onInformant) < -longestOverlap ||
        std::max(onTarget, onInformant) > longestChainGap) {
        return std::nullopt;
    }
    const auto distance = static_cast<std::uint64_t>(std::abs(onTarget) + std::abs(onInformant));
    return static_cast<Position>(std::bit_width(distance) + distance / 10'000);
}

auto pairingOf(const Chain& chain) {
    return std::tie(chain.targetSequence, chain.informantSequence.name, chain.strand);
}

/// One chain for each pairing of sequences and strand, with all its blocks in order.
std::vector<Chain> gathered(std::vector<Chain> chains) {
    std::ranges::sort(chains, {}, pairingOf);
    std::vector<Chain> groups;
    for (Chain& chain : chains) {
        if (groups.empty() || pairingOf(groups.back()) != pairingOf(chain)) {
            groups.push_back(std::move(chain));
        } else {
            std::ranges::move(chain.blocks, std::back_inserter(groups.back().blocks));
        }
    }
    return groups;
}

/// Multiple alignments cut a block wherever any species starts or ends, and leave out insertions at the cuts.
std::vector<AlignedBlock> stitched(std::vector<AlignedBlock> blocks) {
    std::ranges::sort(blocks);
    std::vector<AlignedBlock> joined;
    for (AlignedBlock& block : blocks) {
        const Position inserted = joined.empty() ? -1 : block.span.second.begin - joined.back().span.second.end;
        if (inserted < 0 || inserted > dnaDropOff || block.span.first.begin != joined.back().span.first.end) {
            joined.push_back(std::move(block));
            continue;
        }
        AlignedBlock& last = joined.back();
        last.path.append(Column::secondOnly, inserted);
        last.path.append(block.path);
        last.informantBases.append(inserted, 'N').append(block.informantBases);
        last.span = {last.span.first.joinedWith(block.span.first), last.span.second.joinedWith(block.span.second)};
    }
    return joined;
}

/// Takes the columns of one block in order, and keeps its stretches that score well without a deep drop.
class Trimmer {
public:
    Trimmer(const AlignedBlock& block, std::vector<AlignedBlock>& kept) : block_(block), kept_(kept) {}

    /// `step` counts from the start of the block.
    void add(Column column, const IntervalPair& step, std::int32_t score) {
        if (score_ == 0) {
            best_ = {{{step.first.begin, step.first.begin}, {step.second.begin, step.second.begin}}, {}, 0};
        }
        score_ += score;
        sinceBest_.append(column, std::max(step.first.length(), step.second.length()));
        if (score_ > best_.score) {
            best_.score = score_;
            best_.span.first.end = step.first.end;
            best_.span.second.end = step.second.end;
            best_.path.append(sinceBest_);
            sinceBest_.clear();
        } else if (score_ <= 0 || score_ < best_.score - dnaDropOff) {
            finish();
        }
    }

    void finish() {
        if (best_.score >= leastBlockScore) {
            const std::string bases(slice(block_.informantBases, best_.span.second));
            best_.span = {best_.span.first.shifted(block_.span.first.begin),
                          best_.span.second.shifted(block_.span.second.begin)};
            kept_.push_back({best_, bases});
        }
        score_ = best_.score = 0;
        sinceBest_.clear();
    }

private:
    const AlignedBlock& block_;
    std::vector<AlignedBlock>& kept_;
    LocalAlignment best_;
    AlignmentPath sinceBest_;
    std::int32_t score_ = 0;
};

void trimInto(std::vector<AlignedBlock>& kept, const AlignedBlock& block, std::string_view targetBases) {
    Trimmer trimmer(block, kept);
    block.path.walk(0, 0, [&](Column column, const IntervalPair& run) {
        if (column != Column::both) {
            trimmer.add(column, run, -dnaScoring.gapCost(run.first.length() + run.second.length()));
            return;
        }
        const auto matches = [&](Position step) {
            return sameBase(targetBases[run.first.begin + step], block.informantBases[run.second.begin + step]);
        };
        for (Interval alike; alike.end < run.first.length();) {
            const bool match = matches(alike.end);
            for (alike.begin = alike.end++; match && alike.end < run.first.length() && matches(alike.end);) {
                ++alike.end;
            }
            trimmer.add(column, {alike.shifted(run.first.begin), alike.shifted(run.second.begin)},
                        static_cast<std::int32_t>(alike.length()) * dnaScoring(base::a, match ? base::a : base::c));
        }
    });
    trimmer.finish();
}

void dropCovered(std::vector<Chain>& groups) {
    std::vector<std::pair<std::size_t, AlignedBlock*>> blocks;
    for (Chain& group : groups) {
        for (AlignedBlock& block : group.blocks) {
            blocks.emplace_back(group.targetSequence, &block);
        }
    }
    std::ranges::stable_sort(blocks, std::greater(), [](const auto& entry) { return entry.second->score; });
    std::map<std::size_t, Coverage> coverage;
    for (const auto& [sequence, block] : blocks) {
        block->score = coverage[sequence].claim(block->span.first) ? block->score : 0;
    }
    for (Chain& group : groups) {
        std::erase_if(group.blocks, [](const AlignedBlock& block) { return block.score == 0; });
    }
}

/// Groups blocks into runs that advance in both sequences. Every block is in one of them.
std::vector<std::vector<std::size_t>> chainBlocks(std::span<const AlignedBlock> blocks) {
    std::vector<std::size_t> order(blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return blocks[index].span; });

    const std::size_t none = blocks.size();
    std::vector<Position> total(blocks.size());
    std::vector<std::size_t> previous(blocks.size(), none);
    for (std::ptrdiff_t rank = 0; rank < std::ssize(order); ++rank) {
        const std::size_t index = order[rank];
        Position inherited = 0;
        for (std::ptrdiff_t earlier = std::max<std::ptrdiff_t>(0, rank - blocksToLookBack); earlier < rank; ++earlier) {
            const std::size_t other = order[earlier];
            if (const auto cost = linkCost(blocks[other].span, blocks[index].span);
                cost && total[other] - *cost > inherited) {
                inherited = total[other] - *cost;
                previous[index] = other;
            }
        }
        total[index] = inherited + blocks[index].score;
    }

    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return total[index]; });
    std::vector<bool> used(blocks.size());
    std::vector<std::vector<std::size_t>> chains;
    for (const std::size_t last : order) {
        std::vector<std::size_t> chain;
        for (std::size_t index = last; index != none && !used[index]; index = previous[index]) {
            used[index] = true;
            chain.push_back(index);
        }
        if (!chain.empty()) {
            chains.emplace_back(chain.rbegin(), chain.rend());
        }
    }
    return chains;
}

} // namespace

GenomeAlignment normalised(GenomeAlignment alignment, const DnaSource& target, const Job& job) {
    std::vector<Chain> groups = gathered(std::exchange(alignment.chains, {}));
    parallelFor(groups.size(), job.withoutProgress(), {}, [&](std::size_t index) {
        Chain& group = groups[index];
        std::vector<AlignedBlock> whole = stitched(std::exchange(group.blocks, {}));
        constexpr std::size_t blocksTogether = 128;
        const auto trim = [&](std::size_t part) {
            std::vector<AlignedBlock> kept;
            for (AlignedBlock& block :
                 std::span(whole).subspan(part * blocksTogether) | std::views::take(blocksTogether)) {
                job.throwIfCancelled();
                trimInto(kept, block, target.fetch({group.targetSequence, block.span.first}));
                block = {};
            }
            return kept;
        };
        for (auto& kept :
             parallelMap((whole.size() + blocksTogether - 1) / blocksTogether, job.withoutProgress(), {}, trim)) {
            std::ranges::move(kept, std::back_inserter(group.blocks));
        }
        std::ranges::sort(group.blocks);
    });
    dropCovered(groups);
    for (Chain& group : groups) {
        job.throwIfCancelled();
        for (const std::vector<std::size_t>& members : chainBlocks(group.blocks)) {
            Chain& chain =
                alignment.chains.emplace_back(Chain{group.targetSequence, group.informantSequence, group.strand, {}});
            for (const std::size_t member : members) {
                chain.blocks.push_back(std::move(group.blocks[member]));
            }
        }
    }
    std::ranges::stable_sort(alignment.chains, {},
                             [](const Chain& chain) { return Locus{chain.targetSequence, chain.targetSpan()}; });
    return alignment;
}

} // namespace spliceglass
