#include "core/sequence/isoform_database.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass {
namespace {

/// Whether `typed` and `stored` carry different versions. In ids such as AT1G01010.2 that is another isoform.
bool versionsDiffer(std::string_view typed, std::string_view stored) {
    const auto versionOf = [](std::string_view id) { return id.substr(std::min(id.size(), looseId(id).size())); };
    return versionOf(typed).starts_with('.') && versionOf(stored).starts_with('.') &&
           versionOf(typed) != versionOf(stored);
}

} // namespace

std::string looseId(std::string_view id) {
    if (id.starts_with("sp|") || id.starts_with("tr|")) {
        id = before(id.substr(3), "|");
    }
    const std::size_t dot = id.rfind('.');
    const bool versioned = dot != std::string_view::npos && parseNumber<std::uint16_t>(id.substr(dot + 1));
    return upperCase(versioned ? id.substr(0, dot) : id);
}

GeneIndex IsoformDatabase::geneFor(const IsoformRecord& record) {
    const bool named = !record.gene.empty();
    const std::string& name = named ? record.gene : record.isoform.id;
    const std::string byName = record.species + (named ? '\t' : '\n') + name;
    const std::string byId = record.species + '\t' + record.geneId;
    auto found = record.geneId.empty() ? geneByKey_.end() : geneByKey_.find(byId);
    if (found == geneByKey_.end()) {
        found = geneByKey_.find(byName);
    }
    // Two genes of one source may share a name.
    const auto isOtherGene = [&](const std::string& id) {
        return !id.empty() && !record.geneId.empty() && id != record.geneId &&
               isDigit(id[0]) == isDigit(record.geneId[0]);
    };
    const bool isNew = found == geneByKey_.end() || isOtherGene((*this)[found->second].id);
    const GeneIndex index = isNew ? static_cast<GeneIndex>(genes_.size()) : found->second;
    if (isNew) {
        genes_.push_back({found == geneByKey_.end() ? name : fmt::format("{}_{}", name, record.geneId),
                          record.species,
                          record.description,
                          {}});
    }
    Gene& gene = genes_[static_cast<std::size_t>(index)];
    geneByKey_.emplace(byName, index);
    if (!record.geneId.empty()) {
        geneByKey_.emplace(byId, index);
        gene.id = gene.id.empty() ? record.geneId : gene.id;
        gene.name = gene.name == gene.id ? name : gene.name;
    }
    return index;
}

void IsoformDatabase::add(IsoformRecord record) {
    const std::string id = record.isoform.id;
    if (std::ssize(record.isoform.residues) > longestProtein) {
        throw Error({msg::proteinTooLong, excerpt(id), record.isoform.residues.size(), longestProtein}, record.place);
    }
    const auto keepStatements = [&](GeneIndex gene) {
        std::vector<Statement>& kept = genes_[static_cast<std::size_t>(gene)].statements;
        const auto earlier = std::ssize(kept);
        for (Statement& statement : record.statements) {
            if (std::count(kept.begin(), kept.begin() + earlier, statement) == 0) {
                kept.push_back(std::move(statement));
            }
        }
    };
    if (const auto known = byId_.find(id); known != byId_.end()) {
        if ((*this)[known->second].residues != record.isoform.residues) {
            throw Error({msg::idTaken, excerpt(id)}, record.place);
        }
        keepStatements((*this)[known->second].gene);
        return;
    }

    const GeneIndex gene = geneFor(record);
    keepStatements(gene);
    std::vector<IsoformIndex>& siblings = genes_[static_cast<std::size_t>(gene)].isoforms;
    const auto twin = std::ranges::find_if(
        siblings, [&](IsoformIndex sibling) { return (*this)[sibling].residues == record.isoform.residues; });
    const IsoformIndex index = twin == siblings.end() ? static_cast<IsoformIndex>(isoforms_.size()) : *twin;
    const std::optional<Derivation>& derivation = record.isoform.derivation;
    if (derivation && derivation->variants.empty() && derivation->codons.empty()) {
        byLooseId_.emplace(looseId(derivation->reference), index);
    }
    if (twin == siblings.end()) {
        if (siblings.size() == mostIsoformsPerGene) {
            throw Error({msg::tooManyIsoforms, excerpt(record.gene), mostIsoformsPerGene}, record.place);
        }
        siblings.push_back(index);
        isoforms_.push_back({std::move(record.isoform), gene, {}});
    } else if (IsoformEntry& entry = isoforms_[static_cast<std::size_t>(index)]; !entry.derivation && derivation) {
        // Declared changes must not depend on which of two files came first.
        entry.derivation = derivation;
        entry.name = record.isoform.name;
    }
    isoforms_[static_cast<std::size_t>(index)].names.push_back({id, record.fastaId.empty() ? id : record.fastaId});
    byId_.emplace(id, index);
    byLooseId_.emplace(looseId(id), index);
    for (const std::string& alias : {record.otherId, record.fastaId}) {
        if (!alias.empty() && looseId(alias) != looseId(id)) {
            byLooseId_.emplace(looseId(alias), index);
        }
    }
}

std::vector<IsoformIndex> IsoformDatabase::matching(std::string_view id) const {
    if (const auto exact = byId_.find(std::string(id)); exact != byId_.end()) {
        return {exact->second};
    }
    std::vector<IsoformIndex> found;
    for (auto [entry, end] = byLooseId_.equal_range(looseId(id)); entry != end; ++entry) {
        const std::vector<IsoformName>& names = (*this)[entry->second].names;
        const auto isStem = [&](const IsoformName& name) { return looseId(name.id) == entry->first; };
        const bool fits =
            std::ranges::none_of(names, isStem) || std::ranges::any_of(names, [&](const IsoformName& name) {
                return isStem(name) && !versionsDiffer(id, name.id);
            });
        if (fits && std::ranges::find(found, entry->second) == found.end()) {
            found.push_back(entry->second);
        }
    }
    std::ranges::sort(found);
    return found;
}

const IsoformEntry& IsoformDatabase::longestOf(GeneIndex gene) const {
    return (*this)[std::ranges::max((*this)[gene].isoforms, {},
                                    [this](IsoformIndex one) { return (*this)[one].residues.size(); })];
}

IsoformIndex IsoformDatabase::find(std::string_view id, const std::optional<FilePlace>& place) const {
    const std::vector<IsoformIndex> found = matching(id);
    if (found.size() == 1) {
        return found.front();
    }
    if (found.empty()) {
        throw Error({msg::unknownIsoform, excerpt(id), isoforms_.empty() ? "" : isoforms_.front().id}, place);
    }
    throw Error({msg::ambiguousIsoform, excerpt(id), (*this)[found[0]].id, (*this)[found[1]].id}, place);
}

} // namespace spliceglass
