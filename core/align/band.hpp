// The dynamic programming of gapped extension, in a band of diagonals that follows the best score.
#pragma once

#include "core/align/scoring.hpp"
#include "core/sequence/interval.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace spliceglass {

/// The letters that lead away from a point, forwards or backwards.
struct Ray {
    const std::uint8_t* codes = nullptr;
    Position origin = 0; ///< Of the first letter.
    Position step = 1;   ///< 1 or -1.
    Position length = 0;
};

/// The number of diagonals. A gap of half as many letters leaves the band.
enum class BandWidth : std::uint8_t { narrow = 64, wide = 128 };

/// One side of an extension.
struct Excursion {
    Ray down;
    Ray across;
    BandWidth width = BandWidth::narrow;
    /// A cell is dropped when it is further below the best score than `credit` plus that score, within these bounds.
    std::int32_t credit = 0;
    std::int32_t leastDropOff = 0;
    std::int32_t dropOff = 0;

    [[nodiscard]] std::int32_t floorUnder(std::int32_t bestScore) const {
        return bestScore - std::clamp(credit + bestScore, leastDropOff, dropOff) - 1;
    }
};

/// Cell (i, j) holds the best score of the first i letters of one ray against the first j of the other, as a byte
/// above the floor of its chunk of rows. 0 is a cell that was dropped. The memory is used again by the next excursion.
struct Band {
    static constexpr Position chunkRows = 8;
    static constexpr Position widest = static_cast<Position>(BandWidth::wide);
    /// Fences before the first letter of `across`.
    static constexpr Position margin = widest + 2 * chunkRows;

    struct Chunk {
        std::int32_t firstDiagonal; ///< A diagonal is j - i.
        std::int32_t floor;
    };
    struct alignas(64) Line {
        std::array<std::uint8_t, 64> bytes;
    };

    /// The latest row and its vertical gaps, between zeros, so that reading them further along moves the band.
    alignas(64) std::array<std::uint8_t, 3 * widest> lastRow{};
    alignas(64) std::array<std::uint8_t, 3 * widest> lastGaps{};

    Excursion excursion;
    std::vector<Chunk> chunks; ///< The first ends with row 0.
    std::vector<Line> lines = std::vector<Line>(chunkRows * widest / sizeof(Line));
    Codes down;
    Codes across = Codes(margin, Scoring::fence);
    Position copiedDown = 0;
    Position copiedAcross = 0;
    Position acrossRead = 0; ///< The letters that the band has reached.

    std::int32_t bestScore = 0;
    Position bestChunk = 0;
    std::int32_t move = 0; ///< Of the next chunk, in diagonals.
    bool finished = true;

    void start(const Excursion& next, const Scoring& scoring);

    [[nodiscard]] Position width() const { return static_cast<Position>(excursion.width); }
    [[nodiscard]] const std::uint8_t* cells() const { return lines.front().bytes.data(); }
    [[nodiscard]] std::uint8_t* cells() { return lines.front().bytes.data(); }
};

/// A row waits for the one above it, so several bands in step keep the processor busier than one.
[[nodiscard]] constexpr std::size_t bandsInStep(BandWidth width) {
    return width == BandWidth::narrow ? 4 : 2;
}

/// Fills bands of one width until one of them is finished.
void advanceBands(std::span<Band* const> bands, const Scoring& scoring);

} // namespace spliceglass
