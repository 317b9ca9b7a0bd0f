// An informant's evidence: its alignment, read as one of three symbols for each target base.
#pragma once

#include "core/sequence/dna.hpp"
#include "core/sequence/genome_alignment.hpp"
#include "core/support/job.hpp"

#include <map>
#include <memory>

namespace spliceglass::genes {

namespace symbol {
inline constexpr std::uint8_t unaligned = 0, mismatchOrGap = 1, match = 2, count = 3;
}

struct AlignmentSummary {
    double alignedShare = 0; ///< Of the target.
    double identity = 0;     ///< Of the aligned target bases.
    /// The share of unmasked target bases within chains that have no match. Unlike identity, which levels off
    /// because only conserved DNA aligns, it keeps growing with distance.
    double divergence = 1;
};

struct ChainedBlock {
    const Chain* chain;
    const AlignedBlock* block;
};

struct ConservedShare {
    float aligned = 0;
    float matching = 0;
};

/// An informant's side of an alignment, with one entry for each base of the target.
struct Opposite {
    std::string letters; ///< "-" in a gap, " " where nothing aligns.
    /// The informant's extra bases before each, in the direction of reading; beyond 240, only their frame is kept.
    std::vector<std::uint8_t> inserted;
};

class Informant {
public:
    /// `loci` are the parts of the target that were aligned. For a piece of an alignment, `whole` sums up all of it.
    Informant(GenomeAlignment alignment, const DnaSource& target, const std::vector<Locus>& loci, const Job& job,
              std::shared_ptr<const DnaSource> dna = {}, std::optional<AlignmentSummary> whole = {});

    /// Its own, with the bases that do not align; null unless it was given and kept.
    [[nodiscard]] const DnaSource* dna() const { return dna_.get(); }
    [[nodiscard]] const std::string& name() const { return alignment_.informant; }
    [[nodiscard]] const GenomeAlignment& alignment() const { return alignment_; }
    [[nodiscard]] const AlignmentSummary& summary() const { return summary_; }
    [[nodiscard]] bool alignsNowhere() const { return alignment_.chains.empty() && summary_.alignedShare == 0; }

    /// The blocks that overlap `locus`, the best last.
    [[nodiscard]] std::vector<ChainedBlock> blocksAt(Locus locus) const;

    /// From the best block at each base.
    [[nodiscard]] Opposite oppositeOf(Locus locus) const;

    /// The conservation sequence of `locus`, whose letters are `targetBases`.
    [[nodiscard]] Codes conservation(Locus locus, std::string_view targetBases) const;

    /// How many bases of `locus` are aligned, give or take those near its ends.
    [[nodiscard]] Position alignedBases(Locus locus) const;

    /// `locus` in `parts` equal parts, at a cost that hardly grows with its length.
    [[nodiscard]] std::vector<ConservedShare> profile(const DnaSource& target, Locus locus, Position parts) const;

private:
    static constexpr Position binSize = 128;
    /// Counts from the start of the sequence, which may wrap, since only differences are taken.
    struct Bin {
        std::uint32_t aligned = 0;
        std::uint32_t matching = 0;
    };

    struct Entry {
        Interval span;
        Position furthestEnd; ///< Of this block and all before it.
        std::uint32_t chain;
        std::uint32_t block;
    };

    void addToBins(Locus window, const Codes& symbols);
    void measure(const DnaSource& target, const std::vector<Locus>& loci, const Job& job);

    GenomeAlignment alignment_;
    std::shared_ptr<const DnaSource> dna_;
    std::map<std::size_t, std::vector<Entry>> bySequence_;
    std::map<std::size_t, std::vector<Bin>> bins_;
    AlignmentSummary summary_;
};

} // namespace spliceglass::genes
