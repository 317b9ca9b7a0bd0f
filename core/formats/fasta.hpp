// FASTA files of proteins and of DNA.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/sequence/isoform.hpp"
#include "core/support/input_file.hpp"

#include <iosfwd>

namespace spliceglass {

/// Whether FASTA text holds bases and not residues, judged by its first records.
[[nodiscard]] bool looksLikeDna(std::string_view fasta);

void readProteinFasta(InputFile& file, const Sink<IsoformRecord>& sink);

/// A protein as someone pasted it: with or without a header, numbers and spaces.
[[nodiscard]] Isoform parseProtein(std::string_view text, std::string_view idIfNoHeader);

[[nodiscard]] std::shared_ptr<const DnaSource> readDnaFasta(InputFile& file);

/// A line of DNA as we keep it; nothing if it has a letter that is no base.
[[nodiscard]] std::optional<std::string> basesOf(std::string_view line);
/// Some databases write all DNA in lower case, which then marks no repeats.
[[nodiscard]] bool hasUpperCaseBase(std::string_view letters);

void writeFasta(std::ostream& out, std::string_view header, std::string_view letters);

} // namespace spliceglass
