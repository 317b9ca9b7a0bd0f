#include "core/formats/uniprot_entry.hpp"

#include "core/formats/protein_header.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <map>
#include <set>

namespace spliceglass {
namespace {

using Source = UniProtEntry::Source;

/// Nothing where the entry does not describe one of the variants in full.
std::optional<std::vector<Variant>> variantsOf(const UniProtEntry& entry, const UniProtEntry::NamedIsoform& isoform) {
    std::vector<Variant> variants;
    for (const std::string& id : isoform.variantIds) {
        const auto found = std::ranges::find(entry.variants, id, &UniProtEntry::SpliceVariant::id);
        if (found == entry.variants.end()) {
            throw Error({msg::unknownVariant, excerpt(isoform.id), excerpt(id)}, entry.place);
        }
        const std::optional<Interval> replaced = found->replaced;
        if (!replaced) {
            return std::nullopt;
        }
        if (replaced->empty() || !Interval{0, std::ssize(entry.residues)}.contains(*replaced) ||
            (!found->original.empty() && slice(entry.residues, *replaced) != found->original) ||
            !std::ranges::all_of(found->replacement, isUpper)) {
            throw Error({msg::variantDoesNotFit, replaced->begin + 1, replaced->end, excerpt(entry.accession)},
                        FilePlace{entry.place.file, found->line});
        }
        variants.push_back({*replaced, found->replacement});
    }
    std::ranges::sort(variants);
    variants.erase(std::ranges::unique(variants).begin(), variants.end());
    const auto overlap = [](const Variant& left, const Variant& right) {
        return left.replaced.overlaps(right.replaced);
    };
    if (variants.empty() || std::ranges::adjacent_find(variants, overlap) != variants.end()) {
        return std::nullopt;
    }
    return variants;
}

IsoformRecord recordOf(const UniProtEntry& entry, const UniProtEntry::NamedIsoform& named,
                       std::vector<Variant> variants) {
    Isoform isoform{.id = named.id, .residues = entry.residues, .name = named.name};
    for (auto variant = variants.rbegin(); variant != variants.rend(); ++variant) {
        isoform.residues.replace(variant->replaced.begin, variant->replaced.length(), variant->replacement);
    }
    // Two releases of an entry may differ in sequence, and then their positions do not compare.
    isoform.derivation = {fmt::format("{}.{}", entry.accession, entry.residues.size()), std::move(variants)};
    if (entry.fragment && entry.variants.empty()) {
        markAsFragment(isoform);
    }
    return {.isoform = std::move(isoform),
            .species = entry.species,
            .gene = entry.gene.empty() ? entry.accession : entry.gene,
            .description = entry.description,
            .place = entry.place};
}

/// The id of the one isoform that `words` name, or nothing.
std::string isoformNamedBy(const UniProtEntry& entry, const std::string& words) {
    const std::string upper = upperCase(words);
    for (const UniProtEntry::NamedIsoform& isoform : entry.isoforms) {
        const std::string phrase = "ISOFORM " + upperCase(isoform.name);
        if (words == isoform.id || upper == phrase ||
            (upper.find("(" + phrase + ")") != std::string::npos &&
             upper.find("(ISOFORM") == upper.rfind("(ISOFORM"))) {
            return isoform.id;
        }
    }
    return {};
}

std::vector<Statement> statementsOf(const UniProtEntry& entry, const std::string& displayed) {
    std::vector<Statement> statements;
    for (Statement statement : entry.statements) {
        const bool positional = statement.kind == Statement::Kind::domain || statement.kind == Statement::Kind::site;
        const std::string id = isoformNamedBy(entry, statement.isoform);
        // A comment on a cleaved chain, or a feature of an unknown isoform, is not about the whole protein.
        if (id.empty() && !statement.isoform.empty() && statement.kind != Statement::Kind::citation) {
            statement.text = "[" + statement.isoform + "] " + statement.text;
            statement.place.reset();
        }
        statement.isoform = id.empty() && positional ? displayed : id;
        if (statement.text.ends_with('.')) {
            statement.text.pop_back();
        }
        if (positional ? statement.place.has_value() : !statement.text.empty()) {
            statements.push_back(std::move(statement));
        }
    }
    return statements;
}

} // namespace

UniProtEntry::Source sourceNamed(std::string_view status) {
    static const std::map<std::string, Source> sources{
        {"DISPLAYED", Source::displayed}, {"DESCRIBED", Source::described}, {"EXTERNAL", Source::external}};
    const auto found = sources.find(upperCase(status));
    return found == sources.end() ? Source::notDescribed : found->second;
}

std::optional<Statement::Kind> kindOfComment(std::string_view topic) {
    using enum Statement::Kind;
    static const std::map<std::string, Statement::Kind> kinds{
        {"FUNCTION", function}, {"TISSUE SPECIFICITY", tissue}, {"DISEASE", disease}, {"MISCELLANEOUS", isoformNote}};
    const auto found = kinds.find(upperCase(topic));
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Statement::Kind> kindOfFeature(std::string_view type) {
    static const std::set<std::string> domains{"DOMAIN",
                                               "REPEAT",
                                               "REGION",
                                               "REGION OF INTEREST",
                                               "MOTIF",
                                               "SHORT SEQUENCE MOTIF",
                                               "ZN_FING",
                                               "ZINC FINGER",
                                               "ZINC FINGER REGION",
                                               "DNA_BIND",
                                               "DNA BINDING",
                                               "DNA-BINDING REGION",
                                               "TRANSMEM",
                                               "TRANSMEMBRANE",
                                               "TRANSMEMBRANE REGION",
                                               "SIGNAL",
                                               "SIGNAL PEPTIDE",
                                               "NP_BIND",
                                               "NUCLEOTIDE PHOSPHATE-BINDING REGION"};
    static const std::set<std::string> sites{"SITE",
                                             "ACT_SITE",
                                             "ACTIVE SITE",
                                             "BINDING",
                                             "BINDING SITE",
                                             "METAL",
                                             "METAL ION-BINDING SITE",
                                             "MOD_RES",
                                             "MODIFIED RESIDUE",
                                             "CARBOHYD",
                                             "GLYCOSYLATION",
                                             "GLYCOSYLATION SITE"};
    const std::string key = upperCase(type);
    if (domains.contains(key)) {
        return Statement::Kind::domain;
    }
    return sites.contains(key) ? std::optional(Statement::Kind::site) : std::nullopt;
}

std::string evidenceLabel(std::string_view code, std::string_view database, std::string_view id) {
    if (id.empty()) {
        return std::string(code);
    }
    return database.empty() || database == "Reference" ? fmt::format("{}|{}", code, id)
                                                       : fmt::format("{}|{}:{}", code, database, id);
}

void expandIsoforms(const UniProtEntry& entry, const Sink<IsoformRecord>& sink, IsoformsLeftOut& leftOut) {
    if (entry.accession.empty() || entry.residues.empty() || !std::ranges::all_of(entry.residues, isUpper)) {
        throw Error(msg::incompleteEntry, entry.place);
    }
    // The displayed sequence goes first, so that it is the first isoform of its gene.
    const auto displayed = std::ranges::find(entry.isoforms, Source::displayed, &UniProtEntry::NamedIsoform::source);
    IsoformRecord first = recordOf(
        entry, displayed == entry.isoforms.end() ? UniProtEntry::NamedIsoform{entry.accession} : *displayed, {});
    first.statements = statementsOf(entry, first.isoform.id);
    sink(std::move(first));
    for (const UniProtEntry::NamedIsoform& isoform : entry.isoforms) {
        if (isoform.source == Source::external) {
            leftOut.external.push_back(isoform.id);
        } else if (isoform.source != Source::displayed) {
            std::optional<std::vector<Variant>> variants = variantsOf(entry, isoform);
            if (IsoformRecord record = variants ? recordOf(entry, isoform, std::move(*variants)) : IsoformRecord{};
                !record.isoform.residues.empty()) {
                sink(std::move(record));
            } else {
                leftOut.notDescribed.push_back(isoform.id);
            }
        }
    }
}

} // namespace spliceglass
