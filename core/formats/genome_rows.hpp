// Files whose rows start with a sequence and two positions, as BED's do.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

/// What does not parse, or lies off the sequence, is an error at the row's line.
struct GenomeRow {
    const InputFile& file;
    Locus sequence; ///< All of it.
    std::vector<std::string_view> fields;

    [[nodiscard]] Position number(std::size_t field) const;
    [[nodiscard]] double value(std::size_t field) const;
    /// Separated by commas.
    [[nodiscard]] std::vector<Position> numbers(std::size_t field) const;
    [[nodiscard]] Interval interval() const { return {number(1), number(2)}; }
    [[nodiscard]] Locus placed(Interval interval) const;
};

/// Visits the rows that lie on `genome`, and fails if there are none.
void readGenomeRows(InputFile& file, const DnaSource& genome, std::size_t fewestFields,
                    const std::function<void(const GenomeRow&)>& visit);

} // namespace spliceglass
