// MARS's second step: the transcripts of all passes, gathered into genes.
#pragma once

#include "core/formats/annotation.hpp"

#include <iosfwd>
#include <span>

namespace spliceglass::genes {

struct PredictedTranscript : Transcript {
    std::vector<std::string> informants; ///< Those whose own pass predicts exactly this.
    double probability = 0;
};

/// Such as "mouse,dog", or "none".
[[nodiscard]] std::string supportOf(const PredictedTranscript& transcript);

/// What one informant, or none, predicts.
struct Pass {
    std::string informant; ///< Empty for DNA alone.
    std::string model;     ///< The informant whose conservation model was used.
    std::vector<PredictedTranscript> transcripts;
};

struct PredictedGene {
    std::vector<PredictedTranscript> transcripts; ///< The best supported first.
};

struct ClusterOptions {
    std::size_t leastSupport = 1; ///< Passes that must predict a transcript.
    std::string idPrefix = "SG";
};

/// An id that depends on nothing but the transcript's structure.
[[nodiscard]] std::string structuralId(const Transcript& transcript, std::string_view prefix);

/// Identical transcripts merge. The probability of each is the mean over the passes, counting 0 for those that
/// predict something else.
[[nodiscard]] std::vector<PredictedGene> cluster(std::span<const Pass> passes, const ClusterOptions& options);

/// With its informants and probability.
[[nodiscard]] DescribedTranscript described(const PredictedTranscript& transcript);

void writePredictions(std::ostream& out, AnnotationFormat format, std::span<const PredictedGene> genes,
                      const DnaSource& target, const Provenance& provenance);

} // namespace spliceglass::genes
