// Predicted transcripts, and how they are chosen and gathered into genes.
#pragma once

#include "core/formats/annotation.hpp"
#include "core/genes/exon.hpp"

#include <iosfwd>
#include <span>

namespace spliceglass::genes {

struct ExonScore {
    float probability = 0;
    DnaScore dna{};
    float informants = 0;                                     ///< What those of its pass add together.
    std::vector<std::pair<std::string, float>> byInformant{}; ///< What each of them says alone.
};

enum class Caution : std::uint8_t { none, repeat, retrocopy };

struct PredictedTranscript : Transcript {
    std::vector<std::string> informants; ///< Those whose own pass predicts exactly this.
    double probability = 0;
    std::vector<ExonScore> exonScores{}; ///< In the order of `exons`.
    bool isAlternative = false;          ///< Not on the best path.
    Caution caution = Caution::none;
};

/// Such as "mouse,dog", or "none".
[[nodiscard]] std::string supportOf(const PredictedTranscript& transcript);

/// What one informant, or none, predicts.
struct Pass {
    std::string informant; ///< Empty for DNA alone.
    std::string model{};   ///< The informant whose conservation model was used, if the method has such.
    std::vector<PredictedTranscript> transcripts{};
};

struct PredictedGene {
    std::vector<PredictedTranscript> transcripts; ///< The best supported first.
};

struct ClusterOptions {
    static constexpr double lowestProbability = 0.02;

    std::size_t leastSupport = 0; ///< Passes that must predict a transcript.
    /// For `joint`: of an alternative. A gene's best transcript needs the square root of it as the mean of its exons.
    double leastProbability = 0.2;
    std::string idPrefix = "SG";
};

/// An id that depends on nothing but the transcript's structure.
[[nodiscard]] std::string structuralId(const Transcript& transcript, std::string_view prefix);

/// Identical transcripts merge. The probability of each is the mean over the passes, counting 0 for those that
/// predict something else.
[[nodiscard]] std::vector<PredictedGene> cluster(std::span<const Pass* const> passes, const ClusterOptions& options);

/// Those of `weighed` that are likely enough, each with the passes that predict it too.
[[nodiscard]] std::vector<PredictedGene> choose(std::span<const PredictedTranscript> weighed,
                                                std::span<const Pass* const> passes, const ClusterOptions& options);

/// With its informants and probability.
[[nodiscard]] DescribedTranscript described(const PredictedTranscript& transcript);

void writePredictions(std::ostream& out, AnnotationFormat format, std::span<const PredictedGene> genes,
                      const DnaSource& target, const Provenance& provenance);

} // namespace spliceglass::genes
