#include "core/align/global_table.hpp"

#include "core/align/scoring.hpp"

#include <hwy/aligned_allocator.h>

#include <new>

// The scalar target has a single lane, and the last lane of a scalable vector is not known when compiling.
#define HWY_DISABLED_TARGETS (HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_BROKEN_EMU128 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/global_table.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spliceglass::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Cell = std::uint16_t;
using CellTag = hn::CappedTag<Cell, 32>;
using Cells = hn::Vec<CellTag>;
/// Lanes move across a whole vector cheaply only two at a time.
using TwinTag = hn::Repartition<std::uint32_t, CellTag>;
using ByteTag = hn::Repartition<std::uint8_t, CellTag>;
constexpr auto cellLanes = static_cast<Position>(hn::MaxLanes(CellTag()));

/// Each two cells get those at `sources`.
HWY_INLINE Cells gathered(Cells cells, hn::Vec<TwinTag> sources) {
    return hn::BitCast(CellTag(),
                       hn::TableLookupLanes(hn::BitCast(TwinTag(), cells), hn::IndicesFromVec(TwinTag(), sources)));
}

/// Each two cells get those `distance` twos earlier, or else the first two.
HWY_INLINE Cells earlier(Cells cells, std::uint32_t distance) {
    const auto steps = hn::Set(TwinTag(), distance);
    return gathered(cells, hn::Sub(hn::Max(hn::Iota(TwinTag(), 0), steps), steps));
}

/// The highest of each cell, those before it and `carried`, which then becomes the highest of all.
HWY_INLINE Cells runningMaximum(Cells cells, Cells& carried) {
    const Cells twins = hn::Max(cells, hn::BitCast(CellTag(), hn::RotateRight<16>(hn::BitCast(TwinTag(), cells))));
    Cells before = hn::IfThenZeroElse(hn::FirstN(CellTag(), 2), earlier(twins, 1));
    for (std::uint32_t distance = 1; distance < cellLanes / 2; distance *= 2) {
        before = hn::Max(before, earlier(before, distance));
    }
    // The next vector waits for `carried`, so that is kept out of the longer chain.
    const Cells through = hn::Max(before, twins);
    const Cells highest = hn::Max(hn::OddEven(through, before), carried);
    carried = hn::Max(carried, gathered(through, hn::Set(TwinTag(), cellLanes / 2 - 1)));
    return highest;
}

/// Cell (i, j) holds the best score of i residues against j, plus i + j. A gap then costs only its opening, so the
/// best one into a cell comes from the highest cell of its row or column so far.
class GlobalTable {
public:
    GlobalTable(std::string_view first, std::string_view second)
        : first_(first), second_(second), width_((std::ssize(second) + cellLanes - 1) / cellLanes * cellLanes),
          stride_(cellLanes + width_),
          cells_(hwy::AllocateAligned<Cell>(stride_ * (rowsBefore + std::ssize(first) + 1))) {
        if (!cells_) {
            throw std::bad_alloc();
        }
    }

    HWY_NOINLINE void fill() {
        // The lowest cell has opened two gaps, and opening a third must not go below zero.
        const auto origin = static_cast<Cell>(3 * scoring_.gapOpen);
        const auto edge = static_cast<Cell>(origin - scoring_.gapOpen);
        const Cells open = hn::Set(CellTag(), static_cast<Cell>(scoring_.gapOpen));
        const Cells excess = hn::Set(CellTag(), Scoring::rise - 2 * Scoring::gapExtend);
        Cell* const highestAbove = row(-1);
        Cell* const intoLow = row(-2);
        Cell* const intoHigh = row(-3);
        writeIndexes(intoLow, intoHigh);
        row(0)[-1] = origin;
        std::fill_n(row(0), width_, edge);
        std::fill_n(highestAbove, width_, edge);
        for (Position down = 1; down <= std::ssize(first_); ++down) {
            const std::uint8_t* const scores = scoring_.raised[residueCode(first_[down - 1])].data();
            const Cells low = hn::BitCast(CellTag(), hn::LoadDup128(ByteTag(), scores));
            const Cells high = hn::BitCast(CellTag(), hn::LoadDup128(ByteTag(), scores + halfTable));
            const Cell* const aboveLeft = row(down - 1) - 1;
            Cell* const cells = row(down);
            cells[-1] = edge;
            Cells highestLeft = hn::Set(CellTag(), edge);
            for (Position at = 0, width = width_; at < width; at += cellLanes) {
                const Cells above = hn::Load(CellTag(), highestAbove + at);
                const Cells raised = hn::Or(hn::TableLookupBytesOr0(low, hn::Load(CellTag(), intoLow + at)),
                                            hn::TableLookupBytesOr0(high, hn::Load(CellTag(), intoHigh + at)));
                const Cells paired = hn::Add(hn::LoadU(CellTag(), aboveLeft + at), hn::Sub(raised, excess));
                Cells best = hn::Max(paired, hn::Sub(above, open));
                best = hn::Max(best, hn::SaturatedSub(runningMaximum(best, highestLeft), open));
                hn::Store(best, CellTag(), cells + at);
                hn::Store(hn::Max(above, best), CellTag(), highestAbove + at);
            }
        }
    }

    /// The table keeps scores alone, so each step back is found by asking which neighbour explains the score.
    [[nodiscard]] AlignmentPath traceBack() const {
        AlignmentPath path;
        Position down = std::ssize(first_);
        Position across = std::ssize(second_);
        while (down > 0 && across > 0) {
            const Cell* const cell = row(down) + across - 1;
            if (*cell == cell[-stride_ - 1] + 2 * Scoring::gapExtend +
                             scoring_(residueCode(first_[down - 1]), residueCode(second_[across - 1]))) {
                path.append(Column::both, 1);
                --down;
                --across;
            } else if (const Position vertical = longestGapInto(cell, stride_, down); vertical > 0) {
                path.append(Column::firstOnly, vertical);
                down -= vertical;
            } else {
                const Position horizontal = longestGapInto(cell, 1, across);
                path.append(Column::secondOnly, horizontal);
                across -= horizontal;
            }
        }
        path.append(Column::firstOnly, down);
        path.append(Column::secondOnly, across);
        path.reverse();
        return path;
    }

private:
    /// One row for the highest cells, and two for indexes.
    static constexpr Position rowsBefore = 3;
    static constexpr Cell halfTable = Scoring::codeCount / 2;

    /// From its column 1, which is aligned for vectors.
    [[nodiscard]] Cell* row(Position down) const { return cells_.get() + (rowsBefore + down) * stride_ + cellLanes; }

    /// A byte shuffle reads a table of 16, so each residue of `second` gets an index into either half of the scores.
    void writeIndexes(Cell* intoLow, Cell* intoHigh) const {
        constexpr Cell givesZero = 0x8080;
        constexpr Cell upperByteZero = 0x8000;
        for (Position at = 0; at < width_; ++at) {
            const Cell code = at < std::ssize(second_) ? residueCode(second_[at]) : 0;
            const auto index = static_cast<Cell>(upperByteZero | code % halfTable);
            intoLow[at] = code < halfTable ? index : givesZero;
            intoHigh[at] = code < halfTable ? givesZero : index;
        }
    }

    /// 0 if none explains the cell. All cells along a gap score at least as much as its end.
    [[nodiscard]] Position longestGapInto(const Cell* cell, Position step, Position room) const {
        Position longest = 0;
        for (Position length = 1; length <= room && cell[-length * step] >= *cell; ++length) {
            longest = cell[-length * step] == *cell + scoring_.gapOpen ? length : longest;
        }
        return longest;
    }

    const Scoring& scoring_ = proteinScoring();
    std::string_view first_;
    std::string_view second_;
    Position width_;
    Position stride_;
    hwy::AlignedFreeUniquePtr<Cell[]> cells_; // NOLINT(*-avoid-c-arrays)
};

AlignmentPath optimalPathHere(std::string_view first, std::string_view second) {
    GlobalTable table(first, second);
    table.fill();
    return table.traceBack();
}

} // namespace spliceglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spliceglass {

HWY_EXPORT(optimalPathHere);

AlignmentPath optimalPath(std::string_view first, std::string_view second) {
    return HWY_DYNAMIC_DISPATCH(optimalPathHere)(first, second);
}

} // namespace spliceglass
#endif
