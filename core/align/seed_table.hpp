// Positions filed under small integer keys: the index behind both protein search and genome alignment.
#pragma once

#include "core/support/job.hpp"
#include "core/support/large_array.hpp"

#include <cstdint>
#include <limits>
#include <span>

namespace spliceglass {

class SeedTable {
public:
    static constexpr std::uint32_t noKey = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::size_t mostPositions = noKey - 1;
    static constexpr std::size_t mostKeysAtOnce = 2048;

    /// Fills its span with the keys of the positions from `first` on, or with `noKey`. Several threads call it.
    using KeyWriter = std::function<void(std::size_t first, std::span<std::uint32_t> keys)>;

    SeedTable() = default;
    SeedTable(std::size_t positionCount, std::size_t keyCount, const KeyWriter& writeKeys, const Job& job);

    /// The positions with the keys from `first` up to `first + count`, by key and then ascending.
    [[nodiscard]] std::span<const std::uint32_t> find(std::uint32_t first, std::uint32_t count = 1) const {
        return {positions_.data() + starts_[first], positions_.data() + starts_[first + count]};
    }

    /// Look-ups miss the cache, so callers ask for them some steps ahead.
    void prefetchStart(std::uint32_t key) const { __builtin_prefetch(starts_.data() + key); }

    [[nodiscard]] std::size_t size() const { return positions_.size(); }

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(starts_, positions_);
    }

private:
    LargeArray<std::uint32_t> starts_;
    LargeArray<std::uint32_t> positions_;
};

} // namespace spliceglass
