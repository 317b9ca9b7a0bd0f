// Grows a seed into a local alignment, as BLAST does: until the score has fallen too far below its best.
#pragma once

#include "core/align/scoring.hpp"
#include "core/sequence/alignment_path.hpp"
#include "core/support/job.hpp"

#include <bit>
#include <limits>
#include <span>

namespace spliceglass {

using CodeSpan = std::span<const std::uint8_t>;

/// An alignment without gaps.
struct Segment {
    Position first = 0;
    Position second = 0;
    std::int32_t length = 0;
    std::int32_t score = 0;

    [[nodiscard]] IntervalPair span() const { return {{first, first + length}, {second, second + length}}; }
};

struct ExtensionRules {
    const Scoring& scoring;
    std::int32_t dropOff; ///< At most 80, since gapped extension keeps scores in bytes.
};

/// The best segment that touches the point before `first[atFirst]` and `second[atSecond]`.
[[nodiscard]] inline Segment extendUngapped(CodeSpan first, CodeSpan second, Position atFirst, Position atSecond,
                                            const ExtensionRules& rules) {
    const auto grow = [&](Position offset, Position step, Position room) {
        std::int32_t score = 0;
        std::int32_t best = 0;
        std::int32_t bestLength = 0;
        for (std::int32_t length = 1; length <= room && best - score <= rules.dropOff; ++length, offset += step) {
            score += rules.scoring(first[atFirst + offset], second[atSecond + offset]);
            bestLength = score > best ? length : bestLength;
            best = std::max(best, score);
        }
        return std::pair(bestLength, best);
    };
    const auto [left, leftScore] = grow(-1, -1, std::min(atFirst, atSecond));
    const auto [right, rightScore] = grow(0, 1, std::min(std::ssize(first) - atFirst, std::ssize(second) - atSecond));
    return {atFirst - left, atSecond - left, left + right, leftScore + rightScore};
}

/// The best alignment with gaps through the strongest part of `seed`.
[[nodiscard]] LocalAlignment extendGapped(CodeSpan first, CodeSpan second, const Segment& seed,
                                          const ExtensionRules& rules);

/// Extends each of `segments` that no better alignment already spans. The result is sorted by falling score.
[[nodiscard]] std::vector<LocalAlignment>
extendSegments(CodeSpan first, CodeSpan second, std::span<Segment> segments, const ExtensionRules& rules,
               const Job& job, std::size_t mostExtensions = std::numeric_limits<std::size_t>::max());

/// Remembers how far each diagonal has been extended, so that the many seeds of one segment extend it once.
/// Diagonals share slots, so it may forget; it never claims a point that no segment reached.
class DiagonalMemory {
public:
    /// `size` is about how many diagonals may be in play at once.
    explicit DiagonalMemory(std::size_t size) : slots_(std::bit_ceil(std::clamp<std::size_t>(size, 16, 1 << 13))) {}

    [[nodiscard]] bool covers(Position first, Position second) const {
        const Slot& slot = slots_[slotOf(second - first)];
        return slot.diagonal == second - first && first < slot.reached;
    }
    void remember(const Segment& segment) {
        slots_[slotOf(segment.second - segment.first)] = {segment.second - segment.first,
                                                          segment.first + segment.length};
    }

private:
    struct Slot {
        Position diagonal = 0;
        Position reached = 0;
    };
    [[nodiscard]] std::size_t slotOf(Position diagonal) const {
        return static_cast<std::size_t>(diagonal) & (slots_.size() - 1);
    }

    std::vector<Slot> slots_;
};

} // namespace spliceglass
