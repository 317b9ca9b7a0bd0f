// Needleman-Wunsch alignment of two proteins under BLOSUM62. A gap of n residues costs 11 + n, at the ends too.
#pragma once

#include "core/sequence/alignment_path.hpp"
#include "core/support/job.hpp"

#include <string_view>

namespace spliceglass {

struct GlobalAlignment {
    AlignmentPath path;
    std::int32_t score = 0;
};

/// Optimal up to about 4,000 residues a side. Longer pairs are cut at exact matches and aligned piece by piece.
[[nodiscard]] GlobalAlignment alignGlobally(std::string_view first, std::string_view second, const Job& job);

/// Which residues of `first` stand opposite the same residue, and how many stand opposite any.
struct Identities {
    std::vector<bool> identical;
    Position pairs = 0;

    Identities(std::string_view first, std::string_view second, const AlignmentPath& path);

    /// Of the columns with two residues, from 0 to 1.
    [[nodiscard]] double global() const;
    /// Of the residues in a stretch of `first`, from 0 to 1; 0 for an empty one.
    [[nodiscard]] double within(Interval stretch) const;
};

} // namespace spliceglass
