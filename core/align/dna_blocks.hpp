// From segments of DNA to blocks of a genome alignment, for both stages of the aligner.
#pragma once

#include "core/align/dna_seeds.hpp"
#include "core/sequence/genome_alignment.hpp"

namespace spliceglass {

[[nodiscard]] std::vector<LocalAlignment> extendAbove(std::int32_t threshold, const SeedableDna& target,
                                                      const SeedableDna& informant, std::vector<Segment> segments,
                                                      const Job& job);

/// `block` was found in `letters` of the informant, and is moved by the offsets to where it lies in the genomes.
[[nodiscard]] AlignedBlock placed(LocalAlignment block, std::string_view letters, Position targetOffset,
                                  Position informantOffset);

} // namespace spliceglass
