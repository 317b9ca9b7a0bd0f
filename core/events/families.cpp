#include "core/events/families.hpp"

#include "core/formats/table.hpp"
#include "core/support/disjoint_sets.hpp"

namespace spliceglass::events {

std::size_t EventFamilies::numberOf(IsoformPair pair) {
    const IsoformPair ordered = std::min(pair, pair.swapped());
    const auto [entry, isNew] = numbers_.try_emplace(ordered, events_.size());
    if (isNew) {
        events_.push_back(ordered);
        events_.push_back(ordered.swapped());
    }
    return entry->second + (pair == ordered ? 0 : 1);
}

void EventFamilies::add(const SearchResult& result) {
    for (const Candidate& candidate : result.candidates) {
        if (candidate.outcome == Outcome::accepted && result.query.gene) {
            const std::size_t asked = numberOf(result.query.pair);
            hits_.emplace_back(asked, numberOf(candidate.pair));
        }
    }
}

void EventFamilies::write(std::ostream& out, const IsoformDatabase& database) const {
    DisjointSets sets(events_.size());
    for (const auto& [query, candidate] : hits_) {
        // A hit that would join a family to its own mirror image contradicts earlier ones.
        if (sets.leaderOf(query) != sets.leaderOf(candidate ^ 1U)) {
            sets.link(query, candidate);
            sets.link(query ^ 1U, candidate ^ 1U);
        }
    }
    writeTableRow(out, {"family", "species", "gene", "isoform_a", "isoform_b", "changes"});
    std::size_t family = 0;
    for (const std::vector<std::size_t>& members : sets.groups()) {
        if (members.front() % 2 == 1) {
            continue;
        }
        ++family;
        for (const std::size_t member : members) {
            const auto [a, b] = events_[member];
            const Gene& gene = database.geneOf(a);
            writeTableRow(out, {std::to_string(family), gene.species, gene.name, database[a].id, database[b].id,
                                labelOf(changesBetween(database[a], database[b]))});
        }
    }
}

} // namespace spliceglass::events
