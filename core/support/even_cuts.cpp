#include "core/support/even_cuts.hpp"

#include <numeric>

namespace spliceglass {

std::vector<std::size_t> evenCuts(std::span<const std::int64_t> weights, std::size_t count) {
    std::int64_t weightLeft = std::reduce(weights.begin(), weights.end());
    std::vector<std::size_t> cuts{0};
    for (std::size_t runsLeft = count; runsLeft > 1; --runsLeft) {
        const std::int64_t fairShare = weightLeft / static_cast<std::int64_t>(runsLeft);
        std::size_t next = cuts.back();
        std::int64_t taken = 0;
        const auto mayGrow = [&] { return weights.size() - next >= runsLeft && taken + weights[next] / 2 < fairShare; };
        while (next < weights.size() && (next == cuts.back() || mayGrow())) {
            taken += weights[next++];
        }
        weightLeft -= taken;
        cuts.push_back(next);
    }
    cuts.push_back(weights.size());
    return cuts;
}

} // namespace spliceglass
