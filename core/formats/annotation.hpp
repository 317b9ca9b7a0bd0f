// Transcripts from and to files: GTF, GFF3, BED12 and genePred in; GTF, GFF3, BED12 and FASTA out.
#pragma once

#include "core/formats/provenance.hpp"
#include "core/sequence/transcript.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

struct Annotation {
    FilePlace file;
    /// Sorted by sequence and position, with different ids. Where the format has no genes, `geneId` is empty.
    std::vector<Transcript> transcripts{};
    std::unordered_map<std::string, Position> lengths{}; ///< Of the sequences for which the file gives one.
    std::shared_ptr<const DnaSource> dna{};              ///< What a GFF3 file holds after ##FASTA.
};

/// The format is told from the content. A file without any transcript gives none.
[[nodiscard]] Annotation readAnnotation(InputFile& file);
[[nodiscard]] Annotation readAnnotation(const std::filesystem::path& path, const Job& job);

/// What becomes of transcripts on sequences that the genome lacks.
enum class Unplaced : std::uint8_t { drop, keep };

/// The transcripts that lie on `genome`, under its names, with starts and stops checked against its bases.
/// Fails if none does, or if the annotation is evidently for another assembly.
[[nodiscard]] std::vector<Transcript> placeOn(const DnaSource& genome, Annotation annotation, const Job& job,
                                              Unplaced unplaced = Unplaced::drop);

/// For the transcripts whose file declares no other.
void setGeneticCode(std::vector<Transcript>& transcripts, std::size_t code);

/// Transcripts that have no gene, or only their own id for one, are grouped by overlap of their coding exons.
void inferGenes(std::vector<Transcript>& transcripts);

/// All three steps: read, placed on `genome`, and grouped into genes.
[[nodiscard]] std::vector<Transcript> readGenes(const std::filesystem::path& path, const DnaSource& genome,
                                                const Job& job);

enum class AnnotationFormat : std::uint8_t { gtf, gff3, bed, proteins, cds };

/// By the extension, which .gz may follow; nothing for one that names no format.
[[nodiscard]] std::optional<AnnotationFormat> annotationFormatOf(const std::filesystem::path& path);

struct DescribedTranscript {
    const Transcript* transcript;
    std::vector<Attribute> attributes{};
    std::vector<float> exonScores{}; ///< For the score column of its exons, in their order; may be empty.
};

[[nodiscard]] std::string fastaHeaderOf(const Transcript& transcript);

/// The two kinds of FASTA need `genome`, and leave out transcripts that do not code.
void writeAnnotation(std::ostream& out, AnnotationFormat format, std::span<const DescribedTranscript> transcripts,
                     const DnaSource* genome, const Provenance& provenance);

} // namespace spliceglass
