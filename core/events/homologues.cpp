#include "core/events/homologues.hpp"

#include "core/align/gene_aligner.hpp"
#include "core/align/protein_search.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <cmath>

namespace spliceglass::events {
namespace {

/// Of the shorter protein's score against itself: about 35% identity over all of it, or one shared domain in five.
constexpr double leastCloseScore = 0.15;

/// Scores this near to one another count as a tie.
constexpr double tie = 0.98;

/// A long spliced stretch breaks a local alignment in two, so those of one subject add up unless they overlap.
std::int32_t summedScore(std::span<const ProteinHit> hits) {
    constexpr Position slack = 10;
    std::int32_t sum = 0;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const IntervalPair& own = hits[index].span;
        const bool apart = std::ranges::none_of(hits.first(index), [&](const ProteinHit& better) {
            return better.span.first.widened(-slack).overlaps(own.first) ||
                   better.span.second.widened(-slack).overlaps(own.second);
        });
        sum += apart ? hits[index].score : 0;
    }
    return sum;
}

using GenesByName = std::unordered_map<std::string, std::vector<GeneIndex>>;

GenesByName genesByName(const IsoformDatabase& database) {
    GenesByName genes;
    for (std::size_t index = 0; index < database.genes().size(); ++index) {
        genes[upperCase(database.genes()[index].name)].push_back(static_cast<GeneIndex>(index));
    }
    return genes;
}

std::vector<GeneIndex> genesNamed(const GenesByName& genes, const IsoformDatabase& database, std::string_view name) {
    if (const auto found = genes.find(upperCase(name)); found != genes.end()) {
        return found->second;
    }
    return database.knows(name) ? std::vector{database[database.find(name)].gene} : std::vector<GeneIndex>();
}

} // namespace

Phrase nameOf(Relation relation) {
    constexpr std::array names{msg::orthologue, msg::paralogue, msg::sameGene, msg::unknown};
    return names[static_cast<std::size_t>(relation)];
}

IndexedDatabase::IndexedDatabase(IsoformDatabase loaded, const Job& job)
    : isoforms_(std::move(loaded)), index_(isoforms_, job) {}

Homologues IndexedDatabase::homologuesOf(std::string_view protein, const Job& job) const {
    const std::int32_t ownScore = selfScore(protein);
    Homologues homologues;
    const std::vector<ProteinHit> hits = searchProtein(index_, protein, job, Alignments::few);
    for (auto first = hits.begin(); first != hits.end();) {
        const auto last =
            std::find_if(first, hits.end(), [&](const ProteinHit& hit) { return hit.subject != first->subject; });
        const IsoformEntry& subject = isoforms_[first->subject];
        const double score = summedScore({first, last});
        const double shorter = std::min(ownScore, selfScore(subject.residues));
        Homologue& homologue = homologues[subject.gene];
        // Halfway between the raw score, which a short true orthologue loses, and the score per residue, which any
        // fragment of a conserved domain wins.
        homologue.score = std::max(homologue.score, score / std::sqrt(std::max(1.0, shorter * ownScore)));
        homologue.isClose = homologue.isClose || score >= leastCloseScore * shorter;
        first = last;
    }
    return homologues;
}

const Homologues& IndexedDatabase::homologuesOf(GeneIndex gene, const Job& job) const {
    std::unique_lock lock(mutex_);
    if (const auto found = remembered_.find(gene); found != remembered_.end()) {
        return found->second;
    }
    lock.unlock();
    Homologues homologues = homologuesOf(isoforms_.longestOf(gene).residues, job);
    lock.lock();
    return remembered_.insert({gene, std::move(homologues)}).first->second;
}

double IndexedDatabase::scoreBetween(GeneIndex query, GeneIndex other, const Job& job) const {
    const Homologues& homologues = homologuesOf(query, job);
    const auto found = homologues.find(other);
    return found == homologues.end() ? 0 : found->second.score;
}

GeneIndex IndexedDatabase::bestIn(const std::string& species, GeneIndex query, GeneIndex fallback,
                                  const Job& job) const {
    GeneIndex best = fallback;
    double toBeat = scoreBetween(query, fallback, job) / tie;
    for (const auto& [gene, homologue] : homologuesOf(query, job)) {
        if (homologue.score > toBeat && isoforms_[gene].species == species) {
            best = gene;
            toBeat = homologue.score;
        }
    }
    return best;
}

Relation IndexedDatabase::relationOf(GeneIndex query, GeneIndex other, const Job& job) const {
    const std::string& ownSpecies = isoforms_[query].species;
    const std::string& otherSpecies = isoforms_[other].species;
    if (query == other) {
        return Relation::sameGene;
    }
    if (declared_) {
        return declared_->contains(std::minmax(query, other)) ? Relation::orthologue : Relation::paralogue;
    }
    if (ownSpecies.empty() || otherSpecies.empty()) {
        return Relation::unknown;
    }
    const GeneIndex bestThere = bestIn(otherSpecies, query, other, job);
    if (ownSpecies == otherSpecies || 2 * scoreBetween(query, other, job) < scoreBetween(query, bestThere, job)) {
        return Relation::paralogue;
    }
    const GeneIndex bestHere = bestIn(ownSpecies, other, query, job);
    const auto standsFor = [&](GeneIndex gene, GeneIndex best, GeneIndex across) {
        return gene == best || scoreBetween(best, gene, job) >= tie * scoreBetween(best, across, job);
    };
    if (!standsFor(other, bestThere, query) || !standsFor(query, bestHere, other)) {
        return Relation::paralogue;
    }
    // Where a database lacks the true orthologue, two genes that merely share a domain are each other's best.
    return std::max(scoreBetween(query, other, job), scoreBetween(other, query, job)) >= leastOrthologueScore
               ? Relation::orthologue
               : Relation::unknown;
}

void IndexedDatabase::readOrthologues(const std::filesystem::path& path, const Job& job) {
    const GenesByName genes = genesByName(isoforms_);
    std::set<std::pair<GeneIndex, GeneIndex>> pairs;
    std::vector<std::string> unknown;
    for (const TableRow& row : readTable(path, {{"gene_a", "gene_b"}}, job)) {
        const std::vector<GeneIndex> firsts = genesNamed(genes, isoforms_, row.cells[0]);
        const std::vector<GeneIndex> seconds = genesNamed(genes, isoforms_, row.cells[1]);
        if (firsts.empty() || seconds.empty()) {
            unknown.push_back(excerpt(row.cells[firsts.empty() ? 0 : 1]));
        }
        for (const GeneIndex first : firsts) {
            for (const GeneIndex second : seconds) {
                if (isoforms_[first].species != isoforms_[second].species || isoforms_[first].species.empty()) {
                    pairs.insert(std::minmax(first, second));
                }
            }
        }
    }
    if (pairs.empty()) {
        throw Error({msg::noKnownOrthologues, someOf(unknown)}, FilePlace{path.string()});
    }
    if (!unknown.empty()) {
        job.note({msg::unknownOrthologues, unknown.size(), someOf(unknown)});
    }
    declared_ = std::move(pairs);
}

std::vector<GeneIndex> findGenes(const IsoformDatabase& database, std::string_view name) {
    std::vector<GeneIndex> genes = genesNamed(genesByName(database), database, name);
    if (genes.empty()) {
        throw Error({msg::unknownGene, excerpt(name)});
    }
    return genes;
}

} // namespace spliceglass::events
