#include "core/formats/data_lines.hpp"

#include "core/support/text.hpp"

#include <algorithm>

namespace spliceglass {

bool holdsNoData(std::string_view trimmedLine) {
    const std::string_view word = trimmedLine.substr(0, trimmedLine.find_first_of(" \t"));
    return word.empty() || word.starts_with('#') || word == "track" || word == "browser";
}

std::optional<std::string_view> nextData(InputFile& file) {
    while (const auto line = file.nextLine()) {
        if (!holdsNoData(trimmed(*line))) {
            return trimmed(*line);
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> fieldsOf(std::string_view line) {
    std::vector<std::string_view> fields = line.find('\t') == std::string_view::npos ? words(line) : split(line, '\t');
    std::ranges::transform(fields, fields.begin(), trimmed);
    return fields;
}

std::vector<std::string_view> firstWordsIn(std::string_view start) {
    const std::vector<std::string_view> rows = lines(start);
    const auto first = std::ranges::find_if_not(rows, holdsNoData);
    return words(first == rows.end() ? "" : *first);
}

} // namespace spliceglass
