#include "core/events/listing.hpp"

#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <map>

namespace spliceglass::events {
namespace {

/// What a change takes out and puts in, the same from either isoform. An insertion that could slide along a
/// repeat is first moved as far left as it goes.
std::pair<std::string_view, std::string_view> identityOf(const Isoform& a, const Isoform& b, const Change& change) {
    const auto leftmost = [&](std::string_view residues, Interval stretch) {
        while (change.kind() != ChangeKind::substitution && !stretch.empty() && stretch.begin > 0 &&
               residues[stretch.begin - 1] == residues[stretch.end - 1]) {
            stretch = stretch.shifted(-1);
        }
        // The same residue or two may well be inserted in several places, which their neighbours tell apart.
        constexpr Position shortestUnique = 4;
        return slice(residues, change.size() < shortestUnique ? stretch.widened(3).clippedTo({0, std::ssize(residues)})
                                                              : stretch);
    };
    const std::string_view inA = leftmost(a.residues, change.a);
    const std::string_view inB = leftmost(b.residues, change.b);
    return {std::min(inA, inB), std::max(inA, inB)};
}

template <typename OfGene, typename Consume>
void forEachGene(const IsoformDatabase& database, std::span<const GeneIndex> genes, const Job& job,
                 const OfGene& ofGene, const Consume& consume) {
    parallelStream(
        genes.size(), job, msg::listingEvents, [&](std::size_t index) { return ofGene(database[genes[index]]); },
        [&](const auto& items) { std::ranges::for_each(items, consume); });
}

template <typename Consume>
void forEachEvent(const IsoformDatabase& database, std::span<const GeneIndex> genes, const Job& job,
                  const Consume& consume) {
    forEachGene(database, genes, job, [&](const Gene& gene) { return eventsOf(database, gene, job); }, consume);
}

} // namespace

std::vector<ListedEvent> eventsOf(const IsoformDatabase& database, const Gene& gene, const Job& job) {
    std::vector<ListedEvent> listed;
    for (auto a = gene.isoforms.begin(); a != gene.isoforms.end(); ++a) {
        for (auto b = a + 1; b != gene.isoforms.end(); ++b) {
            job.throwIfCancelled();
            if (std::vector<Change> changes = changesBetween(database[*a], database[*b]); !changes.empty()) {
                listed.push_back({{*a, *b}, std::move(changes)});
            }
        }
    }
    return listed;
}

std::vector<GeneIndex> splicedGenes(const IsoformDatabase& database) {
    std::vector<GeneIndex> spliced;
    for (const Gene& gene : database.genes()) {
        if (gene.isoforms.size() > 1) {
            spliced.push_back(database[gene.isoforms.front()].gene);
        }
    }
    return spliced;
}

std::vector<NamedPair> pairsOf(const IsoformDatabase& database, std::span<const GeneIndex> genes, const Job& job) {
    std::vector<NamedPair> pairs;
    forEachEvent(database, genes, job,
                 [&](const ListedEvent& event) { pairs.push_back(namedPair(database, event.pair)); });
    return pairs;
}

std::vector<DistinctChange> distinctChanges(const IsoformDatabase& database, const Gene& gene, const Job& job) {
    std::vector<DistinctChange> distinct;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> known;
    for (const ListedEvent& event : eventsOf(database, gene, job)) {
        const auto others = static_cast<std::int32_t>(event.changes.size() - 1);
        for (const Change& change : event.changes) {
            const auto [entry, isNew] =
                known.try_emplace(identityOf(database[event.pair.a], database[event.pair.b], change), distinct.size());
            if (isNew) {
                distinct.push_back({event.pair, change, others, 0});
            }
            DistinctChange& kept = distinct[entry->second];
            if (others < kept.otherChanges) {
                kept = {event.pair, change, others, kept.pairCount};
            }
            ++kept.pairCount;
        }
    }
    return distinct;
}

std::vector<DistinctChange> distinctChanges(const IsoformDatabase& database, const Job& job) {
    std::vector<DistinctChange> all;
    forEachGene(
        database, splicedGenes(database), job, [&](const Gene& gene) { return distinctChanges(database, gene, job); },
        [&](const DistinctChange& change) { all.push_back(change); });
    return all;
}

void noteIfNoEvents(const IsoformDatabase& database, const Job& job) {
    if (database.genes().size() == database.isoforms().size()) {
        job.note(msg::noEvents);
    }
}

void writeEventList(std::ostream& out, const IsoformDatabase& database, const Job& job) {
    writeTableRow(out, {"query_a", "query_b", "species", "gene", "kind", "size", "changes"});
    forEachEvent(database, splicedGenes(database), job, [&](const ListedEvent& event) {
        const Gene& gene = database.geneOf(event.pair.a);
        writeTableRow(out, {database[event.pair.a].id, database[event.pair.b].id, gene.species, gene.name,
                            event.changes.size() == 1 ? nameOf(event.changes.front().kind()).id : "complex",
                            isMicro(event.changes) ? "micro" : "major", labelOf(event.changes)});
    });
}

void writeChangeList(std::ostream& out, const IsoformDatabase& database, const Job& job) {
    writeTableRow(out, {"query_a", "query_b", "species", "gene", "kind", "size", "change", "other_changes", "pairs"});
    for (const DistinctChange& distinct : distinctChanges(database, job)) {
        const Gene& gene = database.geneOf(distinct.pair.a);
        writeTableRow(out, {database[distinct.pair.a].id, database[distinct.pair.b].id, gene.species, gene.name,
                            nameOf(distinct.change.kind()).id, isMicro({&distinct.change, 1}) ? "micro" : "major",
                            spliceglass::labelOf(distinct.change), std::to_string(distinct.otherChanges),
                            std::to_string(distinct.pairCount)});
    }
}

} // namespace spliceglass::events
