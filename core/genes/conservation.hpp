// An informant's evidence: its alignment, read as one of three symbols for each target base.
#pragma once

#include "core/sequence/dna.hpp"
#include "core/sequence/genome_alignment.hpp"
#include "core/support/job.hpp"

#include <map>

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

class Informant {
public:
    /// `loci` are the parts of the target that were aligned.
    Informant(GenomeAlignment alignment, const DnaSource& target, const std::vector<Locus>& loci, const Job& job);

    [[nodiscard]] const std::string& name() const { return alignment_.informant; }
    [[nodiscard]] const GenomeAlignment& alignment() const { return alignment_; }
    [[nodiscard]] const AlignmentSummary& summary() const { return summary_; }

    /// The blocks that overlap `locus`, the best last.
    [[nodiscard]] std::vector<ChainedBlock> blocksAt(Locus locus) const;

    /// For each base of `locus`, the letter opposite it in the best block: "-" in a gap, " " where there is none.
    [[nodiscard]] std::string basesOpposite(Locus locus) const;

    /// The conservation sequence of `locus`, whose letters are `targetBases`.
    [[nodiscard]] Codes conservation(Locus locus, std::string_view targetBases) const;

    /// `locus` in `parts` equal parts, at a cost that hardly grows with its length.
    [[nodiscard]] std::vector<ConservedShare> profile(const DnaSource& target, Locus locus, Position parts) const;

private:
    static constexpr Position binSize = 128;
    struct Bin {
        std::uint8_t aligned = 0;
        std::uint8_t matching = 0;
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
    std::map<std::size_t, std::vector<Entry>> bySequence_;
    std::map<std::size_t, std::vector<Bin>> bins_;
    AlignmentSummary summary_;
};

} // namespace spliceglass::genes
