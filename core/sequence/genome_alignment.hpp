// The alignment of one informant genome to the target: chains of gapped blocks.
#pragma once

#include "core/sequence/alignment_path.hpp"
#include "core/sequence/dna_source.hpp"

#include <string>
#include <vector>

namespace spliceglass {

/// The target comes first in the span and the path. Informant positions count along the chain's strand, as in MAF.
struct AlignedBlock : LocalAlignment {
    std::string informantBases; ///< All of `span.second`, insertions included.

    auto operator<=>(const AlignedBlock&) const = default;
};

/// Blocks that follow one another in both genomes.
struct Chain {
    std::size_t targetSequence = 0;
    SequenceInfo informantSequence;
    Strand strand = Strand::forward; ///< The informant's; the target's is always forward.
    std::vector<AlignedBlock> blocks;

    [[nodiscard]] Position score() const {
        Position sum = 0;
        for (const AlignedBlock& block : blocks) {
            sum += block.score;
        }
        return sum;
    }
    /// axt gives no lengths, and without one a position on the reverse strand stays as the file has it.
    [[nodiscard]] Interval onForwardStrand(Interval along) const {
        return strand == Strand::forward || informantSequence.length == 0 ? along
                                                                          : along.mirrored(informantSequence.length);
    }
    [[nodiscard]] Interval targetSpan() const {
        return {blocks.front().span.first.begin, blocks.back().span.first.end};
    }
};

struct GenomeAlignment {
    std::string informant;
    std::vector<Chain> chains;
};

} // namespace spliceglass
