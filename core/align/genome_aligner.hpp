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

    /// Indexes `loci` of `target`, which must outlive the aligner.
    GenomeAligner(const DnaSource& target, std::vector<Locus> loci, const Job& job);
    GenomeAligner(const GenomeAligner&) = delete;
    GenomeAligner& operator=(const GenomeAligner&) = delete;
    ~GenomeAligner() = default;

    /// Reads the informant window by window.
    [[nodiscard]] GenomeAlignment align(const std::string& name, const DnaSource& informant, const Job& job) const;

private:
    [[nodiscard]] std::vector<Chain> searchWindow(const DnaSource& informant, Locus window, Strand strand,
                                                  const Job& job) const;

    const DnaSource& target_;
    std::vector<Locus> loci_;
    std::vector<Position> starts_; ///< Of each locus in `dna_`.
    SeedableDna dna_;
    DnaIndex index_;
};

} // namespace spliceglass
