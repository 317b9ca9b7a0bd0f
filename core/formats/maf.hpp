// Genome alignments in UCSC's multiple alignment format.
#pragma once

#include "core/sequence/genome_alignment.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>
#include <span>

namespace spliceglass {

/// The pairwise alignment of `target` with each other species, in order of appearance. Each block of the file is
/// an unscored chain of its own. Fails if the file's lengths or bases are not the target's.
[[nodiscard]] std::vector<GenomeAlignment> readMaf(const std::filesystem::path& path, const DnaSource& target,
                                                   const Job& job);

/// Pairwise blocks, whose rows are named "target.SEQUENCE" and "INFORMANT.SEQUENCE".
void writeMaf(std::ostream& out, const DnaSource& target, std::span<const GenomeAlignment* const> alignments);

} // namespace spliceglass
