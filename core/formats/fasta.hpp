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

void writeFasta(std::ostream& out, std::string_view header, std::string_view letters);

} // namespace spliceglass
