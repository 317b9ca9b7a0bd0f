#include "core/align/dna_seeds.hpp"

#include "core/support/text.hpp"

namespace spliceglass {
namespace {

constexpr std::int32_t ungappedDropOff = 8;
/// A seed hit is extended only if enough of this many bases around it match.
constexpr Position screenWidth = 48;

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

namespace {

/// Lists where the seeds of other DNA are in an index, a batch at a time. Each stage asks for the memory that the next
/// one reads.
class SeedHits {
public:
    static constexpr Position batchSize = 512;

    struct Hit {
        Position place; ///< In the indexed DNA. Both are the last base of the seed.
        Position at;
    };

    SeedHits(const SeedTable& table, std::size_t weight, CodeSpan indexed)
        : table_(table), weight_(weight), indexed_(indexed), mostPlaces_(12 + 8 * table.size() / keyCount(weight)),
          crowdingOfSeed_(indexed.size() < leastCrowdedLength ? 0 : 10) {}

    /// Batches must come in order.
    std::span<const Hit> of(const SeedableDna& other, Position first) {
        const std::span<std::uint32_t> keys =
            std::span(keys_).first(std::min(batchSize, std::ssize(other.codes()) - first));
        other.writeKeys(weight_, first, keys);
        for (const std::uint32_t key : keys) {
            table_.prefetchStart(key == SeedTable::noKey ? 0 : key);
        }
        std::size_t usable = 0;
        for (Position index = 0; index < std::ssize(keys); ++index) {
            const bool hasKey = keys[index] != SeedTable::noKey;
            const auto places = table_.find(hasKey ? keys[index] : 0, hasKey ? 1 : 0);
            crowding_ = std::clamp(crowding_ + (places.size() > mostPlaces_ ? crowdingOfSeed_ : -1), 0, mostCrowding);
            __builtin_prefetch(places.data());
            seeds_[usable] = {first + index, places};
            usable += places.size() - 1 < mostPlaces_ && crowding_ < mostCrowding / 2 ? 1 : 0;
        }
        hits_.clear();
        for (const auto& [at, places] : std::span(seeds_).first(usable)) {
            for (const Position place : places) {
                __builtin_prefetch(&indexed_[std::max<Position>(0, place - screenWidth * 2 / 3)]);
                __builtin_prefetch(&indexed_[std::min(place + screenWidth / 3, std::ssize(indexed_) - 1)]);
                hits_.push_back({place, at});
            }
        }
        return hits_;
    }

private:
    static constexpr std::int32_t mostCrowding = 96;

    const SeedTable& table_;
    std::size_t weight_;
    CodeSpan indexed_;
    std::size_t mostPlaces_; ///< A seed with more lies in a repeat that nobody masked.
    /// Amid many such seeds, the rarer ones only find the repeat's other copies.
    std::int32_t crowdingOfSeed_;
    std::int32_t crowding_ = 0;
    std::array<std::uint32_t, batchSize> keys_{};
    std::array<std::pair<Position, std::span<const std::uint32_t>>, batchSize> seeds_{};
    std::vector<Hit> hits_;
};

} // namespace

std::vector<Segment> DnaIndex::findSegments(const SeedableDna& other, std::int32_t leastScore, const Job& job) const {
    const ExtensionRules rules{dnaScoring, ungappedDropOff};
    const CodeSpan own = dna_.codes();
    const CodeSpan others = other.codes();
    const auto fewestMatches = static_cast<std::uint8_t>(11 + leastScore * 3 / 4);
    const Position lead = (screenWidth + static_cast<Position>(spanOf(weight_))) / 2;
    const auto failsScreen = [&](Position place, Position at) {
        return std::min(place, at) >= lead &&
               std::min(std::ssize(own) - place, std::ssize(others) - at) >= screenWidth - lead &&
               identitiesIn<screenWidth>(&own[place - lead], &others[at - lead]) < fewestMatches;
    };

    SeedHits hits(seeds_, weight_, own);
    DiagonalMemory extended(std::min(own.size(), others.size()));
    std::vector<Segment> segments;
    for (Position first = 0; first < std::ssize(others); first += SeedHits::batchSize) {
        job.throwIfCancelled();
        for (const auto& [place, at] : hits.of(other, first)) {
            if (failsScreen(place, at) || extended.covers(place, at)) {
                continue;
            }
            const Segment segment = extendUngapped(own, others, place, at, rules).segment;
            if (segment.score >= leastScore) {
                extended.remember(segment);
                segments.push_back(segment);
            }
        }
    }
    return segments;
}

} // namespace spliceglass
