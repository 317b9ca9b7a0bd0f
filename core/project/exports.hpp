// A curator's work, in the files that other programs read.
#pragma once

#include "core/project/records.hpp"

namespace spliceglass::project {

/// The signature of every export. `name` is that of the file, and picks the format.
using Export = void (*)(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated);

/// JSON for .json, and otherwise a table.
void writeVerdicts(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated);

/// For `events train`. Pairs are left out whose sequences changed, whose verdicts conflict, or that match only in part.
void writeTrainingPairs(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated);

/// The CC and FT lines of UniProt's flat files for .txt and .dat, and otherwise a table.
void writeTransfers(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated);

/// GTF, GFF3, BED12 or proteins.
void writeAcceptedTranscripts(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated);

} // namespace spliceglass::project
