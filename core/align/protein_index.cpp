#include "core/align/protein_index.hpp"

#include "core/align/statistics.hpp"
#include "core/support/catalogue.hpp"

#include <cmath>
#include <tuple>

namespace spliceglass {
namespace {

/// A lighter seed is a prefix of a heavier one, so one table serves them all.
constexpr std::array<std::size_t, 7> seedOffsets{0, 1, 3, 4, 7, 9, 10};
constexpr std::size_t lightestSeed = 4;
/// The chance that two unrelated residues are in the same class.
constexpr double classAgreement = 0.14;
/// A query gets the lightest seed that is expected to give no more chance hits than this.
constexpr double chanceHitBudget = 100'000;
/// A seed with this many times its share of positions is low in complexity, and is sampled.
constexpr double mostOverRepresentation = 100;

/// A seed hit is extended only if this many of the residues around it are identical.
constexpr Position screenWidth = 32;
constexpr Position screenLead = 11;
constexpr std::uint8_t fewestIdentities = 9;

// BLAST's defaults in raw score: 7 bits, 22 bits and 25 bits.
constexpr std::int32_t ungappedDropOff = 16;
constexpr std::int32_t gapTrigger = 41;
constexpr std::int32_t gappedDropOff = 64;

std::uint32_t keyCount(std::size_t weight) {
    return static_cast<std::uint32_t>(std::lround(std::pow(residueClassCount, static_cast<double>(weight))));
}

std::uint32_t seedKey(const std::uint8_t* codes, std::size_t weight,
                      const std::array<std::uint8_t, Scoring::codeCount>& classes) {
    std::uint32_t key = 0;
    bool known = true;
    for (std::size_t place = 0; place < weight; ++place) {
        const std::uint8_t residueClass = classes[codes[seedOffsets[place]]];
        known &= residueClass < residueClassCount;
        key = key * residueClassCount + residueClass;
    }
    return known ? key : SeedTable::noKey;
}

double chanceHitsPerSeed(std::size_t positions, std::size_t weight) {
    return static_cast<double>(positions) * std::pow(classAgreement, static_cast<double>(weight));
}

std::size_t seedWeightFor(std::size_t queryLength, std::size_t positions) {
    std::size_t weight = lightestSeed;
    while (weight < seedOffsets.size() &&
           static_cast<double>(queryLength) * chanceHitsPerSeed(positions, weight) > chanceHitBudget) {
        ++weight;
    }
    return weight;
}

bool passesScreen(const std::uint8_t* one, const std::uint8_t* other) {
    std::uint8_t identities = 0;
    for (Position offset = 0; offset < screenWidth; ++offset) {
        identities = static_cast<std::uint8_t>(identities + (one[offset] == other[offset] ? 1 : 0));
    }
    return identities >= fewestIdentities;
}

void appendResidues(Codes& codes, std::string_view residues, std::size_t fences) {
    std::ranges::transform(residues, std::back_inserter(codes), residueCode);
    codes.insert(codes.end(), fences, Scoring::fence);
}

} // namespace

ProteinIndex::ProteinIndex(const IsoformDatabase& database, const Job& job) : residues_(screenWidth, Scoring::fence) {
    for (const IsoformEntry& isoform : database.isoforms()) {
        job.throwIfCancelled();
        databaseLength_ += std::ssize(isoform.residues) * std::ssize(isoform.names);
        starts_.push_back(std::ssize(residues_));
        appendResidues(residues_, isoform.residues, 1);
    }
    const std::size_t positions = residues_.size();
    if (positions > SeedTable::mostPositions) {
        throw Error({msg::databaseTooLarge, SeedTable::mostPositions});
    }
    starts_.push_back(std::ssize(residues_));
    appendResidues(residues_, "", screenWidth);
    constexpr std::size_t longQuery = 2'000;
    seedWeight_ = seedWeightFor(longQuery, positions);
    const auto writeKeys = [this, &classes = residueClasses()](std::size_t first, std::span<std::uint32_t> keys) {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const std::uint8_t* const codes = &residues_[first + index];
            keys[index] = seedKey(codes, seedWeight_, classes);
        }
    };
    seeds_ = SeedTable(positions, keyCount(seedWeight_), writeKeys, job);
}

std::vector<Segment> ProteinIndex::findSegments(CodeSpan fencedQuery, const Job& job) const {
    constexpr std::size_t lookAhead = 12;
    const std::size_t weight =
        std::min(seedWeight_, seedWeightFor(fencedQuery.size() - 2 * screenWidth, seeds_.size()));
    const std::uint32_t keysPerSeed = keyCount(seedWeight_ - weight);
    const auto mostHits =
        static_cast<std::size_t>(5'000 + mostOverRepresentation * chanceHitsPerSeed(seeds_.size(), weight));
    const ExtensionRules rules{proteinScoring(), ungappedDropOff};

    std::vector<std::span<const std::uint32_t>> hitsAt(fencedQuery.size() - screenWidth);
    for (std::size_t at = screenWidth; at < hitsAt.size(); ++at) {
        if (const std::uint32_t key = seedKey(&fencedQuery[at], weight, residueClasses()); key != SeedTable::noKey) {
            hitsAt[at] = seeds_.find(key * keysPerSeed, keysPerSeed);
            __builtin_prefetch(hitsAt[at].data());
        }
    }

    DiagonalMemory extended(residues_.size());
    std::vector<Segment> segments;
    for (Position at = screenWidth; at < std::ssize(hitsAt); ++at) {
        job.throwIfCancelled();
        const std::span<const std::uint32_t> hits = hitsAt[at];
        const std::size_t stride = hits.size() / mostHits + 1;
        for (std::size_t index = at % stride; index < hits.size(); index += stride) {
            __builtin_prefetch(&residues_[hits[std::min(index + lookAhead * stride, hits.size() - 1)]]);
            const Position hit = hits[index];
            if (passesScreen(&fencedQuery[at - screenLead], &residues_[hit - screenLead]) &&
                !extended.covers(at, hit)) {
                Segment segment = extendUngapped(fencedQuery, residues_, at, hit, rules);
                extended.remember(segment);
                if (segment.score >= gapTrigger) {
                    segment.first -= screenWidth;
                    segments.push_back(segment);
                }
            }
        }
    }
    return segments;
}

std::vector<ProteinHit> ProteinIndex::alignSubject(CodeSpan query, std::size_t subject, std::span<Segment> segments,
                                                   Alignments wanted, const Job& job) const {
    const CodeSpan residues =
        CodeSpan(residues_).subspan(starts_[subject], starts_[subject + 1] - 1 - starts_[subject]);
    for (Segment& segment : segments) {
        segment.second -= starts_[subject];
    }
    const std::size_t most = wanted == Alignments::few ? 4 : segments.size();
    std::vector<ProteinHit> hits;
    for (LocalAlignment& alignment :
         extendSegments(query, residues, segments, {proteinScoring(), gappedDropOff}, job, most)) {
        const double chance = eValue(alignment.score, {std::ssize(query), std::ssize(residues), databaseLength_});
        if (chance <= largestEValue) {
            const double bits = bitScore(alignment.score);
            hits.push_back({std::move(alignment), static_cast<IsoformIndex>(subject), bits, chance});
        }
    }
    return hits;
}

std::vector<ProteinHit> ProteinIndex::search(std::string_view query, const Job& job, Alignments wanted) const {
    Codes fenced(screenWidth, Scoring::fence);
    appendResidues(fenced, query, screenWidth);
    std::vector<Segment> segments = findSegments(fenced, job);
    std::ranges::sort(segments, {}, &Segment::second);

    std::vector<std::vector<ProteinHit>> bySubject;
    for (auto first = segments.begin(); first != segments.end();) {
        const auto next = std::ranges::upper_bound(starts_, first->second);
        const auto last = std::ranges::lower_bound(first, segments.end(), *next, {}, &Segment::second);
        bySubject.push_back(alignSubject(CodeSpan(fenced).subspan(screenWidth, query.size()),
                                         next - 1 - starts_.begin(), {first, last}, wanted, job));
        first = last;
    }
    std::erase_if(bySubject, [](const auto& hits) { return hits.empty(); });
    std::ranges::stable_sort(bySubject, std::greater(), [](const auto& hits) { return hits.front().score; });
    std::vector<ProteinHit> hits;
    for (std::vector<ProteinHit>& ofSubject : bySubject) {
        std::ranges::move(ofSubject, std::back_inserter(hits));
    }
    return hits;
}

} // namespace spliceglass
