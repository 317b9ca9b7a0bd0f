#include "core/formats/annotation_rows.hpp"

#include "core/sequence/genetic_code.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <array>
#include <map>

namespace spliceglass {
namespace {

constexpr std::size_t featureFieldCount = 9;

bool isStrand(std::string_view field) {
    return strandIn(field) || field == "." || field == "?";
}
bool isNumber(std::string_view field) {
    return parseNumber<std::uint64_t>(field).has_value();
}

/// An editor may have turned the tabs into spaces, which the attributes hold too.
std::vector<std::string_view> featureFields(std::string_view line) {
    const bool tabbed = std::ranges::count(line, '\t') + 2 >= std::ptrdiff_t{featureFieldCount};
    std::vector<std::string_view> fields = tabbed ? split(line, '\t') : words(line);
    if (fields.size() >= featureFieldCount) {
        fields[featureFieldCount - 1] = line.substr(fields[featureFieldCount - 1].data() - line.data());
        fields.resize(featureFieldCount);
    }
    std::ranges::transform(fields, fields.begin(), trimmed);
    return fields;
}

/// `exons` with what lies within `cds` replaced by it, since a CDS may skip a base or two of its exon.
std::vector<Interval> withCoding(const std::vector<Interval>& exons, const std::vector<Interval>& cds) {
    std::vector<Interval> all = cds;
    for (const Interval exon : exons) {
        all.push_back(exon.clippedTo({0, cds.front().begin}));
        all.push_back(exon.clippedTo({cds.back().end, exon.end}));
    }
    std::erase_if(all, [](Interval interval) { return interval.empty(); });
    return merged(std::move(all));
}

} // namespace

std::optional<AnnotationSyntax> annotationSyntaxOf(std::string_view start) {
    std::optional<AnnotationSyntax> guess;
    for (const std::string_view line : lines(start)) {
        if (line.starts_with("##gff-version") && trimmed(after(line, "version")).starts_with('3')) {
            guess = AnnotationSyntax::gff3;
        }
        if (holdsNoData(line)) {
            continue;
        }
        const std::vector<std::string_view> row = featureFields(line);
        if (row.size() + 1 >= featureFieldCount && isNumber(row[3]) && isNumber(row[4]) && isStrand(row[6]) &&
            !isStrand(row[2])) {
            const std::string_view attributes = row.size() == featureFieldCount ? row.back() : "";
            if (attributes.starts_with("ID=") || attributes.starts_with("Parent=") ||
                !after(attributes, ";Parent=").empty() || !after(attributes, ";ID=").empty()) {
                return AnnotationSyntax::gff3;
            }
            if (!after(attributes, "_id ").empty()) {
                return AnnotationSyntax::gtf;
            }
            guess = guess.value_or(AnnotationSyntax::gtf);
            continue;
        }
        const std::vector<std::string_view> fields = words(line);
        if (guess || fields.size() < 3) {
            return guess;
        }
        if (fields.size() >= 10 && (isStrand(fields[2]) || isStrand(fields[3])) && !isStrand(fields[5]) &&
            fields[9].find_first_not_of("0123456789,") == std::string_view::npos) {
            return AnnotationSyntax::genePred;
        }
        return isNumber(fields[1]) && isNumber(fields[2]) ? std::optional(AnnotationSyntax::bed) : std::nullopt;
    }
    return guess;
}

std::optional<Strand> strandIn(std::string_view field) {
    if (field == "+" || field == "-") {
        return field == "+" ? Strand::forward : Strand::reverse;
    }
    return std::nullopt;
}

std::optional<Strand> parseStrand(std::string_view field, const InputFile& file) {
    if (!isStrand(field)) {
        file.fail({msg::badStrand, excerpt(field)});
    }
    return strandIn(field);
}

std::uint8_t parseGeneticCode(std::string_view field, const InputFile& file) {
    const std::uint8_t code = parseNumber<std::uint8_t>(field).value_or(0);
    if (!isGeneticCode(code)) {
        file.fail({msg::unknownGeneticCode, excerpt(field)});
    }
    return code;
}

FeatureRow::FeatureRow(std::string_view line, const InputFile& file) {
    const std::vector<std::string_view> fields = featureFields(line);
    if (fields.size() + 1 < featureFieldCount) {
        file.fail({msg::notGtf, fields.size(), excerpt(line)});
    }
    const auto first = parseNumber<std::uint32_t>(fields[3]);
    const auto last = parseNumber<std::uint32_t>(fields[4]);
    if (!first || !last || *first < 1 || *last < *first) {
        file.fail({msg::badCoordinates, excerpt(fields[3]), excerpt(fields[4])});
    }
    sequence = fields[0];
    type = fields[2];
    interval = {Position{*first} - 1, *last};
    strand = parseStrand(fields[6], file);
    phase = parseNumber<std::uint8_t>(fields[7]).value_or(0) % 3;
    attributes = fields.size() == featureFieldCount ? fields.back() : "";
}

bool FeatureRow::isPart() const {
    constexpr std::array<std::string_view, 12> parts{"exon",
                                                     "CDS",
                                                     "start_codon",
                                                     "stop_codon",
                                                     "five_prime_UTR",
                                                     "three_prime_UTR",
                                                     "five_prime_utr",
                                                     "three_prime_utr",
                                                     "UTR",
                                                     "5UTR",
                                                     "3UTR",
                                                     "pseudogenic_exon"};
    return std::ranges::find(parts, type) != parts.end();
}

void TranscriptParts::add(const FeatureRow& row, std::uint32_t cdsId) {
    if (transcript.sequence.empty()) {
        transcript.sequence = row.sequence;
        transcript.strand = row.strand;
    }
    if (row.type == "CDS") {
        cds.push_back({row.interval, row.phase, cdsId});
    } else if (row.type.ends_with("_codon")) {
        codons.push_back(row.interval);
        (row.type == "start_codon" ? startRow : stopRow) = true;
    } else {
        transcript.exons.push_back(row.interval);
    }
}

void TranscriptParts::finishInto(std::vector<Transcript>& transcripts, bool fileMarksStarts,
                                 bool fileMarksStops) const {
    std::vector<Cds> sorted = cds;
    std::ranges::sort(sorted, {}, &Cds::interval);
    constexpr Position longestSlip = 3;
    const bool several = std::ranges::adjacent_find(sorted, [](const Cds& left, const Cds& right) {
                             return left.id != right.id && left.interval.end > right.interval.begin + longestSlip;
                         }) != sorted.end();
    std::map<std::uint32_t, std::vector<Cds>> regions;
    for (const Cds& piece : sorted) {
        regions[several ? piece.id : 0].push_back(piece);
    }
    if (regions.empty() && !codons.empty()) {
        regions[0].push_back({codons.front()});
    }
    if (regions.empty()) {
        transcripts.push_back(transcript);
        transcripts.back().exons = merged(transcript.exons);
    }
    for (const auto& [id, pieces] : regions) {
        std::vector<Interval> coding = several ? std::vector<Interval>() : codons;
        std::ranges::transform(pieces, std::back_inserter(coding), &Cds::interval);
        coding = merged(std::move(coding));
        const std::uint8_t phase = (transcript.isReverse() ? pieces.back() : pieces.front()).phase;
        Transcript& made = transcripts.emplace_back(transcript);
        made.exons = withCoding(transcript.exons, coding);
        made.coding = {coding.front().joinedWith(coding.back()), phase,
                       startRow || (!fileMarksStarts && !openStart && phase == 0),
                       stopRow || (!fileMarksStops && !openEnd && totalLength(coding) >= phase + 3 &&
                                   (totalLength(coding) - phase) % 3 == 0),
                       geneticCode};
    }
}

} // namespace spliceglass
