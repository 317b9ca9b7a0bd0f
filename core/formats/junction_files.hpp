// RNA-seq junctions from STAR's SJ.out.tab and from BED.
#pragma once

#include "core/sequence/junction.hpp"
#include "core/support/job.hpp"

#include <filesystem>

namespace spliceglass {

[[nodiscard]] bool startsAsStarJunctions(std::string_view start);

/// A row of BED is an intron, or, with blocks as TopHat and regtools write it, the gaps between them; its score is the
/// number of reads. Fails if most junctions lack splice sites in `genome`.
[[nodiscard]] std::vector<Junction> readJunctions(const std::filesystem::path& path, const DnaSource& genome,
                                                  const Job& job);

} // namespace spliceglass
