// The dynamic programming of gapped extension, sixteen cells at a time.
#pragma once

#include "core/align/extension.hpp"

namespace spliceglass {

/// The letters that lead away from a point, forwards or backwards.
struct Ray {
    const std::uint8_t* codes;
    Position origin; ///< Of the first letter.
    Position step;   ///< 1 or -1.
    Position length;

    [[nodiscard]] std::uint8_t operator[](Position index) const { return codes[origin + index * step]; }
};

/// Cell (i, j) holds the best score of the first i letters of one ray against the first j of the other.
/// Only cells within the drop-off of the best score so far are kept, each as a byte above its row's floor.
struct DropOffTable {
    static constexpr Position blockWidth = 16;

    struct Row {
        std::size_t offset; ///< Into `cells`.
        Interval columns;   ///< Whole blocks.
        std::int32_t floor;
    };

    std::vector<Row> rows;
    Codes cells; ///< 0 is a cell that was dropped.
    Position bestRow = 0;
    std::int32_t bestScore = 0;

    // Working space, kept so that its memory is used again.
    Codes verticalGaps;
    Codes columnLetters;

    [[nodiscard]] bool holds(Position row, Position column, std::int32_t score) const {
        const Row& stored = rows[row];
        return stored.columns.contains(column) && score > stored.floor &&
               cells[stored.offset + (column - stored.columns.begin)] == score - stored.floor;
    }
};

void fillDropOffTable(DropOffTable& table, const Ray& down, const Ray& across, const ExtensionRules& rules);

} // namespace spliceglass
