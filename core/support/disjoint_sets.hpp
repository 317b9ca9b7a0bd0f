// Groups of items that are linked, directly or through others.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace spliceglass {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    /// The lowest item of its group.
    [[nodiscard]] std::size_t leaderOf(std::size_t item) {
        while (parents_[item] != item) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return item;
    }

    void link(std::size_t one, std::size_t other) {
        one = leaderOf(one);
        other = leaderOf(other);
        parents_[std::max(one, other)] = std::min(one, other);
    }

    /// In the order of their lowest items.
    [[nodiscard]] std::vector<std::vector<std::size_t>> groups() {
        std::vector<std::vector<std::size_t>> members(parents_.size());
        for (std::size_t item = 0; item < parents_.size(); ++item) {
            members[leaderOf(item)].push_back(item);
        }
        std::erase_if(members, [](const std::vector<std::size_t>& group) { return group.empty(); });
        return members;
    }

private:
    std::vector<std::size_t> parents_;
};

} // namespace spliceglass
