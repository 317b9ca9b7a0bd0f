#include "core/align/protein_index.hpp"

#include "core/support/catalogue.hpp"

#include <cmath>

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

std::uint32_t keyCount(std::size_t weight) {
    return static_cast<std::uint32_t>(std::lround(std::pow(residueClassCount, static_cast<double>(weight))));
}

/// The keys of the seeds that start at `codes` and after. The loops are simple enough to be vectorised.
void writeSeedKeys(const std::uint8_t* codes, std::size_t weight, std::span<std::uint32_t> keys) {
    // NOLINTNEXTLINE(*-member-init): written before it is read
    std::array<std::uint8_t, SeedTable::mostKeysAtOnce + seedOffsets.back()> classes;
    std::transform(codes, codes + keys.size() + seedOffsets.back(), classes.begin(),
                   [&table = residueClasses()](std::uint8_t code) { return table[code]; });
    // A key is written in two parts of 16 bits.
    std::array<std::array<std::uint16_t, SeedTable::mostKeysAtOnce>, 2> parts{};
    std::array<std::uint8_t, SeedTable::mostKeysAtOnce> highest{};
    for (std::size_t place = 0; place < weight; ++place) {
        std::uint16_t* const part = parts[place < lightestSeed ? 0 : 1].data();
        const std::uint8_t* const digits = classes.data() + seedOffsets[place];
        std::transform(digits, digits + keys.size(), part, part, [](std::uint8_t digit, std::uint16_t earlier) {
            return static_cast<std::uint16_t>(earlier * residueClassCount + digit);
        });
        std::transform(digits, digits + keys.size(), highest.begin(), highest.begin(),
                       [](std::uint8_t one, std::uint8_t other) { return one > other ? one : other; });
    }
    const auto scale = static_cast<std::uint16_t>(keyCount(weight - lightestSeed));
    for (std::size_t index = 0; index < keys.size(); ++index) {
        keys[index] = (std::uint32_t{parts[0][index]} * scale + parts[1][index]) |
                      (highest[index] < residueClassCount ? 0 : SeedTable::noKey);
    }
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

} // namespace

ProteinIndex::ProteinIndex(const IsoformDatabase& database, const Job& job)
    : starts_(zeros<std::uint32_t>(database.isoforms().size() + 1)) {
    const std::span<const IsoformEntry> isoforms = database.isoforms();
    std::size_t positions = starts_[0] = margin;
    for (std::size_t index = 0; index < isoforms.size(); ++index) {
        databaseLength_ += std::ssize(isoforms[index].residues) * std::ssize(isoforms[index].names);
        positions += isoforms[index].residues.size() + 1;
        starts_[index + 1] = static_cast<std::uint32_t>(positions);
    }
    if (positions > SeedTable::mostPositions) {
        throw Error({msg::databaseTooLarge, SeedTable::mostPositions});
    }
    residues_ = zeros<std::uint8_t>(positions + margin);
    std::fill_n(residues_.begin(), margin, Scoring::fence);
    for (std::size_t index = 0; index < isoforms.size(); ++index) {
        job.throwIfCancelled();
        *std::ranges::transform(isoforms[index].residues, &residues_[starts_[index]], [](char letter) {
             return residueCode(letter);
         }).out = Scoring::fence;
    }
    std::fill_n(&residues_[positions], margin, Scoring::fence);
    constexpr std::size_t longQuery = 2'000;
    seedWeight_ = seedWeightFor(longQuery, positions);
    seeds_ = SeedTable(
        positions, keyCount(seedWeight_),
        [this](std::size_t first, std::span<std::uint32_t> keys) {
            writeSeedKeys(&residues_[first], seedWeight_, keys);
        },
        job);
}

ProteinIndex::Subject ProteinIndex::subjectAt(Position position) const {
    const std::uint32_t* const next = std::ranges::upper_bound(starts_, position);
    return {static_cast<IsoformIndex>(next - 1 - starts_.begin()), {*std::prev(next), *next - 1}};
}

ProteinIndex::Seeds ProteinIndex::seedsOf(CodeSpan query) const {
    const std::size_t weight = std::min(seedWeight_, seedWeightFor(query.size(), seeds_.size()));
    const std::uint32_t keysPerSeed = keyCount(seedWeight_ - weight);
    std::vector<std::uint32_t> keys(query.size());
    for (std::size_t first = 0; first < keys.size(); first += SeedTable::mostKeysAtOnce) {
        writeSeedKeys(&query[first], weight,
                      std::span(keys).subspan(first, std::min(SeedTable::mostKeysAtOnce, keys.size() - first)));
    }
    Seeds seeds{weight,
                static_cast<std::size_t>(5'000 + mostOverRepresentation * chanceHitsPerSeed(seeds_.size(), weight)),
                {}};
    seeds.places.resize(keys.size());
    std::ranges::transform(keys, seeds.places.begin(), [&](std::uint32_t key) {
        return key == SeedTable::noKey ? std::span<const std::uint32_t>() : seeds_.find(key * keysPerSeed, keysPerSeed);
    });
    return seeds;
}

} // namespace spliceglass
