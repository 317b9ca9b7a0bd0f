#include "core/formats/uniprot_text.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <array>

namespace spliceglass {
namespace {

using Source = UniProtEntry::Source;

struct Feature {
    std::string text;
    std::int64_t line = 0;
};

struct Reference {
    std::string title, links, scope;
};

/// The parts of an entry that we read, each with its continuation lines joined by spaces.
struct EntryLines {
    FilePlace place;
    std::string identification, accessions, description, gene, species, residues;
    std::vector<std::string> comments;
    std::vector<Feature> features;
    std::vector<Reference> references;

    void add(std::string_view line, std::int64_t number) {
        const std::string_view content = line.substr(std::min<std::size_t>(5, line.size()));
        if (std::string* const part = partFor(line.substr(0, 2), content, number)) {
            *part += trimmed(content);
            // A line may break after a hyphen in a word.
            const bool hyphenated = part->size() > 1 && part->ends_with('-') && (*part)[part->size() - 2] != ' ';
            *part += hyphenated ? "" : " ";
        }
    }

private:
    std::string* partFor(std::string_view code, std::string_view content, std::int64_t number) {
        const bool opensItem = !content.starts_with(' ');
        if (code == "CC") {
            return opensItem || comments.empty() ? &comments.emplace_back() : &comments.back();
        }
        if (code == "FT") {
            return opensItem || features.empty() ? &features.emplace_back(Feature{{}, number}).text
                                                 : &features.back().text;
        }
        if (code == "RN" || references.empty()) {
            references.emplace_back();
        }
        Reference& reference = references.back();
        const std::array<std::pair<std::string_view, std::string*>, 9> parts{{{"ID", &identification},
                                                                              {"AC", &accessions},
                                                                              {"DE", &description},
                                                                              {"GN", &gene},
                                                                              {"OS", &species},
                                                                              {"  ", &residues},
                                                                              {"RT", &reference.title},
                                                                              {"RX", &reference.links},
                                                                              {"RP", &reference.scope}}};
        const auto* const found = std::ranges::find(parts, code, [](const auto& part) { return part.first; });
        return found == parts.end() ? nullptr : found->second;
    }
};

/// The first value of "key=value {evidence}, other;".
std::string_view valueAfter(std::string_view text, std::string_view key) {
    return trimmed(before(before(after(text, key), ";"), " {"));
}

std::string_view withoutFullStop(std::string_view text) {
    text = trimmed(text);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string_view geneName(std::string_view line) {
    if (line.find('=') != std::string_view::npos) {
        return before(valueAfter(line, "="), ", ");
    }
    line = withoutFullStop(before(before(line, " OR "), " AND "));
    return line.starts_with('(') ? line.substr(1) : line;
}

/// Without the common name and synonym, which are capitalised, but with a strain, as XML and FASTA give it.
std::string_view scientificName(std::string_view line) {
    line = withoutFullStop(line);
    std::int32_t depth = 0;
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
        if (line[at] == '(' && depth == 0 && line[at - 1] == ' ' && isUpper(line[at + 1])) {
            return trimmed(line.substr(0, at));
        }
        depth += static_cast<std::int32_t>(line[at] == '(') - static_cast<std::int32_t>(line[at] == ')');
    }
    return line;
}

std::string_view proteinName(std::string_view lines) {
    return lines.find("Full=") != std::string_view::npos ? valueAfter(lines, "Full=")
                                                         : withoutFullStop(before(lines, " ("));
}

std::vector<std::string> evidenceIn(std::string_view list) {
    const std::string packed = withoutSpaces(list);
    const std::vector<std::string_view> codes = split(packed, ',');
    return packed.empty() ? std::vector<std::string>() : std::vector<std::string>(codes.begin(), codes.end());
}

/// "Some text. {ECO:0000269|PubMed:123}."
Statement statementFrom(Statement::Kind kind, std::string_view text, std::string_view isoform) {
    const std::size_t braces = std::min(text.find("{ECO:"), text.size());
    return {kind, std::string(trimmed(text.substr(0, braces))), std::string(isoform), std::nullopt,
            evidenceIn(before(after(text.substr(braces), "{"), "}"))};
}

void readIsoforms(std::string_view comment, UniProtEntry& entry) {
    for (std::string_view rest = after(comment, " Name="); !rest.empty(); rest = after(rest, " Name=")) {
        const std::string_view item = before(rest, " Name=");
        const std::string_view ids =
            item.find("IsoId=") != std::string_view::npos ? valueAfter(item, "IsoId=") : valueAfter(item, "ISO_ID=");
        UniProtEntry::NamedIsoform isoform{std::string(before(ids, ",")), std::string(valueAfter(item, ""))};
        const std::string_view sequence = valueAfter(item, "Sequence=");
        isoform.source = sourceNamed(sequence);
        if (sequence.starts_with("VSP_")) {
            isoform.source = Source::described;
            for (const std::string_view id : split(sequence, ',')) {
                isoform.variantIds.emplace_back(trimmed(id));
            }
        }
        if (!isoform.id.empty()) {
            const std::string_view note = trimmed(after(item, "Note="));
            entry.statements.push_back(
                statementFrom(Statement::Kind::isoformNote, note.substr(0, note.rfind(';')), isoform.id));
            entry.isoforms.push_back(std::move(isoform));
        }
    }
}

/// "-!- FUNCTION: [Isoform 2]: Some text."
void readComment(std::string_view comment, UniProtEntry& entry) {
    const auto kind = kindOfComment(trimmed(before(after(comment, "-!-"), ":")));
    const std::string_view text = trimmed(after(comment, ":"));
    if (kind) {
        const bool hasMolecule = text.starts_with('[') && !after(text, "]:").empty();
        entry.statements.push_back(statementFrom(*kind, hasMolecule ? after(text, "]:") : text,
                                                 hasMolecule ? before(text.substr(1), "]:") : ""));
    }
}

Statement citationFrom(const Reference& reference) {
    const std::string_view title = after(reference.title, "\"");
    Statement citation{Statement::Kind::citation, std::string(title.substr(0, title.rfind('"'))), reference.scope};
    for (const std::string_view database : {"PubMed", "DOI"}) {
        if (const std::string_view id = before(after(reference.links, std::string(database) + "="), "; ");
            !id.empty()) {
            citation.evidence.push_back(fmt::format("{}:{}", database, id));
        }
    }
    return citation;
}

/// "KEY 5..9 /note="text" /evidence="..."", or the older "KEY 5 9 text. {ECO:...}".
struct FeatureFields {
    std::string_view isoform;
    std::optional<Interval> place;
    std::string_view note;
    bool current = false;

    explicit FeatureFields(std::string_view text) {
        const std::vector<std::string_view> fields = words(text);
        if (fields.size() < 2) {
            return;
        }
        current = fields.size() == 2 || fields[2].starts_with('/');
        const bool onIsoform = fields[1].find(':') != std::string_view::npos;
        isoform = onIsoform ? before(fields[1], ":") : "";
        const std::string_view range = onIsoform ? after(fields[1], ":") : fields[1];
        const auto first = parseNumber<std::int32_t>(before(range, ".."));
        const auto last = parseNumber<std::int32_t>(current ? range.substr(range.rfind('.') + 1) : fields[2]);
        if (first && last) {
            place = Interval{Position{*first} - 1, *last};
        }
        if (current) {
            note = before(after(text, text.find("/note=") != std::string_view::npos ? "/note=\"" : "/ligand=\""), "\"");
        } else if (fields.size() > 3) {
            note = before(text.substr(fields[3].data() - text.data()), "/FTId=");
        }
    }
};

Statement statementFrom(Statement::Kind kind, const Feature& feature) {
    const FeatureFields fields(feature.text);
    Statement statement = statementFrom(kind, fields.note, fields.isoform);
    statement.place = fields.place;
    if (fields.current) {
        statement.evidence = evidenceIn(before(after(feature.text, "/evidence=\""), "\""));
    }
    return statement;
}

/// The note is "Missing (in isoform 2)" or "AB -> C (in isoform 2)".
UniProtEntry::SpliceVariant parseVariant(const Feature& feature, const std::string& file) {
    const FeatureFields fields(feature.text);
    if (fields.note.empty()) {
        throw Error({msg::badVariant, excerpt(feature.text)}, FilePlace{file, feature.line});
    }
    UniProtEntry::SpliceVariant variant{.line = feature.line};
    variant.id =
        fields.current ? before(after(feature.text, "/id=\""), "\"") : before(after(feature.text, "/FTId="), ".");
    const std::string packed = upperCase(withoutSpaces(before(fields.note, "(")));
    const bool missing = packed.starts_with("MISSING") && packed.find("->") == std::string::npos;
    if (!missing) {
        variant.original = before(packed, "->");
        variant.replacement = before(after(packed, "->"), ".");
    }
    if (missing || !variant.replacement.empty()) {
        variant.replaced = fields.place;
    }
    return variant;
}

/// A name without spaces, case and the word "isoform", since notes wrap anywhere and spell it either way.
std::string nameKey(std::string_view name) {
    const std::string packed = upperCase(withoutSpaces(name));
    return std::string(before(packed, "ISOFORM")) + std::string(after(packed, "ISOFORM"));
}

/// Before 2003 only a variant's note, "(IN ISOFORM 2 AND ISOFORM 4)", tells its isoforms. The entries of 2002
/// that already list variants by isoform give the wrong ones.
void assignVariantsByNotes(UniProtEntry& entry, const std::vector<Feature>& features) {
    for (UniProtEntry::NamedIsoform& isoform : entry.isoforms) {
        isoform.variantIds.clear();
    }
    for (std::size_t index = 0; index < features.size(); ++index) {
        entry.variants[index].id = fmt::format("{}", index);
        std::string note(after(upperCase(features[index].text), "(IN "));
        note.erase(std::min(note.rfind(')'), note.size()));
        for (std::size_t at = note.find(" AND "); at != std::string::npos; at = note.find(" AND ")) {
            note.replace(at, 4, ",");
        }
        for (const std::string_view name : split(note, ',')) {
            const std::string key = nameKey(name);
            auto isoform =
                std::ranges::find(entry.isoforms, key, [](const auto& named) { return nameKey(named.name); });
            if (isoform == entry.isoforms.end()) {
                const std::size_t number = std::max<std::size_t>(entry.isoforms.size(), 1) + 1;
                entry.isoforms.push_back({fmt::format("{}-{}", entry.accession, number), key, Source::described});
                if (entry.isoforms.size() == 1) {
                    entry.isoforms.insert(entry.isoforms.begin(), {entry.accession + "-1", "", Source::displayed});
                }
                isoform = entry.isoforms.end() - 1;
            }
            isoform->variantIds.push_back(entry.variants[index].id);
        }
    }
}

UniProtEntry parseEntry(const EntryLines& lines) {
    UniProtEntry entry{.place = lines.place,
                       .accession = std::string(trimmed(before(lines.accessions, ";"))),
                       .species = std::string(scientificName(lines.species)),
                       .gene = std::string(geneName(lines.gene)),
                       .description = std::string(proteinName(lines.description)),
                       .residues = upperCase(withoutSpaces(lines.residues)),
                       .fragment = upperCase(lines.description).find("FLAGS: FRAGMENT") != std::string::npos};
    const std::vector<std::string_view> header = words(before(lines.identification, " AA."));
    if (header.empty() || parseNumber<std::size_t>(header.back()) != entry.residues.size()) {
        throw Error({msg::wrongEntryLength, excerpt(entry.accession), entry.residues.size()}, entry.place);
    }
    bool listsVariants = false;
    for (const std::string& comment : lines.comments) {
        if (comment.starts_with("-!- ALTERNATIVE PRODUCTS")) {
            readIsoforms(comment, entry);
            listsVariants = listsVariants || comment.find("IsoId=") != std::string::npos;
        } else {
            readComment(comment, entry);
        }
    }
    std::vector<Feature> variants;
    for (const Feature& feature : lines.features) {
        const std::string_view key = before(feature.text, " ");
        if (key == "VAR_SEQ" || key == "VARSPLIC") {
            variants.push_back(feature);
            entry.variants.push_back(parseVariant(feature, entry.place.file));
        } else if (const auto kind = kindOfFeature(key)) {
            entry.statements.push_back(statementFrom(*kind, feature));
        }
    }
    if (!listsVariants) {
        assignVariantsByNotes(entry, variants);
    }
    std::ranges::transform(lines.references, std::back_inserter(entry.statements), citationFrom);
    return entry;
}

} // namespace

void readUniProtText(InputFile& file, const Sink<UniProtEntry>& sink) {
    std::optional<EntryLines> lines;
    while (const auto line = file.nextLine()) {
        if (line->starts_with("ID ")) {
            if (lines) {
                file.fail(msg::unfinishedEntry);
            }
            lines.emplace().place = file.place();
        }
        if (!lines) {
            if (!trimmed(*line).empty()) {
                file.fail({msg::notAnEntry, excerpt(*line)});
            }
        } else if (line->starts_with("//")) {
            sink(parseEntry(*lines));
            lines.reset();
        } else {
            lines->add(*line, file.place().line);
        }
    }
    if (lines) {
        file.fail(msg::unfinishedEntry);
    }
}

} // namespace spliceglass
