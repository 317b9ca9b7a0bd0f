// Accuracy of predicted coding transcripts at EGASP's three levels.
#pragma once

#include "core/sequence/transcript.hpp"

#include <iosfwd>
#include <span>

namespace spliceglass::genes {

struct Accuracy {
    std::size_t real = 0;
    std::size_t found = 0; ///< Of the real ones.
    std::size_t predicted = 0;
    std::size_t right = 0; ///< Of the predicted ones.

    [[nodiscard]] double sensitivity() const;
    [[nodiscard]] double specificity() const;
    [[nodiscard]] double f1() const;
};

struct Evaluation {
    Accuracy exons;
    Accuracy transcripts;
    Accuracy genes;
    std::size_t alternativeGenes = 0;      ///< Reference genes with several coding transcripts.
    std::size_t alternativeGenesFound = 0; ///< Those with two or more predicted exactly.
};

struct Reference {
    std::vector<Transcript> complete;
    /// What only these hold is neither right nor wrong.
    std::vector<Transcript> partial{};
};

/// Transcripts are compared by coding exons with the stop codon, and identical ones count once. Predictions that
/// overlap on one strand are one gene, which is right if one of its transcripts is exact.
/// Fails if the two have no sequence name in common.
[[nodiscard]] Evaluation evaluate(const Reference& reference, std::span<const Transcript> predicted);

void writeEvaluationTable(std::ostream& out, const Evaluation& evaluation);
void writeEvaluationJson(std::ostream& out, const Evaluation& evaluation);

} // namespace spliceglass::genes
