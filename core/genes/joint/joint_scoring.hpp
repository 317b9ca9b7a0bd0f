// The scores of `joint`: the DNA network's, and those from the bases of all informants at once.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/scoring.hpp"
#include "core/sequence/junction.hpp"

namespace spliceglass::genes {

/// The features of an exon that `JointDnaModel::introns` weighs. An intron's evidence is the difference of two
/// running sums, so the exons at its ends each carry one of them.
[[nodiscard]] IntronEvidence intronFeaturesOf(const ScoredLattice& lattice, std::size_t exon);

/// Sets the part of each exon's score that the scorer gives.
void correctScores(ScoredLattice& lattice, const Scorer& scorer);

[[nodiscard]] PathScores jointPathScores(const ScoredLattice& lattice, const JointDnaModel& model,
                                         const Eigen::Ref<const Eigen::VectorXf>& pooled);

/// Annotations miss exons, so trained paths want too few. Prediction, and so its calibration, makes up for that.
void favourExons(PathScores& scores);

class JointScorer final : public LocusScorer {
public:
    /// All must outlive the scorer. `informants` may be null, and informants then add nothing.
    JointScorer(const DnaSource& target, const Junctions& junctions, const DnaModel& dna, const JointDnaModel& joint,
                const JointInformantModel* informants);

    [[nodiscard]] std::vector<float> pooled(const ScoredLattice& lattice,
                                            std::span<const InformantScores* const> informants) const override;
    [[nodiscard]] PathScores pathScores(const ScoredLattice& lattice, std::span<const float> pooled) const override;
    [[nodiscard]] const GapModel& gaps() const override { return dna_.gaps; }

private:
    [[nodiscard]] ScoredLattice scoreWindow(Locus window, Position end, Strand strand,
                                            const Isochores& isochores) const override;
    [[nodiscard]] InformantScores scoreInWindow(std::span<const Exon> exons, const StrandWindow& window,
                                                const Informant& informant) const override;

    const Junctions& junctions_;
    const DnaModel& dna_;
    const JointDnaModel& joint_;
    const JointInformantModel* informants_;
    LengthScores lengthScores_;
};

} // namespace spliceglass::genes
