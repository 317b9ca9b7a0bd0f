// BLAST's statistics for BLOSUM62 with gaps at 11 + n.
#pragma once

#include "core/sequence/interval.hpp"

namespace spliceglass {

struct SearchSpace {
    Position queryLength = 0;
    Position subjectLength = 0;
    Position databaseLength = 0;
};

[[nodiscard]] double bitScore(std::int32_t score);

/// With the finite-size correction of Park, Sheetlin, Ma, Madden and Spouge (2012), as in BLAST+.
[[nodiscard]] double eValue(std::int32_t score, const SearchSpace& space);

} // namespace spliceglass
