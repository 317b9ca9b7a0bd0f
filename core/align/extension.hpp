// Grows a seed into a local alignment, as BLAST does: until the score has fallen too far below its best.
#pragma once

#include "core/align/reach.hpp"
#include "core/support/job.hpp"

#include <bit>
#include <limits>
#include <span>
#include <tuple>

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
    /// With gaps, an alignment gives up sooner while it is weak: the drop-off starts at this, and grows by each point
    /// of score beyond `promisingScore`.
    std::int32_t leastDropOff = dropOff;
    std::int32_t promisingScore = 0;
    /// A segment of this score has a drop-off of its own, in a band that holds gaps of 64 letters and not just 32.
    std::int32_t strongScore = std::numeric_limits<std::int32_t>::max();
    std::int32_t strongDropOff = dropOff;
};

/// A screen for seed hits, which compiles to a few vector instructions.
template <Position Width>
[[nodiscard]] std::uint8_t identitiesIn(const std::uint8_t* one, const std::uint8_t* other) {
    std::uint8_t identities = 0;
    for (Position offset = 0; offset < Width; ++offset) {
        identities = static_cast<std::uint8_t>(identities + (one[offset] == other[offset] ? 1 : 0));
    }
    return identities;
}

struct UngappedExtension {
    Segment segment;
    Interval read; ///< Of the first sequence.
};

/// The best segment that touches the point before `first[atFirst]` and `second[atSecond]`.
[[nodiscard]] inline UngappedExtension extendUngapped(CodeSpan first, CodeSpan second, Position atFirst,
                                                      Position atSecond, const ExtensionRules& rules) {
    const auto grow = [&](Position offset, Position step, Position room) {
        // A score stands above its negated length, so that one maximum finds the best score and where it first was.
        constexpr Position point = Position{1} << 32;
        const Position slack = (rules.dropOff + 1) * point;
        const Scoring& scoring = rules.scoring;
        const std::uint8_t* const one = first.data() + atFirst;
        const std::uint8_t* const other = second.data() + atSecond;
        Position now = point - 1;
        Position best = now;
        for (const Position end = offset + step * room; offset != end && best - now < slack; offset += step) {
            now += scoring(one[offset], other[offset]) * point - 1;
            best = std::max(best, now);
        }
        const auto lengthOf = [](Position packed) { return static_cast<std::int32_t>(~packed); };
        return std::tuple(lengthOf(best), static_cast<std::int32_t>(best >> 32), lengthOf(now));
    };
    const auto [left, leftScore, leftRead] = grow(-1, -1, std::min(atFirst, atSecond));
    const auto [right, rightScore, rightRead] =
        grow(0, 1, std::min(std::ssize(first) - atFirst, std::ssize(second) - atSecond));
    return {{atFirst - left, atSecond - left, left + right, leftScore + rightScore},
            {atFirst - leftRead, atFirst + rightRead}};
}

struct SeededPair {
    CodeSpan first;
    CodeSpan second;
    std::span<Segment> segments;
};

/// For each pair, extends with gaps each segment that no better alignment already spans. A pair's alignments are
/// sorted by falling score. Many pairs at once are quicker than one by one.
[[nodiscard]] std::vector<std::vector<LocalAlignment>>
extendSegments(std::span<const SeededPair> pairs, const ExtensionRules& rules, const Job& job,
               std::size_t mostExtensions = std::numeric_limits<std::size_t>::max(), ReachMemory* memory = nullptr);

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
