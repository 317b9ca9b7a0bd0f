// Tables: read as people save them from a spreadsheet, and written as tab-separated text.
#pragma once

#include "core/support/input_file.hpp"

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

namespace spliceglass {

struct TableRow {
    std::vector<std::string> cells; ///< One for each column that was asked for; empty where the file has none.
    FilePlace place;
};

struct TableColumns {
    std::vector<std::string_view> required;
    std::vector<std::string_view> optional{};
    /// Knows the first column's values. Rows above the first that it knows are a title or a header in other words.
    std::function<bool(std::string_view)> isKnown{};

    [[nodiscard]] std::string requiredNames() const;
};

/// Cells are separated by tabs, commas, semicolons or spaces. With a header, columns are found by name and whatever
/// stands above it is a title. Without one, the required columns come first, and the optional ones are not read.
[[nodiscard]] std::vector<TableRow> readTable(const std::filesystem::path& path, const TableColumns& columns,
                                              const Job& job);

[[nodiscard]] std::vector<TableRow> readTable(InputFile& file, const TableColumns& columns);

/// Every row that holds anything, with all its cells.
[[nodiscard]] std::vector<TableRow> readRows(InputFile& file);
/// Whatever its case and punctuation; the number of cells if there is none of that name.
[[nodiscard]] std::size_t columnOf(const TableRow& header, std::string_view name);

/// Text stays text in a spreadsheet: it never splits a cell or starts a formula.
[[nodiscard]] std::string tableCell(std::string_view text);

void writeTableRow(std::ostream& out, std::span<const std::string> cells);

inline void writeTableRow(std::ostream& out, std::initializer_list<std::string> cells) {
    writeTableRow(out, std::span(cells.begin(), cells.size()));
}

/// Whether a file's first lines, which may be a title, lead to a row of cells.
[[nodiscard]] bool startsAsTable(std::string_view start);

} // namespace spliceglass
