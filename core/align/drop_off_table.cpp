#include "core/align/drop_off_table.hpp"

// The kernel is 128 bits wide, so wider targets would add nothing, and the scalar one has a single lane.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSE4)
#define HWY_BROKEN_EMU128 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/drop_off_table.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spliceglass::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::Full128<std::uint8_t>;
using Bytes = hn::Vec<Tag>;
constexpr Position width = DropOffTable::blockWidth;

/// The byte that stands for the best score so far. It leaves room to add a biased score without saturating.
constexpr std::int32_t bestLevel = 128;
constexpr std::int32_t scoreBias = -Scoring::fenceScore;

HWY_INLINE Bytes all(std::int32_t value) {
    return hn::Set(Tag(), static_cast<std::uint8_t>(value));
}

/// Each lane gets its left neighbour's value, and the first gets the last of `earlier`.
HWY_INLINE Bytes fromTheLeft(Bytes lanes, Bytes earlier) {
    return hn::CombineShiftRightBytes<15>(Tag(), lanes, earlier);
}

template <int Distance>
HWY_INLINE Bytes carriedRight(Bytes gaps, std::int32_t extend) {
    return hn::Max(gaps, hn::SaturatedSub(hn::ShiftLeftBytes<Distance>(Tag(), gaps), all(Distance * extend)));
}

HWY_INLINE std::int32_t highest(Bytes lanes) {
    lanes = hn::Max(lanes, hn::ShiftRightBytes<8>(Tag(), lanes));
    lanes = hn::Max(lanes, hn::ShiftRightBytes<4>(Tag(), lanes));
    lanes = hn::Max(lanes, hn::ShiftRightBytes<2>(Tag(), lanes));
    return hn::GetLane(hn::Max(lanes, hn::ShiftRightBytes<1>(Tag(), lanes)));
}

/// Column j is headed by the j-th letter; the fence heads column 0 and those past the end.
void provideColumns(DropOffTable& table, const Ray& across, Position count) {
    const Position have = std::ssize(table.columnLetters);
    const Position want = count + 8 * width;
    table.columnLetters.resize(want);
    table.verticalGaps.resize(want);
    for (Position column = have; column < want; ++column) {
        table.columnLetters[column] = column >= 1 && column <= across.length ? across[column - 1] : Scoring::fence;
    }
}

void startTable(DropOffTable& table, const ExtensionRules& rules) {
    const Position columns = (rules.dropOff / rules.scoring.gapExtend / width + 1) * width;
    table.rows.assign(1, {0, {0, columns}, -bestLevel});
    table.cells.resize(std::max<std::size_t>(table.cells.size(), columns));
    for (Position column = 0; column < columns; ++column) {
        const std::int32_t cost = column == 0 ? 0 : rules.scoring.gapCost(column);
        table.cells[column] = static_cast<std::uint8_t>(cost <= rules.dropOff ? bestLevel - cost : 0);
    }
    table.verticalGaps.clear();
    table.columnLetters.clear();
    table.bestRow = table.bestScore = 0;
}

void fill(DropOffTable& table, const Ray& down, const Ray& across, const ExtensionRules& rules) {
    const Tag tag;
    const std::int32_t extend = rules.scoring.gapExtend;
    const Bytes openCost = all(rules.scoring.gapCost(1));
    const Bytes extendCost = all(extend);
    const Bytes lowestKept = all(bestLevel - rules.dropOff);
    const Bytes zero = hn::Zero(tag);
    // What a gap that enters a block from the left has cost by each lane, beyond its first step.
    const Bytes ramp = carriedRight<8>(
        carriedRight<4>(
            carriedRight<2>(carriedRight<1>(hn::IfThenElseZero(hn::FirstN(tag, 1), all(255)), extend), extend), extend),
        extend);
    const Bytes rampCost = hn::Sub(all(255), ramp);
    const Position longestGap = (rules.dropOff / extend / width + 2) * width;

    startTable(table, rules);
    Interval live = table.rows.front().columns;
    std::size_t used = live.length();
    std::int32_t gain = 0;
    for (Position row = 1; row <= down.length && !live.empty(); ++row) {
        if (std::ssize(table.columnLetters) < live.end + longestGap) {
            provideColumns(table, across, live.end + longestGap);
        }
        if (table.cells.size() < used + live.length() + longestGap) {
            table.cells.resize(2 * (used + live.length() + longestGap));
        }
        const DropOffTable::Row last = table.rows.back();
        const std::uint8_t* HWY_RESTRICT above = table.cells.data() + last.offset + (live.begin - last.columns.begin);
        std::uint8_t* HWY_RESTRICT cells = table.cells.data() + used;
        std::uint8_t* HWY_RESTRICT verticalGaps = table.verticalGaps.data();
        const std::uint8_t* HWY_RESTRICT letters = table.columnLetters.data();
        const std::int8_t* scores = rules.scoring.scores[down[row - 1]].data();
        const auto biased = [&](Position half) {
            return hn::Add(hn::BitCast(tag, hn::LoadU(hn::Full128<std::int8_t>(), scores + half * width)),
                           all(scoreBias));
        };
        const Bytes lowScores = biased(0);
        const Bytes highScores = biased(1);
        // The row above raised the best score by `gain`, so its bytes stand that much too high.
        const Bytes lowering = all(gain);

        Bytes earlierAbove = zero;
        Bytes enteringGap = zero;
        Bytes rowBest = zero;
        Interval nextLive{0, 0};
        Position column = live.begin;
        for (bool alive = true;
             column <= across.length && (column < live.end || (alive && column < live.end + longestGap));
             column += width) {
            const bool below = column < live.end;
            const Bytes up = below ? hn::SaturatedSub(hn::LoadU(tag, above + (column - live.begin)), lowering) : zero;
            const Bytes gapAbove = below ? hn::SaturatedSub(hn::LoadU(tag, verticalGaps + column), lowering) : zero;
            const Bytes vertical = hn::Max(hn::SaturatedSub(up, openCost), hn::SaturatedSub(gapAbove, extendCost));
            const Bytes codes = hn::LoadU(tag, letters + column);
            const Bytes index = hn::And(codes, all(15));
            const Bytes pairScore = hn::IfThenElse(hn::Eq(codes, index), hn::TableLookupBytes(lowScores, index),
                                                   hn::TableLookupBytes(highScores, index));
            const Bytes diagonal = hn::SaturatedSub(hn::Add(fromTheLeft(up, earlierAbove), pairScore), all(scoreBias));
            Bytes best = hn::Max(diagonal, vertical);

            const Bytes opened = hn::SaturatedSub(best, openCost);
            Bytes onward = carriedRight<8>(
                carriedRight<4>(carriedRight<2>(carriedRight<1>(opened, extend), extend), extend), extend);
            onward = hn::Max(
                onward, hn::SaturatedSub(hn::TableLookupBytes(enteringGap, all(15)), hn::Add(rampCost, extendCost)));
            best = hn::Max(best, fromTheLeft(onward, enteringGap));
            const auto kept = hn::Eq(hn::Max(best, lowestKept), best);
            best = hn::IfThenElseZero(kept, best);

            hn::StoreU(best, tag, cells + (column - live.begin));
            hn::StoreU(vertical, tag, verticalGaps + column);
            rowBest = hn::Max(rowBest, best);
            earlierAbove = up;
            enteringGap = onward;
            alive = !hn::AllFalse(tag, kept);
            if (alive) {
                nextLive = {nextLive.empty() ? column : nextLive.begin, column + width};
            }
        }
        table.rows.push_back({used, {live.begin, column}, table.bestScore - bestLevel});
        used += column - live.begin;
        live = nextLive;
        gain = std::max(0, highest(rowBest) - bestLevel);
        table.bestScore += gain;
        table.bestRow = gain > 0 ? row : table.bestRow;
    }
}

} // namespace spliceglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spliceglass {

HWY_EXPORT(fill);

void fillDropOffTable(DropOffTable& table, const Ray& down, const Ray& across, const ExtensionRules& rules) {
    HWY_DYNAMIC_DISPATCH(fill)(table, down, across, rules);
}

} // namespace spliceglass
#endif
