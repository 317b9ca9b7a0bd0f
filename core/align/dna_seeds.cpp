#include "core/align/dna_seeds.hpp"

#include "core/support/text.hpp"

namespace spliceglass {
namespace {

constexpr std::int32_t ungappedDropOff = 8;
/// A seed hit is extended only if enough of this many bases around it match.
constexpr Position screenWidth = 48;
constexpr std::int32_t mostCrowding = 96;

constexpr std::size_t keyCount(std::size_t weight) {
    return std::size_t{1} << (2 * weight);
}
constexpr std::size_t spanOf(std::size_t weight) {
    return weight / 2 * 3 - 1;
}

/// Whether the last 12 of the bases packed into `recent` repeat those up to six places earlier.
bool endsInTandemRepeat(std::uint64_t recent) {
    const auto repeats = [&](std::uint32_t period) { return ((recent ^ (recent >> (2 * period))) & 0xFF'FFFF) == 0; };
    return repeats(4) || repeats(5) || repeats(6);
}

} // namespace

void SeedableDna::append(std::string_view letters) {
    const std::size_t offset = codes_.size();
    codes_.resize(offset + letters.size());
    seedCodes_.resize(codes_.size());
    std::uint8_t* const codes = codes_.data() + offset;
    std::uint8_t* const seedCodes = seedCodes_.data() + offset;
    constexpr std::size_t repeatLength = 18;
    std::uint64_t recent = 0;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const std::uint8_t code = baseCode(letters[index]);
        codes[index] = code;
        seedCodes[index] = isLower(letters[index]) ? base::unknown : code;
        recent = recent << 2 | (code & 3U);
        if (endsInTandemRepeat(recent) && index + 1 >= repeatLength) {
            std::fill_n(seedCodes + index + 1 - repeatLength, repeatLength, base::unknown);
        }
    }
}

void SeedableDna::appendFence(Position length) {
    codes_.insert(codes_.end(), length, Scoring::fence);
    seedCodes_.insert(seedCodes_.end(), length, base::unknown);
}

void SeedableDna::writeKeys(std::size_t weight, std::size_t first, std::span<std::uint32_t> keys) const {
    const std::size_t span = spanOf(weight);
    const auto mask = static_cast<std::uint32_t>(keyCount(weight) - 1);
    // A key is the key three places back with two more bases.
    std::uint32_t oneBack = 0;
    std::uint32_t twoBack = 0;
    std::uint32_t threeBack = 0;
    std::uint32_t pair = 0;
    std::size_t usable = 0;
    for (std::size_t at = first - std::min(first, span); at < first + keys.size(); ++at) {
        const std::uint8_t code = seedCodes_[at];
        usable = code == base::unknown ? 0 : usable + 1;
        pair = (pair << 2 | (code & 3U)) & 15U;
        const std::uint32_t key = (threeBack << 4 | pair) & mask;
        threeBack = twoBack;
        twoBack = oneBack;
        oneBack = key;
        if (at >= first) {
            keys[at - first] = usable >= span ? key : SeedTable::noKey;
        }
    }
}

DnaIndex::DnaIndex(const SeedableDna& dna, std::size_t weight, const Job& job)
    : dna_(dna), weight_(weight),
      seeds_(
          dna.codes().size(), keyCount(weight),
          [&](std::size_t first, std::span<std::uint32_t> keys) { dna.writeKeys(weight, first, keys); }, job) {}

std::vector<Segment> DnaIndex::findSegments(const SeedableDna& other, std::int32_t leastScore, const Job& job) const {
    // A seed with more places than this lies in a repeat that nobody masked.
    const std::size_t mostPlaces = 12 + 8 * seeds_.size() / keyCount(weight_);
    const ExtensionRules rules{dnaScoring, ungappedDropOff};
    const CodeSpan codes = dna_.codes();

    const auto fewestMatches = static_cast<std::uint8_t>(11 + leastScore * 3 / 4);
    const Position lead = (screenWidth + static_cast<Position>(spanOf(weight_))) / 2;
    const auto fitsScreen = [lead](CodeSpan dna, Position at) {
        return at >= lead && at - lead + screenWidth <= std::ssize(dna);
    };

    constexpr Position batchSize = 512;
    std::array<std::uint32_t, batchSize> keyBuffer{};
    std::vector<std::pair<Position, std::span<const std::uint32_t>>> seeds;
    std::vector<std::pair<Position, Position>> hits;
    DiagonalMemory extended(std::min(codes.size(), other.codes().size()));
    std::vector<Segment> segments;
    // Amid many seeds of a repeat, the rarer ones only find its other copies.
    std::int32_t crowding = 0;
const std::int32_t crowdingOfSeed = codes.size() < leastCrowdedLength ? 0 : 10;

    // Each stage asks for the memory that the next one reads.
    for (Position first = 0; first < std::ssize(other.codes()); first += batchSize) {
        job.throwIfCancelled();
        const std::span<std::uint32_t> keys =
            std::span(keyBuffer).first(std::min(batchSize, std::ssize(other.codes()) - first));
        other.writeKeys(weight_, first, keys);
        for (const std::uint32_t key : keys) {
            seeds_.prefetchStart(key == SeedTable::noKey ? 0 : key);
        }
        seeds.resize(keys.size());
        std::size_t usable = 0;
        for (Position index = 0; index < std::ssize(keys); ++index) {
            const bool hasKey = keys[index] != SeedTable::noKey;
            const auto places = seeds_.find(hasKey ? keys[index] : 0, hasKey ? 1 : 0);
            crowding = std::clamp(crowding + (places.size() > mostPlaces ? crowdingOfSeed : -1), 0, mostCrowding);
            __builtin_prefetch(places.data());
            seeds[usable] = {first + index, places};
            usable += places.size() - 1 < mostPlaces && crowding < mostCrowding / 2 ? 1 : 0;
        }
        hits.clear();
        for (const auto& [at, places] : std::span(seeds).first(usable)) {
            for (const Position place : places) {
                __builtin_prefetch(&codes[std::max(place, lead) - lead]);
                __builtin_prefetch(&codes[place] + 8);
                hits.emplace_back(place, at);
            }
        }
        for (const auto& [place, at] : hits) {
            if ((fitsScreen(codes, place) && fitsScreen(other.codes(), at) &&
                 identitiesIn<screenWidth>(&codes[place - lead], &other.codes()[at - lead]) < fewestMatches) ||
                extended.covers(place, at)) {
                continue;
            }
            const Segment segment = extendUngapped(codes, other.codes(), place, at, rules).segment;
            if (segment.score >= leastScore) {
                extended.remember(segment);
                segments.push_back(segment);
            }
        }
    }
    return segments;
}

} // namespace spliceglass
