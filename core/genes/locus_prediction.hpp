// The steps of prediction on one locus, each of which is taken once however often its result is asked for.
#pragma once

#include "core/genes/clustering.hpp"
#include "core/genes/evidence.hpp"
#include "core/genes/gene_model.hpp"
#include "core/genes/scoring.hpp"

namespace spliceglass::genes {

using Informants = std::vector<std::shared_ptr<const Informant>>;

/// What `LocusPrediction` has worked out so far.
struct LocusMemory {
    struct Path {
        ExonPath exons;
        PredictedTranscript transcript;
    };

    std::optional<ScoredLattice> lattice;
    std::map<std::shared_ptr<const Informant>, InformantScores> scores;
    std::map<Informants, std::vector<Path>> passes;
};

class LocusPrediction {
public:
    /// Scores what `memory` lacks. All arguments must outlive the prediction.
    LocusPrediction(Locus locus, const Evidence& evidence, const LocusScorer& scorer, LocusMemory& memory,
                    const Job& job);

    /// The best path for each of these sets of informants.
    [[nodiscard]] std::vector<std::vector<PredictedTranscript>> passes(const std::vector<Informants>& sets);
    /// The best path through the exons of the passes, with the mean of all informants' scores.
    [[nodiscard]] std::vector<PredictedTranscript> consensus() const;
    /// The best path with all informants, and its alternatives.
    [[nodiscard]] std::vector<PredictedTranscript> joint(const JointDnaModel& dna,
                                                         const JointInformantModel* informants) const;

private:
    struct Decoded;

    [[nodiscard]] std::vector<const InformantScores*> scoresOf(const Informants& informants) const;
    [[nodiscard]] std::vector<ExonPath> genesOfPasses() const;
    [[nodiscard]] PredictedTranscript describe(const Decoded& decoded, const ExonPath& gene) const;
    [[nodiscard]] std::vector<LocusMemory::Path> bestGenes(const Decoded& decoded) const;

    const Evidence& evidence_;
    const LocusScorer& scorer_;
    LocusMemory& memory_;
    const Job& job_;
    const ScoredLattice& lattice_;
    std::vector<Informants> sets_;
};

} // namespace spliceglass::genes
