// How a method scores a locus: its DNA once, then each informant by itself, then any of them together.
#pragma once

#include "core/genes/candidate_exons.hpp"
#include "core/genes/decoder.hpp"
#include "core/learn/kernels.hpp"

namespace spliceglass::genes {

/// Sums over a stretch that speak for or against an intron there.
using IntronEvidence = Eigen::Matrix<double, 1, 6>;

/// A locus's candidate exons, with what the target's DNA says of each.
struct ScoredLattice : Lattice {
    std::size_t sequence = 0;
    std::vector<DnaScore> scores{};

    // The rest is only made by the DNA network.
    std::vector<float> features{}; ///< Equally many for each exon.
    /// The evidence for an intron on the exon's strand, summed from the left end up to its two boundaries.
    std::vector<std::array<IntronEvidence, 2>> intronSums{};
    std::array<IntronEvidence, 2> intronTotals{IntronEvidence::Zero(),
                                               IntronEvidence::Zero()}; ///< Over all of the span, by strand.

    [[nodiscard]] Locus locus() const { return {sequence, span}; }
    /// Adds exon `index` of `other`, whose span starts where `intronTotals` have been summed up to.
    void append(const ScoredLattice& other, std::size_t index);
    /// The same for all its exons, after which `intronTotals` reach to its end.
    void append(const ScoredLattice& other);
    /// The same with only the exons at `indexes`, in that order.
    [[nodiscard]] ScoredLattice selected(std::span<const std::uint32_t> indexes) const;
};

/// What one informant says of one exon.
struct InformantScore {
    float logOdds = 0;
    float weight = 0;        ///< From 0, where it cannot know, to 1.
    float aligned = 0;       ///< The share of the exon that is.
    float flankIdentity = 0; ///< Of the introns beside the exon.
};

/// For each exon of a lattice.
using InformantScores = std::vector<InformantScore>;

/// Of the grid on which DNA is scored. Shards rely on a window's scores being the same whatever is scored with it.
inline constexpr Position scoringWindowSize = 1 << 16;

class LocusScorer {
public:
    /// `target` must outlive the scorer.
    explicit LocusScorer(const DnaSource& target) : target_(target) {}
    LocusScorer(const LocusScorer&) = delete;
    LocusScorer& operator=(const LocusScorer&) = delete;
    virtual ~LocusScorer() = default;

    /// The exons that begin in `locus` and end by `locusEnd`.
    [[nodiscard]] ScoredLattice scoreDna(Locus locus, Position locusEnd, const Job& job) const;
    /// The part of that which begins in one window of the grid.
    [[nodiscard]] ScoredLattice scoreDnaWindow(Locus window, Position locusEnd, const Job& job) const;
    [[nodiscard]] InformantScores scoreInformant(const ScoredLattice& lattice, const Informant& informant,
                                                 const Job& job) const;

    /// What these informants together add to each exon.
    [[nodiscard]] virtual std::vector<float> pooled(const ScoredLattice& lattice,
                                                    std::span<const InformantScores* const> informants) const = 0;
    [[nodiscard]] virtual PathScores pathScores(const ScoredLattice& lattice, std::span<const float> pooled) const;
    [[nodiscard]] virtual const GapModel& gaps() const = 0;

protected:
    /// The exons of one strand that begin in `window` and end by `end`, in any order.
    [[nodiscard]] virtual ScoredLattice scoreWindow(Locus window, Position end, Strand strand,
                                                    const Isochores& isochores) const = 0;
    /// For `exons`, which are on the window's strand and at least `informantMargin` inside it.
    [[nodiscard]] virtual InformantScores scoreInWindow(std::span<const Exon> exons, const StrandWindow& window,
                                                        const Informant& informant) const = 0;

    [[nodiscard]] const DnaSource& target() const { return target_; }

private:
    const DnaSource& target_;
};

inline constexpr Position informantMargin = 512;

/// The exons of one strand that begin in one window of the grid.
struct ExonGroup {
    Locus locus; ///< With `informantMargin` around them.
    Strand strand = Strand::forward;
    std::vector<Exon> exons{};
    std::vector<std::uint32_t> indexes{};
};

[[nodiscard]] std::vector<ExonGroup> groupsOf(const ScoredLattice& lattice);

} // namespace spliceglass::genes
