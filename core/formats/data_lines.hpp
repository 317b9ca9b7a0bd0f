// The lines of the genome browsers' formats, among which stand comments and settings.
#pragma once

#include "core/support/input_file.hpp"

#include <vector>

namespace spliceglass {

/// Whether a line is blank, a comment, or one of UCSC's track and browser lines.
[[nodiscard]] bool holdsNoData(std::string_view trimmedLine);

/// The next line that holds data, trimmed.
[[nodiscard]] std::optional<std::string_view> nextData(InputFile& file);

/// Trimmed, between tabs or else between spaces.
[[nodiscard]] std::vector<std::string_view> fieldsOf(std::string_view line);

/// The words of the first line that holds data; none without one.
[[nodiscard]] std::vector<std::string_view> firstWordsIn(std::string_view start);

} // namespace spliceglass
