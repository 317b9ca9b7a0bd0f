// Dynamic programming over a lattice, for both strands at once. A path scores the sum of its exons and of the gaps
// between them; methods differ only in the scores that they bring.
#pragma once

#include "core/genes/lattice.hpp"
#include "core/support/job.hpp"

namespace spliceglass::genes {

/// An intron that scores more than its length says.
struct FavouredIntron {
    Interval interval;
    double bonus = 0; ///< Above 0.
};

struct PathScores {
    std::vector<double> exons;
    std::array<double, 2> cutOnRight{};    ///< Added to a path that ends in an intron, by its strand.
    std::vector<FavouredIntron> introns{}; ///< In order.
};

/// Sums over all paths, as logarithms.
struct PathSums {
    double total = 0;
    std::vector<double> before; ///< For each exon, over all ways from the left end up to it.
    std::vector<double> after;  ///< Over all ways from it to the right end.
};

class Decoder {
public:
    /// `lattice` and `gaps` must outlive the decoder.
    Decoder(const Lattice& lattice, const GapModel& gaps, PathScores scores, const Job& job);

    [[nodiscard]] const Lattice& lattice() const { return lattice_; }

    /// Each gap takes the best component of its mixture.
    [[nodiscard]] ExonPath bestPath(const Job& job) const;

    // Each of these is the logarithm of a share of all paths.
    [[nodiscard]] double logChanceOf(std::uint32_t exon) const {
        return sums_.before[exon] + scores_.exons[exon] + sums_.after[exon] - sums_.total;
    }
    /// Those that hold exactly this gene.
    [[nodiscard]] double logChanceOf(const ExonPath& gene) const;
    /// Those in which a gene has `exon` as its leftmost.
    [[nodiscard]] double logChanceToBegin(std::uint32_t exon) const;
    /// Of those with `exon`, the ones in which its gene goes on with `next`.
    [[nodiscard]] double logChanceToGoOn(std::uint32_t exon, std::uint32_t next) const;
    /// Of those with `exon`, the ones in which its gene has no further exon.
    [[nodiscard]] double logChanceToEnd(std::uint32_t exon) const;

    /// Whether an intron can join the two.
    [[nodiscard]] bool canJoin(std::uint32_t exon, std::uint32_t next) const;

private:
    /// Two exons that a favoured intron joins.
    struct Link {
        std::uint32_t from;
        std::uint32_t to;
        double bonus;
    };

    void findLinks();
    template <typename Value>
    [[nodiscard]] Value sweepRight(std::vector<Value>& before, const Job& job) const;
    void sweepLeft(const Job& job);
    template <typename Value>
    [[nodiscard]] double intronScore(std::uint32_t exon, std::uint32_t next) const;
    [[nodiscard]] double rightEdgeScore(GapState state, std::size_t component) const;

    const Lattice& lattice_;
    const GapModel& gaps_;
    PathScores scores_;
    std::vector<std::uint32_t> byEnd_;
    std::vector<Link> linksByTo_;
    std::vector<Link> linksByFrom_;
    PathSums sums_;
};

} // namespace spliceglass::genes
