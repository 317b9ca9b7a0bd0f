#include "core/formats/protein_alignment_files.hpp"

#include "core/formats/fasta.hpp"
#include "core/support/version.hpp"

#include <ostream>

namespace spliceglass {

void writeAlignedFasta(std::ostream& out, std::span<const NamedRow> rows) {
    for (const NamedRow& row : rows) {
        writeFasta(out, row.name, row.letters);
    }
}

void writeClustal(std::ostream& out, std::span<const NamedRow> rows) {
    constexpr std::size_t blockWidth = 60;
    const std::size_t nameWidth =
        std::ranges::max(rows, {}, [](const NamedRow& row) { return row.name.size(); }).name.size() + 4;
    std::string marks = rows.front().letters;
    for (std::size_t column = 0; column < marks.size(); ++column) {
        marks[column] =
            std::ranges::all_of(rows, [&](const NamedRow& row) { return row.letters[column] == marks[column]; }) ? '*'
                                                                                                                 : ' ';
    }
    out << "CLUSTAL format alignment by Spliceglass " << version() << "\n\n";
    for (std::size_t first = 0; first < marks.size(); first += blockWidth) {
        out << '\n';
        for (const NamedRow& row : rows) {
            std::string name = row.name;
            std::ranges::replace_if(name, [](unsigned char letter) { return letter <= ' '; }, '_');
            name.resize(nameWidth, ' ');
            out << name << row.letters.substr(first, blockWidth) << '\n';
        }
        out << std::string(nameWidth, ' ') << marks.substr(first, blockWidth) << '\n';
    }
}

} // namespace spliceglass
