// Places on a genome as people type and read them: "chr16:1,001-2,000", counted from 1.
#pragma once

#include "core/sequence/dna_source.hpp"

namespace spliceglass {

/// Takes "NAME", "NAME:POSITION" and "NAME:FIRST-LAST"; an end past the sequence's is cut back.
[[nodiscard]] Locus parseLocus(std::string_view text, const DnaSource& genome);

[[nodiscard]] std::string labelOf(Locus locus, const DnaSource& genome);

/// Without separators of thousands, for ids and for tables that programs read.
[[nodiscard]] std::string plainLabelOf(std::string_view sequence, Interval interval);

} // namespace spliceglass
