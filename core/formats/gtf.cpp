#include "core/formats/annotation_rows.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass {
namespace {

struct GtfAttributes {
    std::string_view transcript, gene, geneName, code;
    bool openStart = false;
    bool openEnd = false;

    explicit GtfAttributes(std::string_view text) {
        for (text = trimmed(text); !text.empty();) {
            const std::string_view key = before(text, " ");
            const std::string_view rest = trimmed(text.substr(key.size()));
            const bool quoted = rest.starts_with('"');
            const std::string_view value = quoted ? before(rest.substr(1), "\"") : trimmed(before(rest, ";"));
            take(key, value);
            text = trimmed(after(rest.substr(value.size()), ";"));
        }
    }

private:
    void take(std::string_view key, std::string_view value) {
        if (key == "transcript_id") {
            transcript = value;
        } else if (key == "gene_id") {
            gene = value;
        } else if (key == "gene_name" || key == "gene") {
            geneName = value;
        } else if (key == "transl_table") {
            code = value;
        } else if (key == "tag") {
            openStart = openStart || value == "cds_start_NF";
            openEnd = openEnd || value == "cds_end_NF";
        }
    }
};

} // namespace

void readGtf(InputFile& file, Annotation& annotation) {
    std::unordered_map<std::string, TranscriptParts> byKey;
    std::string key;
    // A transcript with no codon row is partial if others have such rows, and else the writer just left them out.
    bool marksStarts = false;
    bool marksStops = false;
    while (const auto line = nextData(file)) {
        const FeatureRow row(*line, file);
        if (!row.isPart()) {
            continue;
        }
        const GtfAttributes attributes(row.attributes);
        if (attributes.transcript.empty() && attributes.gene.empty()) {
            file.fail({msg::noTranscriptId, excerpt(row.attributes)});
        }
        key.assign(row.sequence)
            .append(row.strand == Strand::reverse ? "\t-" : "\t+")
            .append(attributes.gene)
            .append("\t")
            .append(attributes.transcript);
        TranscriptParts& parts = byKey[key];
        if (parts.transcript.id.empty()) {
            parts.transcript = {std::string(attributes.transcript.empty() ? attributes.gene : attributes.transcript),
                                std::string(attributes.gene), std::string(attributes.geneName)};
        }
        parts.add(row);
        parts.openStart = parts.openStart || attributes.openStart;
        parts.openEnd = parts.openEnd || attributes.openEnd;
        parts.geneticCode = attributes.code.empty() ? parts.geneticCode : parseGeneticCode(attributes.code, file);
        marksStarts = marksStarts || parts.startRow;
        marksStops = marksStops || parts.stopRow;
    }
    for (const auto& [name, parts] : byKey) {
        file.job().throwIfCancelled();
        parts.finishInto(annotation.transcripts, marksStarts, marksStops);
    }
}

} // namespace spliceglass
