// How far excursions get from their origins, and along which paths.
#pragma once

#include "core/align/band.hpp"
#include "core/sequence/alignment_path.hpp"

#include <deque>

namespace spliceglass {

struct Reach {
    Position down = 0;
    Position across = 0;
    std::int32_t score = 0;
    AlignmentPath path; ///< From the far end back to the origin.
};

/// An excursion goes the way of an earlier one if it meets the same letters. The letters must outlive the memory.
class ReachMemory {
public:
    [[nodiscard]] const Reach* find(const Excursion& excursion) const;
    void keep(const Band& finished, const Reach& reach);

private:
    struct Entry {
        Excursion excursion;
        Position downRead;
        Position acrossRead;
        Reach reach;
        std::uint32_t earlier; ///< With the same hash.
    };

    /// The newest entry of a hash, counted from 1. Hashes share slots, so it may forget.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = 0;
    };

    std::vector<Slot> slots_ = std::vector<Slot>(1 << 13);
    std::deque<Entry> entries_;
};

/// `memory`, if there is one, must have met no other scoring.
[[nodiscard]] std::vector<Reach> reachesOf(std::span<const Excursion> excursions, const Scoring& scoring,
                                           ReachMemory* memory);

} // namespace spliceglass
