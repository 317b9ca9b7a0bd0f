// Twinscan's scores: Markov chains over the target's bases and over each informant's conservation symbols.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/scoring.hpp"

namespace spliceglass::genes {

class MarkovScorer final : public LocusScorer {
public:
    /// Both must outlive the scorer.
    MarkovScorer(const DnaSource& target, const GeneModel& model);

    /// The mean.
    [[nodiscard]] std::vector<float> pooled(const ScoredLattice& lattice,
                                            std::span<const InformantScores* const> informants) const override;
    [[nodiscard]] const GapModel& gaps() const override { return model_.dna.gaps; }

private:
    [[nodiscard]] ScoredLattice scoreWindow(Locus window, Position end, Strand strand,
                                            const Isochores& isochores) const override;
    [[nodiscard]] InformantScores scoreInWindow(std::span<const Exon> exons, const StrandWindow& window,
                                                const Informant& informant) const override;

    const GeneModel& model_;
    LengthScores lengthScores_;
};

} // namespace spliceglass::genes
