// Isoforms from an annotation and its genome. Their changes then follow from exon coordinates.
#pragma once

#include "core/formats/annotation.hpp"
#include "core/sequence/isoform.hpp"

namespace spliceglass {

/// Empty for a transcript that does not code. Changes follow from coordinates between those of the same `source`.
[[nodiscard]] Isoform isoformOf(const Transcript& transcript, const DnaSource& genome, const std::string& source);

/// Transcripts with a stop codon inside are left out, with a note. The species is that of Ensembl ids, or else the
/// name of the annotation's file.
void translateAnnotation(Annotation annotation, const DnaSource& genome, const Job& job,
                         const Sink<IsoformRecord>& sink);

} // namespace spliceglass
