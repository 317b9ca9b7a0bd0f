#include "core/formats/table.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/input_file.hpp"
#include "core/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <ranges>

namespace spliceglass {
namespace {

constexpr std::string_view formulaStarts = "=+-@";
constexpr std::ptrdiff_t mostHeadings = 4;

/// Without surrounding space, which copying from a web page makes non-breaking, and without our own guard.
std::string cleaned(std::string cell) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    for (std::size_t at = cell.find(noBreakSpace); at != std::string::npos; at = cell.find(noBreakSpace, at)) {
        cell.replace(at, noBreakSpace.size(), " ");
    }
    const std::string_view text = trimmed(cell);
    const bool guarded = text.size() > 1 && text[0] == '\'' && formulaStarts.find(text[1]) != std::string_view::npos;
    return std::string(text.substr(guarded ? 1 : 0));
}

char separatorOf(std::string_view line) {
    std::string unquoted;
    const std::vector<std::string_view> parts = split(line, '"');
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        unquoted += parts[index];
    }
    for (const char separator : {'\t', ';', ','}) {
        if (unquoted.find(separator) != std::string::npos) {
            return separator;
        }
    }
    return ' ';
}

/// The cells of the row that starts with `line`. A quoted cell may go on over further lines.
std::vector<std::string> cellsOf(std::string_view line, InputFile& file) {
    const char separator = separatorOf(line);
    const FilePlace start = file.place();
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t at = 0; at < line.size() || quoted; ++at) {
        while (at == line.size()) {
            const auto next = file.nextLine();
            if (!next) {
                throw Error(msg::openQuote, start);
            }
            cells.back() += '\n';
            line = *next;
            at = 0;
        }
        if (quoted && line.substr(at).starts_with("\"\"")) {
            cells.back() += line[at++];
        } else if (line[at] == '"' && (quoted || trimmed(cells.back()).empty())) {
            quoted = !quoted;
        } else if (line[at] == separator && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += line[at];
        }
    }
    std::ranges::transform(cells, cells.begin(), cleaned);
    if (separator == ' ') {
        std::erase(cells, "");
    }
    return cells;
}

/// "Query A", "query_a" and "#QUERY-A" name the same column.
bool isSameName(std::string_view one, std::string_view other) {
    constexpr auto significant =
        std::views::filter([](char letter) { return isUpper(toUpper(letter)) || isDigit(letter); });
    return std::ranges::equal(one | significant, other | significant, {}, toUpper, toUpper);
}

void dropHeadings(std::vector<TableRow>& rows, const TableColumns& columns, const Job& job) {
    const auto last = rows.begin() + std::min(std::ssize(rows), mostHeadings + 1);
    const auto data = std::find_if(rows.begin(), last, [&](const TableRow& row) {
        return !columns.isKnown || std::ranges::any_of(row.cells, columns.isKnown);
    });
    if (data != last && data != rows.begin()) {
        job.note({msg::headingsSkipped, data->place.label(), excerpt(rows.front().cells.front())});
        rows.erase(rows.begin(), data);
    }
}

/// Where each column stands. Takes the header, and what is above it, out of `rows`.
std::vector<std::size_t> locateColumns(std::vector<TableRow>& rows, const TableColumns& columns, const Job& job) {
    const auto has = [](const TableRow& row, std::string_view name) { return columnOf(row, name) < row.cells.size(); };
    const auto header = std::ranges::find_if(rows, [&](const TableRow& row) {
        return std::ranges::count_if(columns.required, [&](std::string_view name) { return has(row, name); }) * 2 >=
               std::ssize(columns.required);
    });
    std::vector<std::size_t> places;
    if (header == rows.end()) {
        dropHeadings(rows, columns, job);
        const std::size_t width = rows.empty() ? 0 : std::ranges::max(rows, {}, [](const TableRow& row) {
                                                         return row.cells.size();
                                                     }).cells.size();
        for (std::size_t column = 0; column < width && places.size() < columns.required.size(); ++column) {
            if (std::ranges::any_of(rows, [&](const TableRow& row) {
                    return column < row.cells.size() && !row.cells[column].empty();
                })) {
                places.push_back(column);
            }
        }
        places.resize(columns.required.size() + columns.optional.size(), std::string::npos);
        return places;
    }
    for (const std::string_view name : columns.required) {
        if (!has(*header, name)) {
            throw Error({msg::missingColumn, name, columns.requiredNames()}, header->place);
        }
        places.push_back(columnOf(*header, name));
    }
    for (const std::string_view name : columns.optional) {
        places.push_back(has(*header, name) ? columnOf(*header, name) : std::string::npos);
    }
    const std::vector<std::string> names = header->cells;
    rows.erase(rows.begin(), header + 1);
    // Tables joined end to end repeat their header.
    std::erase_if(rows, [&](const TableRow& row) { return row.cells == names; });
    return places;
}

} // namespace

std::size_t columnOf(const TableRow& header, std::string_view name) {
    return std::ranges::find_if(header.cells, [&](const std::string& cell) { return isSameName(cell, name); }) -
           header.cells.begin();
}

std::vector<TableRow> readRows(InputFile& file) {
    std::vector<TableRow> rows;
    while (const auto line = file.nextLine()) {
        TableRow row{{}, file.place()};
        if (line->starts_with("sep=") || line->starts_with("```")) {
            continue;
        }
        row.cells = cellsOf(*line, file);
        if (!std::ranges::all_of(row.cells, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

bool startsAsTable(std::string_view start) {
    std::ptrdiff_t read = 0;
    for (const std::string_view line : lines(start)) {
        if (separatorOf(line) != ' ') {
            return true;
        }
        if (++read > mostHeadings) {
            break;
        }
    }
    return false;
}

std::vector<TableRow> readTable(const std::filesystem::path& path, const TableColumns& columns, const Job& job) {
    InputFile file(path, job);
    return readTable(file, columns);
}

std::vector<TableRow> readTable(InputFile& file, const TableColumns& columns) {
    std::vector<TableRow> rows = readRows(file);
    std::erase_if(rows, [&](const TableRow& row) {
        return row.cells.front().starts_with('#') && columnOf(row, columns.required.front()) == row.cells.size();
    });
    const std::vector<std::size_t> places = locateColumns(rows, columns, file.job());
    if (rows.empty()) {
        throw Error(msg::emptyFile, file.wholeFile());
    }
    for (TableRow& row : rows) {
        std::vector<std::string> cells;
        for (const std::size_t place : places) {
            cells.push_back(place < row.cells.size() ? row.cells[place] : "");
            if (cells.back().empty() && cells.size() <= columns.required.size()) {
                throw Error({msg::missingCell, columns.required[cells.size() - 1], columns.requiredNames()}, row.place);
            }
        }
        row.cells = std::move(cells);
    }
    return rows;
}

std::string TableColumns::requiredNames() const {
    return fmt::format("{}", fmt::join(required, ", "));
}

std::string tableCell(std::string_view text) {
    text = trimmed(text);
    const bool formula =
        text.size() > 1 && formulaStarts.find(text[0]) != std::string_view::npos && !parseNumber<double>(text);
    std::string cell = formula ? "'" : "";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell.find_first_of("\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

void writeTableRow(std::ostream& out, std::span<const std::string> cells) {
    for (const std::string& cell : cells) {
        out << tableCell(cell) << (&cell == &cells.back() ? '\n' : '\t');
    }
}

} // namespace spliceglass
