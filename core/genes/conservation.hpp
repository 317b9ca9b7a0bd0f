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

class Informant {
public:
    /// `loci` are the parts of the target that were aligned.
    Informant(GenomeAlignment alignment, const DnaSource& target, const std::vector<Locus>& loci, const Job& job);

    [[nodiscard]] const std::string& name() const { return alignment_.informant; }
    [[nodiscard]] const GenomeAlignment& alignment() const { return alignment_; }
    [[nodiscard]] const AlignmentSummary& summary() const { return summary_; }

    /// The blocks that overlap `locus`, the best last.
    [[nodiscard]] std::vector<const AlignedBlock*> blocksAt(Locus locus) const;

    /// For each base of `locus`, the letter opposite it in the best block: "-" in a gap, " " where there is none.
    [[nodiscard]] std::string basesOpposite(Locus locus) const;

    /// The conservation sequence of `locus`, whose letters are `targetBases`.
    [[nodiscard]] Codes conservation(Locus locus, std::string_view targetBases) const;

private:
    struct Entry {
        Interval span;
        Position furthestEnd; ///< Of this block and all before it.
        std::uint32_t chain;
        std::uint32_t block;
    };

    [[nodiscard]] AlignmentSummary measure(const DnaSource& target, const std::vector<Locus>& loci,
                                           const Job& job) const;

    GenomeAlignment alignment_;
    std::map<std::size_t, std::vector<Entry>> bySequence_;
    AlignmentSummary summary_;
};

} // namespace spliceglass::genes
