// Random access to plain and bgzipped FASTA through samtools' kind of index.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <memory>

namespace spliceglass {

/// Uses the index beside the file if that is no older than it, and otherwise makes one in `cacheFolder`.
/// Null for what cannot be indexed: ordinary gzip, uneven lines, or no cache folder to write to.
[[nodiscard]] std::shared_ptr<const DnaSource>
openIndexedFasta(const std::filesystem::path& path, const std::filesystem::path& cacheFolder, const Job& job);

} // namespace spliceglass
