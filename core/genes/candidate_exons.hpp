// Finds the exons that the DNA of one strand allows, scores them, and drops the hopeless.
#pragma once

#include "core/genes/gene_model.hpp"
#include "core/genes/lattice.hpp"
#include "core/genes/strand_window.hpp"

namespace spliceglass::genes {

struct ScoredExon {
    CandidateExon exon;
    float score = 0;
};

class ExonFinder {
public:
    /// `model` must outlive the finder.
    explicit ExonFinder(const DnaModel& model);

    /// The exons that lie in `window`, `signalMargin` away from its ends, and begin in `owned` on the target.
    [[nodiscard]] std::vector<ScoredExon> find(const StrandWindow& window, Interval owned,
                                               const Isochores& isochores) const;

private:
    const DnaModel& model_;
    std::array<std::vector<float>, exonKindCount> lengthScores_;
};

/// What one informant's conservation adds to the score of each of the exons that were found in `window`.
[[nodiscard]] std::vector<float> conservationScores(std::span<const ScoredExon> exons, const StrandWindow& window,
                                                    const Informant& informant, const ConservationModel& model);

} // namespace spliceglass::genes
