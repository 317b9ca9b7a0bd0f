#include "core/align/protein_search.hpp"

#include "core/align/protein_seeds.hpp"
#include "core/align/statistics.hpp"
#include "core/support/parallel.hpp"

#include <ranges>

namespace spliceglass {
namespace {

constexpr double largestEValue = 1e-5;

ExtensionRules gappedRules() {
    // Strong segments get BLAST's 25 bits, so that close homologues score as they do there.
    return {.scoring = proteinScoring(),
            .dropOff = 46,
            .leastDropOff = 22,
            .promisingScore = 40,
            .strongScore = 150,
            .strongDropOff = 64};
}

Position identitiesOf(const LocalAlignment& alignment, const SeededPair& pair) {
    // Whole blocks are compared as vectors, and may reach into the margin.
    constexpr std::uint8_t blockSize = 32;
    Position identities = 0;
    alignment.path.walk(
        alignment.span.first.begin, alignment.span.second.begin, [&](Column column, const IntervalPair& run) {
            for (Position done = 0; column == Column::both && done < run.first.length(); done += blockSize) {
                const std::uint8_t* const one = &pair.first[run.first.begin + done];
                const std::uint8_t* const other = &pair.second[run.second.begin + done];
                const auto wanted = static_cast<std::uint8_t>(std::min<Position>(blockSize, run.first.length() - done));
                std::uint8_t same = 0;
                for (std::uint8_t offset = 0; offset < blockSize; ++offset) {
                    same = static_cast<std::uint8_t>(same + (static_cast<std::uint8_t>(one[offset] == other[offset]) &
                                                             static_cast<std::uint8_t>(offset < wanted)));
                }
                identities += same;
            }
        });
    return identities;
}

/// A subject's hits stand together, the best first, and stay so.
void rankSubjects(std::vector<ProteinHit>& hits) {
    std::vector<std::pair<std::int32_t, std::uint32_t>> order(hits.size());
    for (std::uint32_t index = 0; index < hits.size(); ++index) {
        const bool follows = index > 0 && hits[index].subject == hits[index - 1].subject;
        order[index] = {follows ? order[index - 1].first : -hits[index].score, index};
    }
    std::ranges::sort(order);
    std::vector<ProteinHit> ranked;
    ranked.reserve(hits.size());
    std::ranges::transform(order, std::back_inserter(ranked),
                           [&](const auto& entry) { return std::move(hits[entry.second]); });
    hits = std::move(ranked);
}

struct Seeded {
    std::size_t query;
    IsoformIndex subject;
    SeededPair pair;
};

/// `segments` must outlive the pairs, and are left with their places in their subjects.
void addPairs(std::vector<Seeded>& seeded, std::size_t query, CodeSpan codes, std::span<Segment> segments,
              const ProteinIndex& index) {
    std::ranges::sort(segments, {}, &Segment::second);
    for (auto first = segments.begin(), last = first; first != segments.end(); first = last) {
        const auto [isoform, place] = index.subjectAt(first->second);
        for (; last != segments.end() && last->second < place.end; ++last) {
            last->second -= place.begin;
        }
        seeded.push_back(
            {query, isoform, {codes, index.residues().subspan(place.begin, place.length()), {first, last}}});
    }
}

/// Each with the number of its query.
using Found = std::vector<std::pair<std::size_t, ProteinHit>>;

Found hitsIn(std::span<Seeded> batch, const ProteinIndex& index, Alignments wanted, const Job& job) {
    // One query's alignments are then finished and remembered before its isoform's begin.
    std::ranges::stable_sort(batch, {}, &Seeded::query);
    std::vector<SeededPair> pairs(batch.size());
    std::ranges::transform(batch, pairs.begin(), &Seeded::pair);
    ReachMemory memory;
    std::vector<std::vector<LocalAlignment>> alignments = extendSegments(
        pairs, gappedRules(), job, wanted == Alignments::few ? 4 : std::numeric_limits<std::size_t>::max(), &memory);
    Found found;
    found.reserve(batch.size());
    for (std::size_t one = 0; one < batch.size(); ++one) {
        const auto& [query, subject, pair] = batch[one];
        for (LocalAlignment& alignment : alignments[one]) {
            const double chance =
                eValue(alignment.score, {std::ssize(pair.first), std::ssize(pair.second), index.databaseLength()});
            if (chance > largestEValue) {
                break;
            }
            const double bits = bitScore(alignment.score);
            const Position identities = identitiesOf(alignment, pair);
            found.emplace_back(query, ProteinHit{std::move(alignment), subject, bits, chance, identities});
        }
    }
    return found;
}

} // namespace

std::vector<std::vector<ProteinHit>> searchProteins(const ProteinIndex& index,
                                                    std::span<const std::string_view> queries, const Job& job,
                                                    Alignments wanted) {
    ProteinSeeding seeding(index);
    std::vector<std::vector<Segment>> segments(queries.size());
    std::vector<Seeded> seeded;
    for (std::size_t query = 0; query < queries.size(); ++query) {
        const CodeSpan codes = seeding.add(queries[query]);
        segments[query] = seeding.segmentsOf(codes, job);
        addPairs(seeded, query, codes, segments[query], index);
    }

    // A few subjects at a time, with all their queries, so that the work stays in the processor's cache.
    constexpr std::size_t pairsTogether = 256;
    std::ranges::stable_sort(seeded, {}, &Seeded::subject);
    std::vector<std::vector<ProteinHit>> hits(queries.size());
    parallelStream((seeded.size() + pairsTogether - 1) / pairsTogether, job.withoutProgress(), {},
                   [&](std::size_t batch) {
                       return hitsIn(std::span(seeded).subspan(batch * pairsTogether) | std::views::take(pairsTogether),
                                     index, wanted, job);
                   },
                   [&](Found found) {
                       for (auto& [query, hit] : found) {
                           hits[query].push_back(std::move(hit));
                       }
                   });
    std::ranges::for_each(hits, rankSubjects);
    return hits;
}

std::vector<ProteinHit> searchProtein(const ProteinIndex& index, std::string_view query, const Job& job,
                                      Alignments wanted) {
    return std::move(searchProteins(index, {&query, 1}, job, wanted).front());
}

} // namespace spliceglass
