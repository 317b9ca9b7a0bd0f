// The isoforms of a query gene against those of one homologous gene: the unit of work of `refined`.
#pragma once

#include "core/events/links.hpp"

namespace spliceglass::events {

/// Two members of a `GeneIsoforms`.
struct MemberPair {
    std::size_t a = 0;
    std::size_t b = 0;

    auto operator<=>(const MemberPair&) const = default;
};

/// The isoforms of one gene, and what has been worked out about their pairs. For one thread.
class GeneIsoforms {
public:
    /// The isoforms must outlive this.
    GeneIsoforms(std::vector<const Isoform*> members, const Job& job);

    [[nodiscard]] std::size_t size() const { return members_.size(); }
    [[nodiscard]] const Isoform& operator[](std::size_t member) const { return *members_[member]; }
    [[nodiscard]] std::size_t longest() const { return longest_; }
    [[nodiscard]] std::int32_t selfScoreOf(std::size_t member) const { return selfScores_[member]; }

    [[nodiscard]] PairView view(MemberPair pair) { return viewOf(pair, contrastOf(pair)); }
    /// S(a,a) + S(b,b) - 2 S(a,b); 0 for a pair without a change.
    [[nodiscard]] std::int32_t distance(MemberPair pair);

private:
    struct Contrast {
        std::vector<Change> differences;
        std::vector<Change> changes;
    };
    [[nodiscard]] const Contrast& contrastOf(MemberPair pair);
    [[nodiscard]] PairView viewOf(MemberPair pair, const Contrast& contrast) const;

    std::vector<const Isoform*> members_;
    std::size_t longest_;
    std::vector<std::int32_t> selfScores_;
    std::vector<std::int32_t> distances_;
    std::unordered_map<std::size_t, Contrast> contrasts_;
    AlignmentMemo memo_;
};

class GenePair {
public:
    /// Both must outlive this.
    GenePair(GeneIsoforms& query, GeneIsoforms& other, const Job& job);

    [[nodiscard]] GeneIsoforms& query() const { return query_; }
    [[nodiscard]] GeneIsoforms& other() const { return other_; }

    /// The global scores of one query isoform against each of the other gene's.
    [[nodiscard]] const std::vector<std::int32_t>& scoresOf(std::size_t member) { return rowOf(member).scores; }
    [[nodiscard]] AlignmentPath path(std::size_t member, std::size_t otherMember);

    /// The few pairs of the other gene whose change points most nearly the way of the query's, the best first.
    /// Of pairs that carry the same change, only the one nearest to the query is given.
    [[nodiscard]] std::vector<MemberPair> bestPairs(MemberPair query, std::span<const std::size_t> leftOut = {});

    [[nodiscard]] LinkedEvents link(MemberPair query, MemberPair candidate, Matches wanted = Matches::any);

private:
    struct Row {
        GeneAligner::Anchored anchored;
        std::vector<std::int32_t> scores;
        std::vector<std::size_t> nearest; ///< Members of the other gene.
    };
    [[nodiscard]] const Row& rowOf(std::size_t member);
    [[nodiscard]] const std::vector<std::size_t>& nearestTo(std::size_t otherMember);
    [[nodiscard]] std::int32_t agreement(MemberPair query, MemberPair candidate);
    [[nodiscard]] double rivalry(MemberPair query, MemberPair candidate);

    GeneIsoforms& query_;
    GeneIsoforms& other_;
    GeneAligner aligner_;
    std::vector<GeneAligner::Anchored> columns_;
    std::vector<Row> rows_;
    std::vector<std::vector<std::size_t>> nearestByColumn_;
};

/// Whether two pairs of one gene differ in the same residues, wherever an ambiguous boundary was put.
[[nodiscard]] bool carrySameChange(const PairView& one, const PairView& other);

} // namespace spliceglass::events
