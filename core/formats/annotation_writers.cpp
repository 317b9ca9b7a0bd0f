#include "core/formats/annotation.hpp"

#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/sequence/genetic_code.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <fmt/compile.h>

#include <map>
#include <ostream>
#include <unordered_set>
#include <utility>

namespace spliceglass {
namespace {

/// GTF and BED have no escapes, so what would end a value or a row gives way to an underscore.
std::string safeValue(std::string value) {
    std::ranges::replace_if(
        value, [](unsigned char letter) { return letter == '"' || letter == ';' || letter < ' '; }, '_');
    return value;
}

std::string escaped(std::string_view value) {
    std::string text;
    for (const char letter : value) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool reserved =
            byte < ' ' || byte == 127 || std::string_view("%;=&,").find(letter) != std::string_view::npos;
        text += reserved ? fmt::format("%{:02X}", byte) : std::string(1, letter);
    }
    return text;
}

const std::string& geneOf(const Transcript& transcript) {
    return transcript.geneId.empty() ? transcript.id : transcript.geneId;
}
char strandOf(const Transcript& transcript) {
    return transcript.strand ? symbolOf(*transcript.strand) : '.';
}

/// Writes the nine-column rows of one transcript.
struct FeatureRows {
    std::ostream& out;
    const Transcript& transcript;
    std::string sequence;
    std::span<const float> exonScores{};

    void write(std::string_view type, Interval interval, char phase, std::string_view attributes) const {
        const auto exon = static_cast<std::size_t>(
            std::ranges::upper_bound(transcript.exons, interval.begin, {}, &Interval::end) - transcript.exons.begin());
        const bool scored = exon < exonScores.size() && (type == "exon" || type == "CDS");
        fmt::memory_buffer row;
        fmt::format_to(fmt::appender(row), FMT_COMPILE("{}\tSpliceglass\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n"), sequence, type,
                       interval.begin + 1, interval.end, scored ? fmt::format("{:.3f}", exonScores[exon]) : ".",
                       strandOf(transcript), phase, attributes);
        out.write(row.data(), std::ssize(row));
    }

    void writeCoding(std::string_view type, Interval bases, Position phase, std::string_view attributes) const {
        for (const Interval part : placeOfCodingBases(transcript, bases)) {
            write(type, part, static_cast<char>('0' + phase), attributes);
            phase = (phase + 3 - part.length() % 3) % 3;
        }
    }
};

/// Tags as Ensembl's, so that a missing end is still known in a file that has no complete transcript.
std::vector<Attribute> attributesOf(const DescribedTranscript& described) {
    std::vector<Attribute> attributes = described.attributes;
    const CodingRegion coding = described.transcript->coding.value_or(CodingRegion{});
    if (!coding.hasStart) {
        attributes.push_back({"tag", "cds_start_NF"});
    }
    if (!coding.hasStop) {
        attributes.push_back({"tag", "cds_end_NF"});
    }
    return attributes;
}

void writeGtf(std::ostream& out, const DescribedTranscript& described) {
    const Transcript& transcript = *described.transcript;
    const CodingRegion coding = transcript.coding.value_or(CodingRegion{{}, 0, false, false});
    std::string tail =
        fmt::format(R"(gene_id "{}"; transcript_id "{}";)", safeValue(geneOf(transcript)), safeValue(transcript.id));
    tail += transcript.geneName.empty() ? "" : fmt::format(R"( gene_name "{}";)", safeValue(transcript.geneName));
    tail += coding.geneticCode == standardCode ? "" : fmt::format(R"( transl_table "{}";)", coding.geneticCode);
    for (const Attribute& extra : attributesOf(described)) {
        tail += fmt::format(R"( {} "{}";)", extra.key, safeValue(extra.value));
    }
    const FeatureRows rows{out, transcript, transcript.sequence, described.exonScores};
    for (const Interval exon : transcript.exons) {
        rows.write("exon", exon, '.', tail);
    }
    // As the format demands, CDS rows leave the stop codon out.
    const Position length = totalLength(transcript.codingExons());
    const Position beforeStop = length - (coding.hasStop ? 3 : 0);
    rows.writeCoding("CDS", {0, beforeStop}, coding.phase, tail);
    rows.writeCoding("start_codon", {0, coding.hasStart ? 3 : 0}, 0, tail);
    rows.writeCoding("stop_codon", {beforeStop, length}, 0, tail);
}

class Gff3Writer {
public:
    explicit Gff3Writer(std::ostream& out) : out_(out) {}

    void writeGene(std::span<const DescribedTranscript* const> members) {
        const Transcript& first = *members.front()->transcript;
        Interval span = first.span();
        for (const DescribedTranscript* member : members) {
            span = span.joinedWith(member->transcript->span());
        }
        const std::string id = freshId("gene:" + geneOf(first));
        FeatureRows{out_, first, escaped(first.sequence)}.write(
            "gene", span, '.', "ID=" + id + (first.geneName.empty() ? "" : ";Name=" + escaped(first.geneName)));
        for (const DescribedTranscript* member : members) {
            writeTranscript(*member, id);
        }
        out_ << "###\n";
    }

private:
    /// GFF3 allows an id once in a file, even where a gene's id stands on two sequences.
    std::string freshId(const std::string& wanted) {
        std::string id = wanted;
        while (!taken_.insert(id).second) {
            id = fmt::format("{}_{}", wanted, ++copies_[wanted] + 1);
        }
        return escaped(id);
    }

    void writeTranscript(const DescribedTranscript& described, const std::string& gene) {
        const Transcript& transcript = *described.transcript;
        const std::string id = freshId("transcript:" + transcript.id);
        std::string own = fmt::format("ID={};Parent={};transcript_id={}", id, gene, escaped(transcript.id));
        std::string_view lastKey;
        const std::vector<Attribute> attributes = attributesOf(described);
        for (const Attribute& extra : attributes) {
            own +=
                (std::exchange(lastKey, extra.key) == extra.key ? "," : ";" + extra.key + "=") + escaped(extra.value);
        }
        const FeatureRows rows{out_, transcript, escaped(transcript.sequence), described.exonScores};
        rows.write(transcript.coding ? "mRNA" : "transcript", transcript.span(), '.', own);
        for (const Interval exon : transcript.exons) {
            rows.write("exon", exon, '.', "Parent=" + id);
        }
        if (const std::optional<CodingRegion>& coding = transcript.coding) {
            rows.writeCoding("CDS", {0, transcript.span().length()}, coding->phase,
                             fmt::format("ID=cds:{0};Parent={0}{1}", id,
                                         coding->geneticCode == standardCode
                                             ? ""
                                             : fmt::format(";transl_table={}", coding->geneticCode)));
        }
    }

    std::ostream& out_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> copies_;
};

void writeGff3(std::ostream& out, std::span<const DescribedTranscript> transcripts, const DnaSource* genome,
               const Provenance& provenance) {
    out << "##gff-version 3\n";
    std::map<std::tuple<std::string_view, char, std::string_view>, std::size_t> numbers;
    std::vector<std::vector<const DescribedTranscript*>> genes;
    std::unordered_set<std::string_view> declared;
    for (const DescribedTranscript& described : transcripts) {
        const Transcript& transcript = *described.transcript;
        const std::size_t number =
            numbers.try_emplace({transcript.sequence, strandOf(transcript), geneOf(transcript)}, genes.size())
                .first->second;
        genes.resize(numbers.size());
        genes[number].push_back(&described);
        const auto sequence = genome != nullptr ? genome->find(transcript.sequence) : std::nullopt;
        if (sequence && declared.insert(transcript.sequence).second) {
            out << "##sequence-region " << escaped(transcript.sequence) << " 1 "
                << genome->sequences()[*sequence].length << '\n';
        }
    }
    provenance.writeComment(out);
    Gff3Writer writer(out);
    std::ranges::for_each(genes, [&](const auto& members) { writer.writeGene(members); });
}

/// BED has no phase, so the thick part starts at the first whole codon.
void writeBed(std::ostream& out, const Transcript& transcript) {
    const Interval span = transcript.span();
    const std::vector<Interval> coding =
        placeOfCodingBases(transcript, {transcript.coding ? transcript.coding->phase : 0, span.length()});
    const Interval thick = coding.empty() ? Interval{span.begin, span.begin} : coding.front().joinedWith(coding.back());
    std::string sizes;
    std::string starts;
    for (const Interval exon : transcript.exons) {
        sizes += fmt::format("{},", exon.length());
        starts += fmt::format("{},", exon.begin - span.begin);
    }
    out << fmt::format("{}\t{}\t{}\t{}\t0\t{}\t{}\t{}\t0\t{}\t{}\t{}\n", transcript.sequence, span.begin, span.end,
                       safeValue(transcript.id), strandOf(transcript), thick.begin, thick.end, transcript.exons.size(),
                       sizes, starts);
}

void writeSequence(std::ostream& out, AnnotationFormat format, const Transcript& transcript, const DnaSource& genome) {
    const std::string letters =
        format == AnnotationFormat::cds ? codingDna(transcript, genome) : residuesOf(transcript, genome);
    if (!letters.empty()) {
        writeFasta(out, fastaHeaderOf(transcript), letters);
    }
}

} // namespace

std::string fastaHeaderOf(const Transcript& transcript) {
    return fmt::format("{}{} GN={}", transcript.id, transcript.isComplete() ? "" : " (Fragment)", geneOf(transcript));
}

std::optional<AnnotationFormat> annotationFormatOf(const std::filesystem::path& path) {
    using enum AnnotationFormat;
    static const std::map<std::string, AnnotationFormat> formats{
        {"gtf", gtf},     {"gff", gff3},       {"gff3", gff3},    {"bed", bed},      {"bed12", bed},
        {"fa", proteins}, {"fasta", proteins}, {"faa", proteins}, {"pep", proteins}, {"aa", proteins},
        {"cds", cds},     {"fna", cds},        {"ffn", cds}};
    const auto found = formats.find(extensionOf(path));
    if (found == formats.end()) {
        return std::nullopt;
    }
    // Ensembl's names, such as "genes.cds.fa".
    const std::string stem = upperCase(stemOf(path));
    return found->second == proteins && (stem == "CDS" || stem.ends_with(".CDS") || stem.ends_with("_CDS"))
               ? cds
               : found->second;
}

void writeAnnotation(std::ostream& out, AnnotationFormat format, std::span<const DescribedTranscript> transcripts,
                     const DnaSource* genome, const Provenance& provenance) {
    if (format == AnnotationFormat::gff3) {
        writeGff3(out, transcripts, genome, provenance);
    } else if (format == AnnotationFormat::gtf || format == AnnotationFormat::bed) {
        provenance.writeComment(out);
        for (const DescribedTranscript& described : transcripts) {
            format == AnnotationFormat::gtf ? writeGtf(out, described) : writeBed(out, *described.transcript);
        }
    } else if (genome == nullptr) {
        throw Error(msg::genomeNeeded);
    } else {
        std::ranges::for_each(transcripts, [&](const DescribedTranscript& described) {
            writeSequence(out, format, *described.transcript, *genome);
        });
    }
}

} // namespace spliceglass
