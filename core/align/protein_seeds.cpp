#include "core/align/protein_seeds.hpp"

#include <numeric>

namespace spliceglass {
namespace {

constexpr Position margin = ProteinIndex::margin;

/// A seed hit is extended only if this many of the residues around it are identical.
constexpr Position screenWidth = 32;
constexpr Position screenLead = 11;
constexpr std::uint8_t fewestIdentities = 8;

/// What is learned about a seed is kept under these residues, counted from its first.
constexpr Interval surroundings{-40, margin};

/// BLAST's 7 bits.
constexpr std::int32_t ungappedDropOff = 16;
/// Of weaker segments, fewer than two in a hundred lead to a hit.
constexpr std::int32_t gapTrigger = 50;

bool passesScreen(const std::uint8_t* one, const std::uint8_t* other) {
    return identitiesIn<screenWidth>(one - screenLead, other - screenLead) >= fewestIdentities;
}

void prefetchScreen(const std::uint8_t* seed) {
    __builtin_prefetch(seed - screenLead);
    __builtin_prefetch(seed - screenLead + screenWidth - 1);
}

} // namespace

CodeSpan ProteinSeeding::add(std::string_view query) {
    Codes& fenced = queries_.emplace_back(query.size() + 2 * margin, Scoring::fence);
    std::ranges::transform(query, fenced.begin() + margin, residueCode);
    return CodeSpan(fenced).subspan(margin, query.size());
}

std::vector<ProteinSeeding::Places*> ProteinSeeding::screenedPlaces(CodeSpan query, const Job& job) {
    const ProteinIndex::Seeds seeds = index_.seedsOf(query);
    std::unordered_map<std::string_view, Places>& known = places_[seeds.weight];
    std::vector<Places*> screened(query.size());

    // Nearly every place misses the cache, so they are listed first, and their residues asked for some steps ahead.
    constexpr std::size_t batchSize = 4'096;
    constexpr std::size_t lookAhead = 48;
    const std::uint8_t* const residues = index_.residues().data();
    Places listed;
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    for (std::size_t at = 0; at < query.size();) {
        job.throwIfCancelled();
        listed.clear();
        ends.clear();
        for (; at < query.size() && listed.size() < batchSize; ++at) {
            // NOLINTNEXTLINE(*-reinterpret-cast): bytes may be read as characters
            const std::string_view around(reinterpret_cast<const char*>(&query[at]) + surroundings.begin,
                                          surroundings.length());
            const auto [entry, isNew] = known.try_emplace(around);
            screened[at] = &entry->second;
            if (!isNew) {
                continue;
            }
            __builtin_prefetch(seeds.places[std::min(at + 3, query.size() - 1)].data());
            const std::span<const std::uint32_t> places = seeds.places[at];
            if (const std::size_t stride = places.size() / seeds.mostPlaces + 1; stride == 1) {
                listed.insert(listed.end(), places.begin(), places.end());
            } else {
                for (std::size_t index = std::reduce(around.begin(), around.end(), std::size_t{0}) % stride;
                     index < places.size(); index += stride) {
                    listed.push_back(places[index]);
                }
            }
            ends.emplace_back(at, listed.size());
        }
        listed.insert(listed.end(), lookAhead, margin);
        std::size_t index = 0;
        for (const auto& [seed, end] : ends) {
            std::size_t kept = 0;
            for (; index < end; ++index) {
                prefetchScreen(residues + listed[index + lookAhead]);
                const std::uint32_t place = listed[kept] = listed[index];
                kept += passesScreen(&query[seed], residues + place) ? 1 : 0;
            }
            screened[seed]->assign(listed.data(), listed.data() + kept);
        }
    }
    return screened;
}

std::vector<Segment> ProteinSeeding::segmentsOf(CodeSpan query, const Job& job) {
    const ExtensionRules rules{proteinScoring(), ungappedDropOff};
    const CodeSpan residues = index_.residues();
    const std::vector<Places*> screened = screenedPlaces(query, job);
    DiagonalMemory extended(residues.size());
    std::vector<Segment> segments;
    for (Position at = 0; at < std::ssize(query); ++at) {
        job.throwIfCancelled();
        for (const std::uint32_t place : *screened[std::min(at + 1, std::ssize(query) - 1)]) {
            prefetchScreen(&residues[place]);
        }
        // A place that fails within the seed's surroundings would fail for every query that has them.
        std::erase_if(*screened[at], [&](std::uint32_t place) {
            if (extended.covers(at, place)) {
                return false;
            }
            const auto [segment, read] = extendUngapped(query, residues, at, place, rules);
            if (segment.score >= gapTrigger) {
                extended.remember(segment);
                segments.push_back(segment);
                return false;
            }
            return surroundings.shifted(at).contains(read.widened(1));
        });
    }
    return segments;
}

} // namespace spliceglass
