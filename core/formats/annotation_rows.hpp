// What the readers of annotation formats share.
#pragma once

#include "core/formats/annotation.hpp"
#include "core/formats/data_lines.hpp"

namespace spliceglass {

enum class AnnotationSyntax : std::uint8_t { gtf, gff3, bed, genePred };

/// Nothing if the text is none of them.
[[nodiscard]] std::optional<AnnotationSyntax> annotationSyntaxOf(std::string_view start);

/// Nothing for anything but "+" and "-".
[[nodiscard]] std::optional<Strand> strandIn(std::string_view field);
/// The same, but only "." and "?" may stand for none.
[[nodiscard]] std::optional<Strand> parseStrand(std::string_view field, const InputFile& file);

[[nodiscard]] std::uint8_t parseGeneticCode(std::string_view field, const InputFile& file);

/// A row of GTF or GFF3.
struct FeatureRow {
    std::string_view sequence;
    std::string_view type;
    Interval interval;
    std::optional<Strand> strand;
    std::uint8_t phase = 0;
    std::string_view attributes;

    FeatureRow(std::string_view line, const InputFile& file);

    /// Whether it is an exon, a CDS, a UTR or a codon.
    [[nodiscard]] bool isPart() const;
};

/// Collects the rows of one transcript, in any order.
struct TranscriptParts {
    struct Cds {
        Interval interval;
        std::uint8_t phase = 0;
        std::uint32_t id = 0; ///< Tells apart the coding regions of one transcript.
    };

    Transcript transcript{};
    std::vector<Cds> cds{};
    std::vector<Interval> codons{};
    bool startRow = false;
    bool stopRow = false;
    bool openStart = false; ///< The file says that this end is missing.
    bool openEnd = false;
    std::uint8_t geneticCode = 1;

    void add(const FeatureRow& row, std::uint32_t cdsId = 0);

    /// In a file that marks codons, a start or stop is present only if marked. In others it is present unless the
    /// file or the frame says otherwise. Gives several transcripts for coding regions that overlap.
    void finishInto(std::vector<Transcript>& transcripts, bool fileMarksStarts, bool fileMarksStops) const;
};

void readGtf(InputFile& file, Annotation& annotation);
void readGff3(InputFile& file, Annotation& annotation);
void readBed(InputFile& file, Annotation& annotation);
void readGenePred(InputFile& file, Annotation& annotation);

} // namespace spliceglass
