// Genome alignments from other programs' files, and ours as MAF.
#pragma once

#include "core/formats/provenance.hpp"
#include "core/sequence/genome_alignment.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <span>

namespace spliceglass {

/// The pairwise alignment of `target` with each other species of a MAF, axt, chain or PAF file, in order of
/// appearance and still unscored. The target may be either side. Chains, and PAF with only `cg`, hold no bases and
/// need `informant`. Fails if the file's lengths or bases are not the target's.
[[nodiscard]] std::vector<GenomeAlignment> readAlignments(const std::filesystem::path& path, const DnaSource& target,
                                                          const DnaSource* informant, const Job& job);

/// Pairwise blocks, whose rows are named "target.SEQUENCE" and "INFORMANT.SEQUENCE".
void writeMaf(std::ostream& out, const DnaSource& target, std::span<const GenomeAlignment* const> alignments,
              const Provenance& provenance);

} // namespace spliceglass
