#include "core/formats/annotation_rows.hpp"

#include "core/formats/fasta.hpp"
#include "core/support/text.hpp"

namespace spliceglass {
namespace {

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::uint8_t byte = 0;
        const std::string_view digits = text.substr(at + 1, text[at] == '%' ? 2 : 0);
        const bool escaped =
            digits.size() == 2 && std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
        plain += escaped ? static_cast<char>(byte) : text[at];
        at += escaped ? 2 : 0;
    }
    return plain;
}

struct Gff3Attributes {
    std::string_view id, parents, name, geneName, code;
    bool openLeft = false;
    bool openRight = false;
    bool openStart = false;
    bool openEnd = false;

    explicit Gff3Attributes(std::string_view text) {
        for (const std::string_view field : split(text, ';')) {
            const std::string_view key = trimmed(before(field, "="));
            const std::string_view value = trimmed(after(field, "="));
            for (const auto& [known, slot] : {std::pair("ID", &id),
                                              {"Parent", &parents},
                                              {"Name", &name},
                                              {"gene_name", &geneName},
                                              {"gene", &geneName},
                                              {"transl_table", &code}}) {
                *slot = key == known ? value : *slot;
            }
            openLeft = openLeft || key == "start_range";
            openRight = openRight || key == "end_range";
            openStart = openStart || (key == "tag" && value.find("cds_start_NF") != std::string_view::npos);
            openEnd = openEnd || (key == "tag" && value.find("cds_end_NF") != std::string_view::npos);
        }
    }
};

/// Ensembl, NCBI and WormBase put the kind of feature before each id, which their other files do not.
std::string withoutKind(std::string_view id) {
    for (const std::string_view prefix : {"gene:", "transcript:", "Gene:", "Transcript:", "gene-", "rna-"}) {
        if (id.starts_with(prefix) && id.size() > prefix.size()) {
            return std::string(id.substr(prefix.size()));
        }
    }
    return std::string(id);
}

/// Anything with an id. It is a transcript if parts name it as their parent, which they may do before it appears.
struct Feature {
    std::string parent;
    std::string name;
    std::unique_ptr<TranscriptParts> parts;
    bool isGene = false;
    bool openStart = false;
    bool openEnd = false;
};

class Gff3Reader {
public:
    void add(const FeatureRow& row, const InputFile& file) {
        const Gff3Attributes attributes(row.attributes);
        if (row.isPart()) {
            addPart(row, attributes, file);
        } else if (!attributes.id.empty() && !row.type.ends_with("match") && row.type != "match_part" &&
                   row.type != "intron") {
            Feature& feature = features_[keyOf(row.sequence, attributes.id)];
            feature.parent = before(attributes.parents, ",");
            feature.isGene = row.type.ends_with("gene");
            feature.name =
                unescaped(feature.isGene && attributes.geneName.empty() ? attributes.name : attributes.geneName);
            feature.openStart = attributes.openStart;
            feature.openEnd = attributes.openEnd;
        }
    }

    void finishInto(std::vector<Transcript>& transcripts, const Job& job) {
        for (auto& [key, feature] : features_) {
            job.throwIfCancelled();
            if (feature.parts) {
                nameGene(feature, feature.parts->transcript);
                feature.parts->openStart = feature.parts->openStart || feature.openStart;
                feature.parts->openEnd = feature.parts->openEnd || feature.openEnd;
                feature.parts->finishInto(transcripts, false, false);
                feature.parts.reset();
            }
        }
    }

private:
    /// Some pipelines count their ids from 1 again on each sequence.
    static std::string keyOf(std::string_view sequence, std::string_view id) {
        return std::string(sequence).append("\t").append(id);
    }

    void addPart(const FeatureRow& row, const Gff3Attributes& attributes, const InputFile& file) {
        const bool isCds = row.type == "CDS";
        // A CDS without a parent is a transcript of its own; a lone exon is nothing.
        const std::string_view owners = attributes.parents.empty() && isCds ? attributes.id : attributes.parents;
        for (const std::string_view owner : owners.empty() ? std::vector<std::string_view>() : split(owners, ',')) {
            std::unique_ptr<TranscriptParts>& parts = features_[keyOf(row.sequence, trimmed(owner))].parts;
            if (!parts) {
                parts = std::make_unique<TranscriptParts>(TranscriptParts{{withoutKind(unescaped(trimmed(owner)))}});
            }
            parts->add(row, isCds ? checksumOf(attributes.id) : 0);
            if (isCds) {
                const bool reverse = row.strand == Strand::reverse;
                parts->openStart = parts->openStart || (reverse ? attributes.openRight : attributes.openLeft);
                parts->openEnd = parts->openEnd || (reverse ? attributes.openLeft : attributes.openRight);
                parts->geneticCode =
                    attributes.code.empty() ? parts->geneticCode : parseGeneticCode(attributes.code, file);
            }
        }
    }

    void nameGene(const Feature& own, Transcript& transcript) const {
        // Real files nest three deep. The bound also ends a feature that is its own ancestor.
        constexpr int mostGenerations = 8;
        const Feature* feature = &own;
        transcript.geneId = own.isGene ? transcript.id : "";
        transcript.geneName = own.name;
        for (int generation = 0;
             generation < mostGenerations && feature != nullptr && !feature->isGene && !feature->parent.empty();
             ++generation) {
            transcript.geneId = withoutKind(unescaped(feature->parent));
            const auto parent = features_.find(keyOf(transcript.sequence, feature->parent));
            feature = parent == features_.end() ? nullptr : &parent->second;
            transcript.geneName = feature != nullptr && !feature->name.empty() ? feature->name : transcript.geneName;
        }
        transcript.sequence = unescaped(transcript.sequence);
    }

    std::unordered_map<std::string, Feature> features_;
};

} // namespace

void readGff3(InputFile& file, Annotation& annotation) {
    Gff3Reader reader;
    while (const auto raw = file.nextLine()) {
        const std::string_view line = trimmed(*raw);
        if (line.starts_with("##FASTA")) {
            annotation.dna = file.preview().empty() ? nullptr : readDnaFasta(file);
        } else if (line.starts_with("##sequence-region")) {
            if (const std::vector<std::string_view> fields = words(line); fields.size() == 4 && fields[2] == "1") {
                annotation.lengths[unescaped(fields[1])] = parseNumber<Position>(fields[3]).value_or(0);
            }
        } else if (!holdsNoData(line)) {
            const FeatureRow row(line, file);
            if (row.interval.begin == 0 && (row.type == "chromosome" || row.type == "region")) {
                annotation.lengths.try_emplace(unescaped(row.sequence), row.interval.end);
            }
            reader.add(row, file);
        }
    }
    reader.finishInto(annotation.transcripts, file.job());
}

} // namespace spliceglass
