// BED and genePred, which both give a transcript in one row, 0-based and with the stop codon inside.
#include "core/formats/annotation_rows.hpp"

#include "core/formats/locus_text.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass {
namespace {

class Row {
public:
    Row(std::string_view line, const InputFile& file) : fields_(fieldsOf(line)), file_(file) {}

    [[nodiscard]] std::size_t size() const { return fields_.size(); }
    void dropFirst() { fields_.erase(fields_.begin()); }

    [[nodiscard]] std::string_view text(std::size_t index) const {
        if (index >= fields_.size()) {
            file_.fail({msg::tooFewFields, fields_.size(), index + 1});
        }
        return fields_[index];
    }
    [[nodiscard]] Position number(std::size_t index) const { return parsed(text(index), index); }

    /// A list with commas, of the length that the field `countIndex` gives.
    [[nodiscard]] std::vector<Position> numbers(std::size_t index, std::size_t countIndex) const {
        std::vector<Position> values;
        for (const std::string_view item : split(text(index), ',')) {
            if (!item.empty()) {
                values.push_back(item == "-1" ? -1 : parsed(item, index));
            }
        }
        if (values.empty() || std::ssize(values) != number(countIndex)) {
            file_.fail({msg::wrongExonCount, index + 1, values.size(), number(countIndex)});
        }
        return values;
    }

    /// Checks the exons, and gives the transcript its coding region. One that it already has gives the phase and the
    /// ends.
    void finish(Transcript transcript, Interval span, Interval thick, std::vector<Transcript>& transcripts) const {
        const auto outOfOrder = [](Interval left, Interval right) { return left.end > right.begin; };
        if (std::ranges::any_of(transcript.exons,
                                [&](Interval exon) { return exon.empty() || !span.contains(exon); }) ||
            std::ranges::adjacent_find(transcript.exons, outOfOrder) != transcript.exons.end()) {
            file_.fail({msg::badExons, excerpt(transcript.id)});
        }
        TranscriptParts parts{std::move(transcript)};
        const CodingRegion declared = parts.transcript.coding.value_or(CodingRegion{});
        parts.transcript.coding.reset();
        parts.openStart = !declared.hasStart;
        parts.openEnd = !declared.hasStop;
        for (const Interval exon : parts.transcript.exons) {
            if (exon.overlaps(thick)) {
                parts.cds.push_back({exon.clippedTo(thick), declared.phase});
            }
        }
        parts.finishInto(transcripts, false, false);
    }

private:
    [[nodiscard]] Position parsed(std::string_view field, std::size_t index) const {
        const auto value = parseNumber<std::uint32_t>(field);
        if (!value) {
            file_.fail({msg::notAPosition, index + 1, excerpt(field)});
        }
        return *value;
    }

    std::vector<std::string_view> fields_;
    const InputFile& file_;
};

/// The extended columns: the gene's name, whether each end is complete, and the frame of each exon.
void readExtendedColumns(const Row& row, Interval thick, Transcript& transcript) {
    transcript.geneId = row.text(11);
    const bool reverse = transcript.isReverse();
    CodingRegion coding{thick, 0, row.text(reverse ? 13 : 12) != "incmpl", row.text(reverse ? 12 : 13) != "incmpl"};
    std::vector<Position> frames = row.numbers(14, 7);
    std::erase(frames, -1);
    if (!frames.empty()) {
        coding.phase = static_cast<std::uint8_t>((3 - (reverse ? frames.back() : frames.front()) % 3) % 3);
    }
    transcript.coding = coding;
}

} // namespace

void readBed(InputFile& file, Annotation& annotation) {
    std::size_t fieldCount = 0;
    while (const auto line = nextData(file)) {
        const Row row(*line, file);
        // All rows have the same fields, so a shorter one was cut.
        fieldCount = std::max(fieldCount, std::min<std::size_t>(row.size(), 12));
        std::ignore = row.text(fieldCount - 1);
        const Interval span{row.number(1), row.number(2)};
        Transcript transcript{.sequence = std::string(row.text(0)),
                              .strand = row.size() > 5 ? parseStrand(row.text(5), file) : std::nullopt,
                              .exons = {span}};
        transcript.id =
            row.size() > 3 && !row.text(3).empty() ? std::string(row.text(3)) : plainLabelOf(row.text(0), span);
        if (row.size() > 9) {
            const std::vector<Position> sizes = row.numbers(10, 9);
            transcript.exons.resize(sizes.size());
            std::ranges::transform(
                row.numbers(11, 9), sizes, transcript.exons.begin(),
                [&](Position start, Position size) { return Interval{0, size}.shifted(span.begin + start); });
        }
        row.finish(std::move(transcript), span, row.size() > 7 ? Interval{row.number(6), row.number(7)} : Interval{},
                   annotation.transcripts);
    }
}

void readGenePred(InputFile& file, Annotation& annotation) {
    while (const auto line = nextData(file)) {
        Row row(*line, file);
        // UCSC's tables start with a bin, and refFlat with the gene's name.
        const bool leading = row.text(3) == "+" || row.text(3) == "-" || row.text(3) == ".";
        const std::string gene(leading && !parseNumber<std::uint32_t>(row.text(0)) ? row.text(0) : "");
        if (leading) {
            row.dropFirst();
        }
        Transcript transcript{.id = std::string(row.text(0)),
                              .geneId = gene,
                              .sequence = std::string(row.text(1)),
                              .strand = parseStrand(row.text(2), file)};
        const std::vector<Position> ends = row.numbers(9, 7);
        transcript.exons.resize(ends.size());
        std::ranges::transform(row.numbers(8, 7), ends, transcript.exons.begin(),
                               [](Position begin, Position end) { return Interval{begin, end}; });
        const Interval thick{row.number(5), row.number(6)};
        if (row.size() >= 15) {
            readExtendedColumns(row, thick, transcript);
        }
        row.finish(std::move(transcript), {row.number(3), row.number(4)}, thick, annotation.transcripts);
    }
}

} // namespace spliceglass
