#include "core/formats/uniprot_entry.hpp"

#include "core/formats/protein_header.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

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

} // namespace

void expandIsoforms(const UniProtEntry& entry, const Sink<IsoformRecord>& sink, IsoformsLeftOut& leftOut) {
    if (entry.accession.empty() || entry.residues.empty() || !std::ranges::all_of(entry.residues, isUpper)) {
        throw Error(msg::incompleteEntry, entry.place);
    }
    // The displayed sequence goes first, so that it is the first isoform of its gene.
    const auto displayed = std::ranges::find(entry.isoforms, Source::displayed, &UniProtEntry::NamedIsoform::source);
    sink(recordOf(entry, displayed == entry.isoforms.end() ? UniProtEntry::NamedIsoform{entry.accession} : *displayed,
                  {}));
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
