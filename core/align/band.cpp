#include "core/align/band.hpp"

#include <algorithm>
#include <bit>

// Vectors are kept in arrays, which those without a fixed size cannot be. The scalar target has a single lane.
#define HWY_DISABLED_TARGETS (HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_BROKEN_EMU128 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/band.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spliceglass::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint8_t, 64>;
using WordTag = hn::Repartition<std::uint32_t, Tag>;
using Bytes = hn::Vec<Tag>;
constexpr auto lanes = static_cast<Position>(hn::MaxLanes(Tag()));
/// Bytes move cheaply only within a block.
constexpr Position blockSize = 16;
constexpr Position blocks = lanes / blockSize;

HWY_INLINE Bytes all(Position value) {
    return hn::Set(Tag(), static_cast<std::uint8_t>(value));
}

/// Each block gets the one that is `distance` further on, around the end.
HWY_INLINE Bytes rotatedByBlocks(Bytes bytes, Position distance) {
    const auto words = hn::And(hn::Iota(WordTag(), static_cast<std::uint32_t>((blocks + distance) * blockSize / 4)),
                               hn::Set(WordTag(), lanes / 4 - 1));
    return hn::BitCast(Tag(),
                       hn::TableLookupLanes(hn::BitCast(WordTag(), bytes), hn::IndicesFromVec(WordTag(), words)));
}

HWY_INLINE Bytes runningMaximumInBlocks(Bytes bytes) {
    bytes = hn::Max(bytes, hn::ShiftLeftBytes<1>(Tag(), bytes));
    bytes = hn::Max(bytes, hn::ShiftLeftBytes<2>(Tag(), bytes));
    bytes = hn::Max(bytes, hn::ShiftLeftBytes<4>(Tag(), bytes));
    return hn::Max(bytes, hn::ShiftLeftBytes<8>(Tag(), bytes));
}

HWY_INLINE Bytes lastOfEachBlock(Bytes bytes) {
    return hn::TableLookupBytes(bytes, all(blockSize - 1));
}

HWY_INLINE std::uint64_t bitsOf(hn::Mask<Tag> mask) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), mask, bytes.data());
    return std::bit_cast<std::uint64_t>(bytes);
}

/// In every lane.
HWY_INLINE Bytes highest(Bytes bytes) {
    bytes = lastOfEachBlock(runningMaximumInBlocks(bytes));
    for (Position distance = 1; distance < blocks; distance *= 2) {
        bytes = hn::Max(bytes, rotatedByBlocks(bytes, distance));
    }
    return bytes;
}

/// Each gap letter costs 1, so the best horizontal gap into a cell is a running maximum of scores plus their lanes.
struct GapCosts {
    Bytes open;
    Bytes ramp = hn::And(hn::Iota(Tag(), 0), all(blockSize - 1));
    Bytes rampAndOpen = hn::Add(ramp, open);
    Bytes fromLastVector = hn::Add(hn::Sub(hn::Iota(Tag(), 0), ramp), all(blockSize));
    std::array<Bytes, blocks> fromEarlierBlock{};

    HWY_INLINE explicit GapCosts(const Scoring& scoring) : open(all(scoring.gapOpen)) {
        for (Position distance = 1; distance < blocks; ++distance) {
            fromEarlierBlock[distance] =
                hn::IfThenElse(hn::FirstN(Tag(), distance * blockSize), all(255), all(distance * blockSize));
        }
    }
};

HWY_INLINE void copyLetters(Codes& into, Position offset, const Ray& ray, Interval wanted) {
    if (std::ssize(into) < offset + wanted.end) {
        into.resize(2 * (offset + wanted.end));
    }
    std::uint8_t* HWY_RESTRICT to = into.data() + offset;
    const std::uint8_t* HWY_RESTRICT from = ray.codes;
    const Position origin = ray.origin;
    const Position end = std::clamp(ray.length, wanted.begin, wanted.end);
    if (ray.step > 0) {
        std::copy_n(from + origin + std::min(wanted.begin, ray.length), end - wanted.begin, to + wanted.begin);
    } else {
        for (Position index = wanted.begin; index < end; ++index) {
            to[index] = from[origin - index];
        }
    }
    std::fill(to + end, to + wanted.end, Scoring::fence);
}

/// One chunk of a band while it is being filled.
template <Position Width>
class ChunkFiller {
public:
    HWY_INLINE void begin(Band& band) {
        constexpr Position lettersAtOnce = 256;
        const Band::Chunk last = band.chunks.back();
        const Band::Chunk chunk{last.firstDiagonal + band.move, band.excursion.floorUnder(band.bestScore)};
        const Position row = (std::ssize(band.chunks) - 1) * Band::chunkRows;
        band.chunks.push_back(chunk);
        const std::size_t linesNeeded = band.chunks.size() * Band::chunkRows * Width / sizeof(Band::Line);
        if (band.lines.size() < linesNeeded) {
            band.lines.resize(2 * linesNeeded);
        }
        if (band.copiedDown < row + Band::chunkRows) {
            copyLetters(band.down, 0, band.excursion.down, {band.copiedDown, band.copiedDown + lettersAtOnce});
            band.copiedDown += lettersAtOnce;
        }
        if (band.copiedAcross < row + Band::chunkRows + chunk.firstDiagonal + Width) {
            copyLetters(band.across, Band::margin, band.excursion.across,
                        {band.copiedAcross, band.copiedAcross + lettersAtOnce});
            band.copiedAcross += lettersAtOnce;
        }
        cells_ = band.cells() + (row + Band::chunkRows) * Width;
        down_ = band.down.data() + row;
        across_ = band.across.data() + Band::margin + row + chunk.firstDiagonal;
        const Bytes lowering = all(chunk.floor - last.floor);
        for (Position part = 0; part < parts; ++part) {
            const Position from = Band::widest + band.move + part * lanes;
            scores_[part] = hn::SaturatedSub(hn::LoadU(Tag(), band.lastRow.data() + from), lowering);
            gaps_[part] = hn::SaturatedSub(hn::LoadU(Tag(), band.lastGaps.data() + from), lowering);
            best_[part] = hn::Zero(Tag());
        }
    }

    /// The cells of a row without its horizontal gaps.
    HWY_INLINE void descend(Position row, const Scoring& scoring, const GapCosts& costs) {
        const std::uint8_t* const table = scoring.raised[down_[row]].data();
        const Bytes lowScores = hn::LoadDup128(Tag(), table);
        const Bytes highScores = hn::LoadDup128(Tag(), table + blockSize);
        // A vertical gap comes from the next diagonal.
        Bytes later = hn::Zero(Tag());
#pragma GCC unroll 8
        for (Position part = parts - 1; part >= 0; --part) {
            const Bytes leaving =
                hn::SaturatedSub(hn::Max(hn::SaturatedSub(scores_[part], costs.open), gaps_[part]), all(1));
            const Bytes rotated = rotatedByBlocks(leaving, 1);
            gaps_[part] = hn::CombineShiftRightBytes<1>(
                Tag(), hn::IfThenElse(hn::FirstN(Tag(), lanes - blockSize), rotated, later), leaving);
            later = rotated;

            const Bytes codes = hn::LoadU(Tag(), across_ + row + part * lanes);
            const Bytes index = hn::And(codes, all(blockSize - 1));
            const Bytes pair = hn::IfThenElse(hn::Eq(codes, index), hn::TableLookupBytes(lowScores, index),
                                              hn::TableLookupBytes(highScores, index));
            const Bytes diagonal = hn::SaturatedSub(hn::Add(scores_[part], pair), all(Scoring::rise));
            scores_[part] = hn::Max(hn::IfThenElseZero(hn::Ne(scores_[part], hn::Zero(Tag())), diagonal), gaps_[part]);
            best_[part] = hn::Max(best_[part], scores_[part]);
            horizontal_[part] = hn::Add(scores_[part], costs.ramp);
        }
    }

    template <int Distance>
    HWY_INLINE void carryWithinBlocks() {
#pragma GCC unroll 8
        for (Bytes& part : horizontal_) {
            part = hn::Max(part, hn::ShiftLeftBytes<Distance>(Tag(), part));
        }
    }

    HWY_INLINE void finishRow(Position row, const GapCosts& costs) {
        Bytes entering = hn::Zero(Tag());
#pragma GCC unroll 8
        for (Position part = 0; part < parts; ++part) {
            Bytes horizontal = horizontal_[part];
            const Bytes blockEnds = lastOfEachBlock(horizontal);
#pragma GCC unroll 4
            for (Position distance = 1; distance < blocks; ++distance) {
                horizontal = hn::Max(horizontal, hn::SaturatedSub(rotatedByBlocks(blockEnds, -distance),
                                                                  costs.fromEarlierBlock[distance]));
            }
            if (part > 0) {
                horizontal = hn::Max(horizontal, hn::SaturatedSub(entering, costs.fromLastVector));
            }
            const auto lastWord = hn::IndicesFromVec(WordTag(), hn::Set(WordTag(), lanes / 4 - 1));
            entering =
                lastOfEachBlock(hn::BitCast(Tag(), hn::TableLookupLanes(hn::BitCast(WordTag(), horizontal), lastWord)));
            scores_[part] = hn::Max(scores_[part], hn::SaturatedSub(horizontal, costs.rampAndOpen));
            hn::Store(scores_[part], Tag(), cells_ + row * Width + part * lanes);
        }
    }

    HWY_INLINE void end(Band& band) const {
        Bytes top = hn::Zero(Tag());
        Interval alive{Width, 0};
        for (Position part = 0; part < parts; ++part) {
            hn::Store(scores_[part], Tag(), band.lastRow.data() + Band::widest + part * lanes);
            hn::Store(gaps_[part], Tag(), band.lastGaps.data() + Band::widest + part * lanes);
            top = hn::Max(top, best_[part]);
            const std::uint64_t bits = bitsOf(hn::Ne(scores_[part], hn::Zero(Tag())));
            alive.begin = std::min(alive.begin, bits == 0 ? Width : part * lanes + std::countr_zero(bits));
            alive.end = bits == 0 ? alive.end : part * lanes + 64 - std::countl_zero(bits);
        }
        top = highest(top);
        Position centre = alive.middle();
        if (alive.length() == Width) {
            // Some cells must be lost. Go only halfway to the best one, which may be there by chance.
            for (Position part = parts - 1; part >= 0; --part) {
                const Position lane = hn::FindFirstTrue(Tag(), hn::Eq(best_[part], top));
                centre = lane < 0 ? centre : (part * lanes + lane + Width / 2) / 2;
            }
        }
        band.move = static_cast<std::int32_t>(centre - Width / 2);
        const std::int32_t gain = hn::GetLane(top) + band.chunks.back().floor - band.bestScore;
        const Position filled = std::ssize(band.chunks) - 1;

        band.acrossRead =
            std::max(band.acrossRead, filled * Band::chunkRows + band.chunks.back().firstDiagonal + Width);
        band.bestChunk = gain > 0 ? filled : band.bestChunk;
        band.bestScore += std::max(0, gain);
        band.finished = alive.end == 0 || filled * Band::chunkRows >= band.excursion.down.length;
    }

private:
    static constexpr Position parts = Width / lanes;

    std::array<Bytes, parts> scores_;
    std::array<Bytes, parts> gaps_;
    std::array<Bytes, parts> best_;
    std::array<Bytes, parts> horizontal_;
    std::uint8_t* cells_;
    const std::uint8_t* down_;
    const std::uint8_t* across_;
};

template <BandWidth Width, std::size_t... Index>
HWY_NOINLINE void advanceInStep(std::span<Band* const> bands, const Scoring& scoring,
                                std::index_sequence<Index...> /*indexes*/) {
    const GapCosts costs(scoring);
    while (!(bands[Index]->finished || ...)) {
        std::array<ChunkFiller<static_cast<Position>(Width)>, sizeof...(Index)> fillers;
        (fillers[Index].begin(*bands[Index]), ...);
#pragma GCC unroll 1
        for (Position row = 0; row < Band::chunkRows; ++row) {
            (fillers[Index].descend(row, scoring, costs), ...);
            (fillers[Index].template carryWithinBlocks<1>(), ...);
            (fillers[Index].template carryWithinBlocks<2>(), ...);
            (fillers[Index].template carryWithinBlocks<4>(), ...);
            (fillers[Index].template carryWithinBlocks<8>(), ...);
            (fillers[Index].finishRow(row, costs), ...);
        }
        (fillers[Index].end(*bands[Index]), ...);
    }
}

template <BandWidth Width, std::size_t Count = bandsInStep(Width)>
void advanceMost(std::span<Band* const> bands, const Scoring& scoring) {
    if (bands.size() >= Count) {
        advanceInStep<Width>(bands, scoring, std::make_index_sequence<Count>());
    } else if constexpr (Count > 1) {
        advanceMost<Width, Count / 2>(bands, scoring);
    }
}

void advance(std::span<Band* const> bands, const Scoring& scoring) {
    if (bands.front()->excursion.width == BandWidth::narrow) {
        advanceMost<BandWidth::narrow>(bands, scoring);
    } else {
        advanceMost<BandWidth::wide>(bands, scoring);
    }
}

} // namespace spliceglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spliceglass {

HWY_EXPORT(advance);

void Band::start(const Excursion& next, const Scoring& scoring) {
    excursion = next;
    const Position middle = width() / 2;
    const std::int32_t level = -next.floorUnder(0);
    chunks.assign(1, {static_cast<std::int32_t>(-middle), -level});
    std::fill_n(lastRow.begin() + widest, widest, 0);
    std::fill_n(lastGaps.begin() + widest, widest, 0);
    std::uint8_t* const origin = lastRow.data() + widest + middle;
    const std::int32_t opened = level - scoring.gapOpen;
    for (std::int32_t column = 0; column < std::min<Position>(middle, opened); ++column) {
        origin[column] = static_cast<std::uint8_t>(opened - column);
    }
    *origin = static_cast<std::uint8_t>(level);
    std::copy_n(lastRow.begin() + widest, width(), cells() + (chunkRows - 1) * width());
    acrossRead = 1;
    copiedDown = copiedAcross = bestChunk = bestScore = move = 0;
    finished = next.down.length == 0 || next.across.length == 0;
}

void advanceBands(std::span<Band* const> bands, const Scoring& scoring) {
    HWY_DYNAMIC_DISPATCH(advance)(bands, scoring);
}

} // namespace spliceglass
#endif
