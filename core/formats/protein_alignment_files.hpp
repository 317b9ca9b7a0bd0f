// Aligned proteins in the two formats that Jalview and most other viewers open.
#pragma once

#include <iosfwd>
#include <span>
#include <string>

namespace spliceglass {

struct NamedRow {
    std::string name;
    std::string letters; ///< With "-" for gaps; all rows are equally long.
};

void writeAlignedFasta(std::ostream& out, std::span<const NamedRow> rows);
void writeClustal(std::ostream& out, std::span<const NamedRow> rows);

} // namespace spliceglass
