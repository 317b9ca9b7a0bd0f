// Seeded random numbers that are the same with every standard library, unlike <random>'s distributions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace spliceglass {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 up to, but not including, 1.
    [[nodiscard]] double unit() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    [[nodiscard]] double between(double low, double high) { return low + (high - low) * unit(); }
    [[nodiscard]] std::size_t below(std::size_t count) { return engine_() % count; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace spliceglass
