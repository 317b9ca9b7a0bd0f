// Places a list's events on the target, and checks that it is the assembly that they were found on.
#pragma once

#include "core/formats/exon_lists.hpp"
#include "core/sequence/dna_source.hpp"

namespace spliceglass::discovery {

/// The own bases of each event; nothing for one that is unsupported or off `genome`. Fails if few splice sites fit.
[[nodiscard]] std::vector<std::optional<Locus>> placeList(const ExonList& list, const DnaSource& genome,
                                                          const Job& job);

} // namespace spliceglass::discovery
