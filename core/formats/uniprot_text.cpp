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

/// The parts of an entry that we read, each with its continuation lines joined by spaces.
struct EntryLines {
    FilePlace place;
    std::string identification, accessions, description, gene, species, alternativeProducts, residues;
    std::vector<Feature> variants;
    bool inAlternativeProducts = false;
    bool inVariant = false;

    void add(std::string_view line, std::int64_t number) {
        const std::string_view code = line.substr(0, 2);
        const std::string_view content = line.substr(std::min<std::size_t>(5, line.size()));
        if (std::string* const part = partFor(code, content, number)) {
            *part += trimmed(content);
            *part += ' ';
        }
    }

private:
    std::string* partFor(std::string_view code, std::string_view content, std::int64_t number) {
        const bool opensItem = !content.starts_with(' ');
        if (code == "CC") {
            inAlternativeProducts = opensItem ? content.starts_with("-!- ALTERNATIVE PRODUCTS") : inAlternativeProducts;
            return inAlternativeProducts ? &alternativeProducts : nullptr;
        }
        if (code == "FT") {
            inVariant = opensItem ? content.starts_with("VAR_SEQ") || content.starts_with("VARSPLIC") : inVariant;
            if (inVariant && opensItem) {
                variants.push_back({{}, number});
            }
            return inVariant ? &variants.back().text : nullptr;
        }
        const std::array<std::pair<std::string_view, std::string*>, 6> parts{{{"ID", &identification},
                                                                              {"AC", &accessions},
                                                                              {"DE", &description},
                                                                              {"GN", &gene},
                                                                              {"OS", &species},
                                                                              {"  ", &residues}}};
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

std::vector<UniProtEntry::NamedIsoform> namedIsoforms(std::string_view comment) {
    std::vector<UniProtEntry::NamedIsoform> isoforms;
    for (std::string_view rest = after(comment, " Name="); !rest.empty(); rest = after(rest, " Name=")) {
        const std::string_view item = before(rest, " Name=");
        const std::string_view ids =
            item.find("IsoId=") != std::string_view::npos ? valueAfter(item, "IsoId=") : valueAfter(item, "ISO_ID=");
        UniProtEntry::NamedIsoform isoform{std::string(before(ids, ",")), std::string(valueAfter(item, ""))};
        const std::string_view sequence = valueAfter(item, "Sequence=");
        if (sequence == "Displayed" || sequence == "External") {
            isoform.source = sequence == "Displayed" ? Source::displayed : Source::external;
        } else if (sequence.starts_with("VSP_")) {
            isoform.source = Source::described;
            for (const std::string_view id : split(sequence, ',')) {
                isoform.variantIds.emplace_back(trimmed(id));
            }
        }
        if (!isoform.id.empty()) {
            isoforms.push_back(std::move(isoform));
        }
    }
    return isoforms;
}

/// "VAR_SEQ 5..9 /note="A -> B (in isoform 2)" /id="VSP_1"", or the older "VAR_SEQ 5 9 A -> B (in ...). /FTId=VSP_1."
UniProtEntry::SpliceVariant parseVariant(const Feature& feature, const std::string& file) {
    const std::vector<std::string_view> fields = words(feature.text);
    const bool current = fields.size() > 2 && fields[2].starts_with('/');
    if (fields.size() < 4) {
        throw Error({msg::badVariant, excerpt(feature.text)}, FilePlace{file, feature.line});
    }
    const std::string_view text = feature.text;
    const std::string_view edit =
        before(current ? after(text, "/note=\"") : text.substr(fields[3].data() - text.data()), "(");
    const std::string_view lastField = current ? fields[1].substr(fields[1].rfind('.') + 1) : fields[2];
    const auto first = parseNumber<std::int32_t>(before(fields[1], ".."));
    const auto last = parseNumber<std::int32_t>(lastField);

    UniProtEntry::SpliceVariant variant{.line = feature.line};
    variant.id = current ? before(after(text, "/id=\""), "\"") : before(after(text, "/FTId="), ".");
    const std::string packed = upperCase(withoutSpaces(edit));
    const bool missing = packed.starts_with("MISSING") && packed.find("->") == std::string::npos;
    if (!missing) {
        variant.original = before(packed, "->");
        variant.replacement = before(before(after(packed, "->"), "\""), ".");
    }
    if (first && last && (missing || !variant.replacement.empty())) {
        variant.replaced = Interval{Position{*first} - 1, *last};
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
                       .fragment = upperCase(lines.description).find("FLAGS: FRAGMENT") != std::string::npos,
                       .isoforms = namedIsoforms(lines.alternativeProducts)};
    const std::vector<std::string_view> header = words(before(lines.identification, " AA."));
    if (header.empty() || parseNumber<std::size_t>(header.back()) != entry.residues.size()) {
        throw Error({msg::wrongEntryLength, excerpt(entry.accession), entry.residues.size()}, entry.place);
    }
    for (const Feature& feature : lines.variants) {
        entry.variants.push_back(parseVariant(feature, entry.place.file));
    }
    if (lines.alternativeProducts.find("IsoId=") == std::string::npos) {
        assignVariantsByNotes(entry, lines.variants);
    }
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
