// Aligns informant genomes to a target in two stages, as in the MARS paper: a quick search everywhere, then a
// sensitive one between and around what it found.
#pragma once

#include "core/align/dna_seeds.hpp"
#include "core/sequence/genome_alignment.hpp"

namespace spliceglass {

class GenomeAligner {
public:
    /// Recorded in each gene model, whose conservation scores only fit alignments made this way.
    static constexpr std::string_view settings = "match=1 mismatch=-1 gap=4+n drop=30 threshold=30,15 revision=2";

    /// An index takes 1 GB and 8 bytes a base, so a larger target is indexed in parts, one at a time.
    static constexpr Position mostBasesIndexed = 1 << 27;

    /// For `loci` of `target`, which must outlive the aligner.
    GenomeAligner(const DnaSource& target, const std::vector<Locus>& loci, const Job& job,
                  Position partSize = mostBasesIndexed);

    /// Reads the informant window by window, once for each part of the target.
    [[nodiscard]] GenomeAlignment align(const std::string& name, const DnaSource& informant, const Job& job) const;

private:
    class IndexedPart;

    const DnaSource& target_;
    std::vector<std::vector<Locus>> parts_;
    std::shared_ptr<const IndexedPart> onlyPart_; ///< Serves every informant.
};

} // namespace spliceglass
