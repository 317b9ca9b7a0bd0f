#include "core/events/gene_comparison.hpp"

#include "core/events/refined.hpp"
#include "core/formats/table.hpp"
#include "core/support/assignment.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <cmath>

namespace spliceglass::events {
namespace {

std::vector<MappedIsoform> mapIsoforms(GenePair& genes, const Gene& query, const Gene& other, const Job& job) {
    // By the root of the distance, one exact pair and one poor pair beat two middling ones.
    std::vector<std::vector<double>> weights(query.isoforms.size());
    for (std::size_t row = 0; row < weights.size(); ++row) {
        job.throwIfCancelled();
        for (std::size_t column = 0; column < other.isoforms.size(); ++column) {
            const std::int32_t distance =
                genes.query().selfScoreOf(row) + genes.other().selfScoreOf(column) - 2 * genes.scoresOf(row)[column];
            weights[row].push_back(-std::sqrt(std::max(0, distance)));
        }
    }
    std::vector<MappedIsoform> mapped;
    for (const std::optional<std::size_t> column : bestAssignment(weights, job)) {
        const std::size_t row = mapped.size();
        MappedIsoform& entry = mapped.emplace_back(MappedIsoform{query.isoforms[row], std::nullopt});
        if (column) {
            const std::string& first = genes.query()[row].residues;
            const std::string& second = genes.other()[*column].residues;
            const Identities identities(first, second, genes.path(row, *column));
            entry = {entry.query, other.isoforms[*column], identities.global(),
                     std::ssize(first) + std::ssize(second) - 2 * identities.pairs};
        }
    }
    return mapped;
}

/// What a gene's candidates say of one change of the query, whatever they say of its others.
Presence presenceOf(const Change& change, std::span<const Candidate> candidates) {
    Presence presence = Presence::oneFormKnown;
    for (const Candidate& candidate : candidates) {
        for (const Link& link : candidate.links) {
            if (link.query && link.query->a.contains(change.a) && link.query->b.contains(change.b)) {
                const Presence partly =
                    link.kind == LinkKind::overlapping ? Presence::partlyFound : Presence::oneFormKnown;
                presence = std::max(presence, link.kind == LinkKind::same ? Presence::found : partly);
            }
        }
    }
    return presence;
}

/// Isoform A with nothing but `change` made to it, so that the pair's other changes do not steer the search.
Isoform withOnly(const DistinctChange& distinct, const IsoformDatabase& database) {
    Isoform isoform = database[distinct.pair.a];
    isoform.derivation.reset();
    isoform.residues.replace(distinct.change.a.begin, distinct.change.a.length(),
                             slice(database[distinct.pair.b].residues, distinct.change.b));
    return isoform;
}

Presence searchChange(RefinedSearch& wholeGene, const DistinctChange& distinct, GeneIndex orthologue,
                      const IndexedDatabase& database, const Ensemble& ensemble, const Job& job) {
    const IsoformDatabase& isoforms = database.isoforms();
    std::vector<Candidate> candidates = wholeGene.candidatesIn(orthologue, memberPairOf(isoforms, distinct.pair));
    decide(candidates, ensemble, isoforms);
    Presence presence = presenceOf(distinct.change, candidates);
    if (presence != Presence::found && distinct.otherChanges > 0) {
        const Isoform alone = withOnly(distinct, isoforms);
        candidates = RefinedSearch(database, {&isoforms[distinct.pair.a], &alone}, std::nullopt, job)
                         .candidatesIn(orthologue, {0, 1});
        decide(candidates, ensemble, isoforms);
        for (const Change& change : changesBetween(isoforms[distinct.pair.a], alone)) {
            presence = std::max(presence, presenceOf(change, candidates));
        }
    }
    return presence;
}

} // namespace

Phrase nameOf(Presence presence) {
    constexpr std::array names{msg::noOrthologue, msg::oneFormKnown, msg::partlyFound, msg::found};
    return names[static_cast<std::size_t>(presence)];
}

Presence ChangeRow::in(const std::string& species) const {
    const auto found = bySpecies.find(species);
    return found == bySpecies.end() ? Presence::noOrthologue : found->second;
}

GeneComparison compareGene(const IndexedDatabase& database, GeneIndex gene, const Ensemble& ensemble, const Job& job) {
    const IsoformDatabase& isoforms = database.isoforms();
    GeneComparison comparison{gene, {}, {}};
    for (const DistinctChange& change : distinctChanges(isoforms, isoforms[gene], job)) {
        comparison.changes.push_back({change, {}});
    }
    RefinedSearch search(database, membersOf(isoforms, gene), gene, job);
    const Homologues& homologues = database.homologuesOf(gene, job);
    for (const auto& [other, homologue] : homologues) {
        if (other == gene || !homologue.isClose) {
            continue;
        }
        job.report(msg::comparingGenes, 0);
        const Relation relation = database.relationOf(gene, other, job);
        comparison.maps.push_back(
            {other, relation, mapIsoforms(search.pairedWith(other), isoforms[gene], isoforms[other], job)});
        for (ChangeRow& row : relation == Relation::orthologue ? comparison.changes : std::span<ChangeRow>()) {
            job.throwIfCancelled();
            Presence& cell = row.bySpecies[isoforms[other].species];
            cell = std::max(cell, searchChange(search, row.change, other, database, ensemble, job));
        }
    }
    std::ranges::stable_sort(comparison.maps, {}, [&](const IsoformMap& map) {
        return std::pair(map.relation, -homologues.at(map.gene).score);
    });
    return comparison;
}

std::vector<GeneComparison> compareGenes(const IndexedDatabase& database, std::span<const GeneIndex> genes,
                                         const Ensemble& ensemble, const Job& job) {
    return parallelMap(genes.size(), job, msg::comparingGenes, [&](std::size_t index) {
        return compareGene(database, genes[index], ensemble, job.withoutProgress());
    });
}

std::vector<std::string> speciesOf(const IsoformDatabase& database, std::span<const GeneComparison> comparisons) {
    constexpr std::size_t mostEmptyColumns = 40;
    std::set<std::string> species;
    for (auto gene = database.genes().begin(); gene != database.genes().end() && species.size() <= mostEmptyColumns;
         ++gene) {
        species.insert(gene->species);
    }
    if (species.size() > mostEmptyColumns) {
        species.clear();
    }
    for (const GeneComparison& comparison : comparisons) {
        for (const IsoformMap& map : comparison.maps) {
            if (map.relation == Relation::orthologue) {
                species.insert(database[map.gene].species);
            }
        }
    }
    species.erase("");
    return {species.begin(), species.end()};
}

void writeChangeMatrix(std::ostream& out, const IsoformDatabase& database,
                       std::span<const GeneComparison> comparisons) {
    const std::vector<std::string> species = speciesOf(database, comparisons);
    std::vector<std::string> cells{"species", "gene", "query_a", "query_b", "kind", "change"};
    std::ranges::copy(species, std::back_inserter(cells));
    writeTableRow(out, cells);
    for (const GeneComparison& comparison : comparisons) {
        const Gene& gene = database[comparison.gene];
        for (const ChangeRow& row : comparison.changes) {
            const DistinctChange& distinct = row.change;
            cells = {gene.species,
                     gene.name,
                     database[distinct.pair.a].id,
                     database[distinct.pair.b].id,
                     nameOf(distinct.change.kind()).id,
                     spliceglass::labelOf(distinct.change)};
            for (const std::string& column : species) {
                cells.emplace_back(column == gene.species ? "query" : nameOf(row.in(column)).id);
            }
            writeTableRow(out, cells);
        }
    }
}

void writeIsoformMaps(std::ostream& out, const IsoformDatabase& database, std::span<const GeneComparison> comparisons) {
    writeTableRow(out, {"query_species", "query_gene", "query", "species", "gene", "relation", "counterpart",
                        "identity", "gap_residues"});
    for (const GeneComparison& comparison : comparisons) {
        const Gene& gene = database[comparison.gene];
        for (const IsoformMap& map : comparison.maps) {
            for (const auto& [query, counterpart, identity, gaps] : map.isoforms) {
                writeTableRow(out, {gene.species, gene.name, database[query].id, database[map.gene].species,
                                    database[map.gene].name, nameOf(map.relation).id,
                                    counterpart ? database[*counterpart].id : "",
                                    counterpart ? fmt::format("{:.1f}", 100 * identity) : "",
                                    counterpart ? std::to_string(gaps) : ""});
            }
        }
    }
}

} // namespace spliceglass::events
