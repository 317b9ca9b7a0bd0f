#include "core/formats/uniprot_json.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <nlohmann/json.hpp>

#include <istream>
#include <utility>

namespace spliceglass {
namespace {

using Json = nlohmann::json;

/// Lets the parser pull chunks, and knows which line it has come to.
class ChunkBuffer final : public std::streambuf {
public:
    explicit ChunkBuffer(InputFile& file) : file_(file) {}

    [[nodiscard]] FilePlace place() {
        line_ += std::count(std::exchange(counted_, gptr()), gptr(), '\n');
        return {file_.place().file, line_};
    }

protected:
    int_type underflow() override {
        std::ignore = place();
        chunk_ = file_.nextChunk();
        setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
        counted_ = gptr();
        return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
    }

private:
    InputFile& file_;
    std::string chunk_;
    char* counted_ = nullptr;
    std::int64_t line_ = 1;
};

/// The value at a path such as "/genes/0/geneName", or null.
const Json& at(const Json& json, std::string_view path) {
    static const Json null;
    const Json* value = &json;
    for (const std::string_view step : split(path.substr(1), '/')) {
        if (step == "0") {
            value = value->is_array() && !value->empty() ? &value->front() : &null;
        } else {
            const auto found = value->find(step);
            value = found == value->end() ? &null : &*found;
        }
    }
    return *value;
}

std::string textAt(const Json& json, std::string_view path) {
    const Json& value = at(json, path);
    return value.is_string() ? value.get<std::string>() : "";
}

std::string firstText(const Json& json, std::initializer_list<std::string_view> paths) {
    const auto* const filled =
        std::ranges::find_if(paths, [&](std::string_view path) { return !textAt(json, path).empty(); });
    return filled == paths.end() ? "" : textAt(json, *filled);
}

std::vector<std::string> evidenceOf(const Json& json) {
    std::vector<std::string> codes;
    for (const Json& evidence : at(json, "/evidences")) {
        codes.push_back(
            evidenceLabel(textAt(evidence, "/evidenceCode"), textAt(evidence, "/source"), textAt(evidence, "/id")));
    }
    return codes;
}

std::optional<Interval> placeOf(const Json& feature) {
    const Json& first = at(feature, "/location/start/value");
    const Json& last = at(feature, "/location/end/value");
    return first.is_number_integer() && last.is_number_integer()
               ? std::optional(Interval{Position{first.get<std::int32_t>()} - 1, last.get<std::int32_t>()})
               : std::nullopt;
}

void readIsoform(const Json& json, UniProtEntry& entry) {
    UniProtEntry::NamedIsoform isoform{textAt(json, "/isoformIds/0"), textAt(json, "/name/value"),
                                       sourceNamed(textAt(json, "/isoformSequenceStatus"))};
    for (const Json& id : at(json, "/sequenceIds")) {
        isoform.variantIds.push_back(id.get<std::string>());
    }
    for (const Json& text : at(json, "/note/texts")) {
        entry.statements.push_back(
            {Statement::Kind::isoformNote, textAt(text, "/value"), isoform.id, std::nullopt, evidenceOf(text)});
    }
    entry.isoforms.push_back(std::move(isoform));
}

void readComment(const Json& comment, UniProtEntry& entry) {
    for (const Json& isoform : at(comment, "/isoforms")) {
        readIsoform(isoform, entry);
    }
    const auto kind = kindOfComment(textAt(comment, "/commentType"));
    if (!kind) {
        return;
    }
    const std::string molecule = textAt(comment, "/molecule");
    if (const Json& disease = at(comment, "/disease"); !disease.is_null()) {
        entry.statements.push_back({*kind, textAt(disease, "/diseaseId") + ": " + textAt(disease, "/description"),
                                    molecule, std::nullopt, evidenceOf(disease)});
    }
    for (const Json& text :
         at(comment, at(comment, "/disease").is_null() && comment.contains("note") ? "/note/texts" : "/texts")) {
        entry.statements.push_back({*kind, textAt(text, "/value"), molecule, std::nullopt, evidenceOf(text)});
    }
}

UniProtEntry entryOf(const Json& json, const FilePlace& place) {
    UniProtEntry entry{.place = place,
                       .accession = textAt(json, "/primaryAccession"),
                       .species = textAt(json, "/organism/scientificName"),
                       .gene = firstText(json, {"/genes/0/geneName/value", "/genes/0/orderedLocusNames/0/value",
                                                "/genes/0/orfNames/0/value"}),
                       .description = firstText(json, {"/proteinDescription/recommendedName/fullName/value",
                                                       "/proteinDescription/submissionNames/0/fullName/value"}),
                       .residues = textAt(json, "/sequence/value"),
                       .fragment = textAt(json, "/proteinDescription/flag").starts_with("Fragment")};
    for (const Json& comment : at(json, "/comments")) {
        readComment(comment, entry);
    }
    for (const Json& feature : at(json, "/features")) {
        const std::string type = textAt(feature, "/type");
        if (type == "Alternative sequence") {
            entry.variants.push_back({textAt(feature, "/featureId"), placeOf(feature),
                                      textAt(feature, "/alternativeSequence/originalSequence"),
                                      textAt(feature, "/alternativeSequence/alternativeSequences/0"), place.line});
        } else if (const auto kind = kindOfFeature(type)) {
            entry.statements.push_back({*kind, firstText(feature, {"/description", "/ligand/name"}),
                                        textAt(feature, "/location/sequence"), placeOf(feature), evidenceOf(feature)});
        }
    }
    for (const Json& reference : at(json, "/references")) {
        Statement& citation =
            entry.statements.emplace_back(Statement{Statement::Kind::citation, textAt(reference, "/citation/title")});
        for (const Json& link : at(reference, "/citation/citationCrossReferences")) {
            citation.evidence.push_back(textAt(link, "/database") + ":" + textAt(link, "/id"));
        }
        for (const Json& scope : at(reference, "/referencePositions")) {
            citation.isoform += scope.get<std::string>();
        }
    }
    return entry;
}

} // namespace

void readUniProtJson(InputFile& file, const Sink<UniProtEntry>& sink) {
    ChunkBuffer buffer(file);
    std::istream stream(&buffer);
    std::size_t inactive = 0;
    // Each entry is dropped once it is read, so that a file of any size fits.
    const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (std::cmp_greater(depth, deepestNesting)) {
            throw Error({msg::nestedTooDeep, deepestNesting}, buffer.place());
        }
        const bool isEntry =
            event == Json::parse_event_t::object_end && depth <= 3 && value.contains("primaryAccession");
        if (isEntry && textAt(value, "/entryType") == "Inactive") {
            ++inactive;
        } else if (isEntry) {
            sink(entryOf(value, buffer.place()));
        }
        return !isEntry;
    };
    try {
        std::ignore = Json::parse(stream, take);
    } catch (const Json::exception& error) {
        throw Error({msg::badJson, excerpt(after(after(error.what(), "] "), " - "))}, buffer.place());
    }
    if (inactive > 0) {
        file.job().note({msg::inactiveEntries, inactive});
    }
}

} // namespace spliceglass
