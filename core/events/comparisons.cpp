#include "core/events/comparisons.hpp"

#include "core/align/protein_search.hpp"

namespace spliceglass::events {

std::size_t Comparisons::numberOf(const Isoform& isoform) {
    return numbers_.try_emplace(isoform.residues, numbers_.size()).first->second;
}

const Comparison& Comparisons::between(const Isoform& first, const Isoform& second) {
    const std::pair key{numberOf(first), numberOf(second)};
    auto known = alignments_.find(key);
    if (known == alignments_.end()) {
        GlobalAlignment alignment = alignGlobally(first.residues, second.residues, job_);
        Identities identities(first.residues, second.residues, alignment.path);
        known = alignments_.emplace(key, Comparison{std::move(alignment), std::move(identities)}).first;
    }
    return known->second;
}

const Comparisons::BestHits& Comparisons::bestHits(const Isoform& query, const ProteinIndex& index,
                                                   const IsoformDatabase& database) {
    const auto [entry, isNew] = hits_.try_emplace(numberOf(query));
    if (isNew) {
        std::map<GeneIndex, std::int32_t> bestScores;
        for (const ProteinHit& hit : searchProtein(index, query.residues, job_, Alignments::few)) {
            const GeneIndex gene = database[hit.subject].gene;
            std::vector<IsoformIndex>& best = entry->second[gene];
            if (hit.score == bestScores.try_emplace(gene, hit.score).first->second &&
                (best.empty() || best.back() != hit.subject)) {
                best.push_back(hit.subject);
            }
        }
    }
    return entry->second;
}

} // namespace spliceglass::events
