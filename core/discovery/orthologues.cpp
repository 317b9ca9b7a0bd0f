#include "core/discovery/orthologues.hpp"

namespace spliceglass::discovery {
namespace {

/// A gene must be this much nearer to count as nearer.
constexpr double clearly = 1.05;

std::string keyOf(const Transcript& transcript) {
    return transcript.sequence + ' ' + transcript.geneId;
}

IsoformDatabase longestProteins(std::span<const Transcript> annotation, const DnaSource& genome, const Job& job) {
    std::map<std::string, const Transcript*> longest;
    for (const Transcript& transcript : annotation) {
        const Transcript*& best = longest.try_emplace(keyOf(transcript), &transcript).first->second;
        best = totalLength(transcript.codingExons()) > totalLength(best->codingExons()) ? &transcript : best;
    }
    IsoformDatabase database;
    for (const auto& [key, transcript] : longest) {
        job.throwIfCancelled();
        std::string residues = residuesOf(*transcript, genome);
        std::ranges::replace(residues, '*', 'X');
        if (!residues.empty()) {
            database.add({.isoform = {std::to_string(database.isoforms().size()), std::move(residues)}, .gene = key});
        }
    }
    return database;
}

/// The species' best gene and its score.
std::pair<std::optional<GeneIndex>, double> bestIn(const std::string& species, const events::Homologues& homologues,
                                                   const IsoformDatabase& database) {
    std::pair<std::optional<GeneIndex>, double> best;
    for (const auto& [gene, homologue] : homologues) {
        if (database[gene].species == species && homologue.score > best.second) {
            best = {gene, homologue.score};
        }
    }
    return best;
}

} // namespace

Orthologues::Orthologues(const events::IndexedDatabase& database, std::span<const Transcript> annotation,
                         const DnaSource& genome, const Job& job)
    : database_(database), own_(longestProteins(annotation, genome, job), job) {}

bool Orthologues::leadsBack(GeneIndex other, const Transcript& transcript, double score, const Job& job) const {
    const events::Homologues back = own_.homologuesOf(database_.isoforms().longestOf(other).residues, job);
    const auto itself = std::ranges::find(back, keyOf(transcript),
                                          [&](const auto& entry) { return own_.isoforms()[entry.first].name; });
    const auto [best, bestScore] = bestIn("", back, own_.isoforms());
    if (itself == back.end() || !best) {
        return false;
    }
    // Two of our genes that are nearer to each other than to theirs arose after the species parted.
    const events::Homologues& kin = own_.homologuesOf(*best, job);
    const auto between = kin.find(itself->first);
    return bestScore <= clearly * itself->second.score ||
           (between != kin.end() && between->second.score > clearly * std::max(bestScore, score));
}

/// An annotation of a few genes cannot show that `other` belongs elsewhere, but a third species can: it has one gene
/// nearer to the query and another nearer to `other` than those two are to each other.
bool Orthologues::hasCloserKin(GeneIndex other, const events::Homologues& ofQuery, const Job& job) const {
    const IsoformDatabase& isoforms = database_.isoforms();
    const double between = ofQuery.at(other).score;
    const events::Homologues& ofOther = database_.homologuesOf(other, job);
    return std::ranges::any_of(ofQuery, [&](const auto& entry) {
        const auto& [third, nearness] = entry;
        if (isoforms[third].species == isoforms[other].species || nearness.score <= clearly * between) {
            return false;
        }
        const auto [own, ownScore] = bestIn(isoforms[third].species, ofOther, isoforms);
        const auto across = ofOther.find(third);
        return own && *own != third &&
               ownScore > clearly * std::max(between, across == ofOther.end() ? 0 : across->second.score);
    });
}

std::map<std::string, std::vector<GeneIndex>> Orthologues::of(const Transcript& transcript, std::string_view protein,
                                                              const Job& job) const {
    // Copies that one lineage made, as in fish, all count.
    constexpr double nearlyAsGood = 0.8;
    const IsoformDatabase& isoforms = database_.isoforms();
    const events::Homologues homologues = database_.homologuesOf(protein, job);
    std::map<std::string, double> best;
    for (const auto& [gene, homologue] : homologues) {
        best[isoforms[gene].species] = std::max(best[isoforms[gene].species], homologue.score);
    }
    std::map<std::string, std::vector<GeneIndex>> bySpecies;
    for (const auto& [gene, homologue] : homologues) {
        const std::string& species = isoforms[gene].species;
        const auto isLateCopy = [&, copy = gene] {
            const events::Homologues& kin =
                database_.homologuesOf(bestIn(species, homologues, isoforms).first.value_or(copy), job);
            return kin.contains(copy) && kin.at(copy).score > best[species];
        };
        if (homologue.score >= std::max(events::leastOrthologueScore, nearlyAsGood * best[species]) &&
            (homologue.score == best[species] || isLateCopy()) && leadsBack(gene, transcript, homologue.score, job) &&
            !hasCloserKin(gene, homologues, job)) {
            bySpecies[species].push_back(gene);
        }
    }
    return bySpecies;
}

} // namespace spliceglass::discovery
