// Global alignments between all isoforms of two genes, for little more than the cost of one.
#pragma once

#include "core/align/global_alignment.hpp"

#include <unordered_map>

namespace spliceglass {

/// Aligns each pair of stretches once. For one thread; the stretches must outlive it.
class AlignmentMemo {
public:
    explicit AlignmentMemo(Job job) : job_(std::move(job)) {}

    [[nodiscard]] const GlobalAlignment& operator()(std::string_view first, std::string_view second);

private:
    using Key = std::pair<std::string_view, std::string_view>;
    struct Hash {
        std::size_t operator()(const Key& key) const {
            return std::hash<std::string_view>()(key.first) * 31 + std::hash<std::string_view>()(key.second);
        }
    };

    Job job_;
    std::unordered_map<Key, GlobalAlignment, Hash> known_;
};

/// One isoform of each gene is aligned in full, and its surest points become anchors. Any two isoforms are cut at
/// the anchors that both have, and the pieces, which recur, are aligned once. For one thread.
class GeneAligner {
public:
    /// All proteins must outlive the aligner.
    GeneAligner(std::string_view firstReference, std::string_view secondReference, const Job& job);

    /// A protein with the places of the anchors in it.
    struct Anchored {
        std::string_view residues;
        std::vector<Position> cuts; ///< Ascending, except for -1 where it lacks an anchor.
    };
    [[nodiscard]] Anchored anchorFirst(std::string_view residues) const { return locate(residues, firstWords_); }
    [[nodiscard]] Anchored anchorSecond(std::string_view residues) const { return locate(residues, secondWords_); }

    [[nodiscard]] std::int32_t score(const Anchored& first, const Anchored& second);
    [[nodiscard]] AlignmentPath path(const Anchored& first, const Anchored& second);

    [[nodiscard]] AlignmentMemo& memo() { return memo_; }

private:
    [[nodiscard]] static Anchored locate(std::string_view residues, const std::vector<std::string_view>& words);
    template <typename Visit>
    void forEachPiece(const Anchored& first, const Anchored& second, const Visit& visit);

    std::vector<std::string_view> firstWords_;
    std::vector<std::string_view> secondWords_;
    AlignmentMemo memo_;
};

/// The score of a protein against itself.
[[nodiscard]] std::int32_t selfScore(std::string_view residues);

} // namespace spliceglass
