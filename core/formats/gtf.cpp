#include "core/formats/gtf.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/input_file.hpp"
#include "core/support/text.hpp"

#include <ostream>
#include <tuple>

namespace spliceglass {
namespace {

enum Field : std::uint8_t {
    sequenceField,
    sourceField,
    typeField,
    startField,
    endField,
    scoreField,
    strandField,
    phaseField,
    attributeField,
    fieldCount
};

std::string_view attribute(std::string_view attributes, std::string_view key) {
    for (attributes = trimmed(attributes); !attributes.empty();) {
        const std::string_view name = before(attributes, " ");
        const std::string_view rest = trimmed(attributes.substr(name.size()));
        const bool quoted = rest.starts_with('"');
        const std::string_view value = quoted ? before(rest.substr(1), "\"") : trimmed(before(rest, ";"));
        if (name == key) {
            return value;
        }
        attributes = trimmed(after(rest.substr(value.size()), ";"));
    }
    return {};
}

struct TranscriptRows {
    Transcript transcript;
    std::vector<Interval> coding;
    std::optional<Interval> firstCds; ///< The one nearest the 5' end so far.
    CodingRegion region{{}, 0, false, false};

    void add(std::string_view type, Interval interval, std::string_view phase) {
        if (type == "exon") {
            transcript.exons.push_back(interval);
            return;
        }
        coding.push_back(interval);
        region.hasStart = region.hasStart || type == "start_codon";
        region.hasStop = region.hasStop || type == "stop_codon";
        if (type == "CDS" && (!firstCds || (interval < *firstCds) != transcript.isReverse())) {
            firstCds = interval;
            region.phase = parseNumber<std::uint8_t>(phase).value_or(0) % 3;
        }
    }

    Transcript finish() {
        coding = merged(std::move(coding));
        transcript.exons.insert(transcript.exons.end(), coding.begin(), coding.end());
        transcript.exons = merged(std::move(transcript.exons));
        if (!coding.empty()) {
            region.span = coding.front().joinedWith(coding.back());
            transcript.coding = region;
        }
        return std::move(transcript);
    }
};

Interval intervalOf(const std::vector<std::string_view>& fields, const InputFile& file) {
    const auto start = parseNumber<std::uint32_t>(fields[startField]);
    const auto end = parseNumber<std::uint32_t>(fields[endField]);
    if (!start || !end || *start < 1 || *end < *start) {
        file.fail({msg::badCoordinates, excerpt(fields[startField]), excerpt(fields[endField])});
    }
    return {Position{*start} - 1, *end};
}

std::optional<Strand> strandOf(std::string_view field, const InputFile& file) {
    if (field == "+" || field == "-") {
        return field == "+" ? Strand::forward : Strand::reverse;
    }
    if (field != "." && field != "?") {
        file.fail({msg::badStrand, excerpt(field)});
    }
    return std::nullopt;
}

/// GTF has no escapes, so what would end a value or a row gives way to an underscore.
std::string safeValue(std::string value) {
    std::ranges::replace_if(
        value, [](unsigned char letter) { return letter == '"' || letter == ';' || letter < ' '; }, '_');
    return value;
}

} // namespace

std::vector<Transcript> readGtf(const std::filesystem::path& path, const Job& job) {
    InputFile file(path, job);
    std::unordered_map<std::string, TranscriptRows> byKey;
    while (const auto raw = file.nextLine()) {
        const std::string_view line = trimmed(*raw);
        if (line.empty() || line.starts_with('#') || line.starts_with("track ") || line.starts_with("browser ")) {
            continue;
        }
        std::vector<std::string_view> fields = split(line, '\t');
        if (fields.size() < fieldCount) {
            file.fail({msg::notGtf, fields.size(), excerpt(line)});
        }
        std::ranges::transform(fields, fields.begin(), trimmed);
        const std::string_view type = fields[typeField];
        const Interval interval = intervalOf(fields, file);
        if (type != "exon" && type != "CDS" && type != "start_codon" && type != "stop_codon") {
            continue;
        }
        const std::string_view id = attribute(fields[attributeField], "transcript_id");
        const std::string_view gene = attribute(fields[attributeField], "gene_id");
        if (id.empty()) {
            file.fail({msg::noTranscriptId, excerpt(fields[attributeField])});
        }
        const auto [entry, isNew] =
            byKey.try_emplace(fmt::format("{}\t{}\t{}\t{}", fields[sequenceField], fields[strandField], gene, id));
        if (isNew) {
            entry->second.transcript = {std::string(id), std::string(gene.empty() ? id : gene),
                                        std::string(attribute(fields[attributeField], "gene_name")),
                                        std::string(fields[sequenceField]), strandOf(fields[strandField], file)};
        }
        entry->second.add(type, interval, fields[phaseField]);
    }
    std::vector<Transcript> transcripts;
    transcripts.reserve(byKey.size());
    for (auto& [key, rows] : byKey) {
        transcripts.push_back(rows.finish());
    }
    std::ranges::sort(transcripts, {}, [](const Transcript& one) {
        return std::tie(one.sequence, one.exons, one.id, one.geneId, one.strand);
    });
    return transcripts;
}

void writeGtf(std::ostream& out, const Transcript& transcript, std::span<const GtfAttribute> attributes) {
    std::string tail =
        fmt::format(R"(gene_id "{}"; transcript_id "{}";)", safeValue(transcript.geneId), safeValue(transcript.id));
    if (!transcript.geneName.empty()) {
        tail += fmt::format(R"( gene_name "{}";)", safeValue(transcript.geneName));
    }
    for (const GtfAttribute& extra : attributes) {
        tail += fmt::format(R"( {} "{}";)", extra.key, safeValue(extra.value));
    }
    const auto writeRow = [&](std::string_view type, Interval interval, char phase) {
        out << fmt::format("{}\tSpliceglass\t{}\t{}\t{}\t.\t{}\t{}\t{}\n", transcript.sequence, type,
                           interval.begin + 1, interval.end, transcript.strand ? symbolOf(*transcript.strand) : '.',
                           phase, tail);
    };
    const auto writeCoding = [&](std::string_view type, Interval bases, Position phase) {
        for (const Interval part : placeOfCodingBases(transcript, bases)) {
            writeRow(type, part, static_cast<char>('0' + phase));
            phase = (phase + 3 - part.length() % 3) % 3;
        }
    };
    for (const Interval exon : transcript.exons) {
        writeRow("exon", exon, '.');
    }
    if (transcript.coding) {
        const Position length = totalLength(transcript.codingExons());
        const Position beforeStop = length - (transcript.coding->hasStop ? 3 : 0);
        writeCoding("CDS", {0, beforeStop}, transcript.coding->phase);
        writeCoding("start_codon", {0, transcript.coding->hasStart ? 3 : 0}, 0);
        writeCoding("stop_codon", {beforeStop, length}, 0);
    }
}

} // namespace spliceglass
