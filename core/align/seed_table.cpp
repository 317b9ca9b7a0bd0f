#include "core/align/seed_table.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/progress.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace spliceglass {
namespace {

/// The keys of a group share their upper half, and are few enough to be sorted within the cache.
constexpr std::size_t groupSize = 1 << 16;
constexpr std::size_t slabSize = 1 << 21;

template <typename Visit>
void forEachKey(std::size_t slab, std::size_t positionCount, const SeedTable::KeyWriter& writeKeys,
                const Visit& visit) {
    std::array<std::uint32_t, SeedTable::mostKeysAtOnce> buffer; // NOLINT(*-member-init): written before it is read
    const std::size_t end = std::min(positionCount, (slab + 1) * slabSize);
    for (std::size_t position = slab * slabSize; position < end;) {
        const std::span<std::uint32_t> keys = std::span(buffer).first(std::min(buffer.size(), end - position));
        writeKeys(position, keys);
        for (const std::uint32_t key : keys) {
            if (key != SeedTable::noKey) {
                visit(key, static_cast<std::uint32_t>(position));
            }
            ++position;
        }
    }
}

/// A counting sort, which leaves in `ends` where each key's positions end, counted from `offset`.
void sortGroup(std::span<std::uint32_t> positions, const std::uint16_t* keys, std::span<std::uint32_t> ends,
               std::uint32_t offset) {
    const std::vector<std::uint32_t> unsorted(positions.begin(), positions.end());
    std::for_each_n(keys, unsorted.size(), [&](std::uint16_t key) { ++ends[key]; });
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), offset);
    for (std::size_t index = 0; index < unsorted.size(); ++index) {
        positions[ends[keys[index]]++ - offset] = unsorted[index];
    }
}

} // namespace

SeedTable::SeedTable(std::size_t positionCount, std::size_t keyCount, const KeyWriter& writeKeys, const Job& job)
    : starts_(zeros<std::uint32_t>(keyCount + 1)) {
    const std::size_t slabs = (positionCount + slabSize - 1) / slabSize;
    const std::size_t groups = (keyCount + groupSize - 1) / groupSize;
    const auto third = [&](double earlier) { return partOf(job, earlier / 3, (earlier + 1) / 3); };

    // For each slab and group, first the number of positions and then where the next one goes.
    auto places = parallelMap(slabs, third(0), msg::indexing, [&](std::size_t slab) {
        std::vector<std::uint32_t> counts(groups);
        forEachKey(slab, positionCount, writeKeys,
                   [&](std::uint32_t key, std::uint32_t) { ++counts[key / groupSize]; });
        return counts;
    });
    std::vector<std::uint32_t> groupStarts(groups + 1);
    for (std::size_t group = 0; group < groups; ++group) {
        std::uint32_t& end = groupStarts[group + 1] = groupStarts[group];
        for (std::vector<std::uint32_t>& ofSlab : places) {
            end += std::exchange(ofSlab[group], end);
        }
    }

    positions_ = zeros<std::uint32_t>(groupStarts.back());
    const LargeArray<std::uint16_t> lowerHalves = zeros<std::uint16_t>(positions_.size());
    parallelFor(slabs, third(1), msg::indexing, [&](std::size_t slab) {
        forEachKey(slab, positionCount, writeKeys,
                   [next = places[slab].data(), positions = positions_.data(),
                    halves = lowerHalves.data()](std::uint32_t key, std::uint32_t position) {
                       const std::uint32_t place = next[key / groupSize]++;
                       positions[place] = position;
                       halves[place] = static_cast<std::uint16_t>(key);
                   });
    });
    parallelFor(groups, third(2), msg::indexing, [&](std::size_t group) {
        const std::uint32_t first = groupStarts[group];
        sortGroup({positions_.data() + first, groupStarts[group + 1] - first}, lowerHalves.data() + first,
                  {starts_.data() + 1 + group * groupSize, std::min(groupSize, keyCount - group * groupSize)}, first);
    });
}

} // namespace spliceglass
