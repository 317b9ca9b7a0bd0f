// The stretches of one sequence that are spoken for.
#pragma once

#include "core/sequence/interval.hpp"

#include <map>

namespace spliceglass {

class Coverage {
public:
    /// Takes `interval` if enough of it is free.
    bool claim(Interval interval) {
        const auto first = beginByEnd_.lower_bound(interval.begin);
        auto last = first;
        Interval joined = interval;
        Position free = interval.length();
        for (; last != beginByEnd_.end() && last->second <= interval.end; ++last) {
            const Interval taken{last->second, last->first};
            free -= taken.clippedTo(interval).length();
            joined = joined.joinedWith(taken);
        }
        if (free < fewestNewBases) {
            return false;
        }
        beginByEnd_.erase(first, last);
        beginByEnd_.emplace(joined.end, joined.begin);
        return true;
    }

private:
    static constexpr Position fewestNewBases = 10;

    std::map<Position, Position> beginByEnd_;
};

} // namespace spliceglass
