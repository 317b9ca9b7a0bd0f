// Opens DNA in any supported format.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <memory>

namespace spliceglass {

/// FASTA, 2bit, or the end of a GFF3 file. Large files are not read whole where an index can spare that; indexes
/// that we make go into `cacheFolder`, unless that is empty.
[[nodiscard]] std::shared_ptr<const DnaSource> openDna(const std::filesystem::path& path,
                                                       const std::filesystem::path& cacheFolder, const Job& job);

} // namespace spliceglass
