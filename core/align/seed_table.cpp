#include "core/align/seed_table.hpp"

#include "core/support/catalogue.hpp"

#include <algorithm>
#include <numeric>

namespace spliceglass {

SeedTable::SeedTable(std::size_t positionCount, std::size_t keyCount, const KeyWriter& writeKeys, const Job& job)
    : starts_(keyCount + 2) {
    constexpr std::size_t batchSize = 1 << 16;
    constexpr std::size_t lookAhead = 24;
    std::vector<std::uint32_t> keys;
    const auto forEachKey = [&](double progress, const auto& visit) {
        for (std::size_t first = 0; first < positionCount; first += batchSize) {
            job.report(msg::indexing, progress + 0.5 * static_cast<double>(first) / static_cast<double>(positionCount));
            keys.resize(std::min(batchSize, positionCount - first));
            writeKeys(first, keys);
            for (std::size_t index = 0; index < keys.size(); ++index) {
                if (index + lookAhead < keys.size() && keys[index + lookAhead] != noKey) {
                    prefetchStart(keys[index + lookAhead]);
                }
                if (keys[index] != noKey) {
                    visit(keys[index], static_cast<std::uint32_t>(first + index));
                }
            }
        }
    };
    // A counting sort. Counts stand two places to the right, and filing moves each start one place back.
    forEachKey(0, [&](std::uint32_t key, std::uint32_t) { ++starts_[key + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    // Zeroing a gigabyte takes longer than a cancellation may wait.
    positions_.reserve(starts_.back());
    while (positions_.size() < starts_.back()) {
        job.throwIfCancelled();
        positions_.resize(std::min<std::size_t>(starts_.back(), positions_.size() + 64 * batchSize));
    }
    forEachKey(0.5, [&](std::uint32_t key, std::uint32_t position) { positions_[starts_[key + 1]++] = position; });
}

} // namespace spliceglass
