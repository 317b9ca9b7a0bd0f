// The evaluation of Talavera et al. (2007) on the user's labelled pairs: cross-validation by family.
#pragma once

#include "core/events/training.hpp"

namespace spliceglass::events {

struct Confusion {
    std::size_t truePositives = 0;
    std::size_t falsePositives = 0;
    std::size_t falseNegatives = 0;
    std::size_t trueNegatives = 0;

    void count(bool homologous, bool accepted);
    Confusion& operator+=(const Confusion& other);
};

/// A labelled pair asked in one direction, of a gene that may have lost the answer.
struct AskedCase {
    enum class Setting : std::uint8_t { present, oneMissing, bothMissing };

    Setting setting = Setting::present;
    std::size_t fold = 0;
    IsoformPair query;
    IsoformPair answer;
    double identity = 0; ///< Between the query and the answer.
    Confusion outcome;   ///< With the paper's built negatives among the true negatives.
    /// Of the pair that the networks liked best, accepted or not, and whether that pair was right.
    std::optional<double> probability;
    bool bestIsRight = false;
};

struct EventEvaluation {
    Method method = methods.front();
    /// One for each network of each fold.
    std::vector<Confusion> networksOnBuilt;
    std::vector<Confusion> networksOnHard;
    std::vector<AskedCase> cases;
};

struct EvaluationOptions {
    Method method = methods.front();
    std::size_t folds = 2;
};

/// Each part of the families is asked of a model trained on the others. `hardNegatives` are never trained on.
/// Another pair that carries the very same change as the answer counts as the answer.
[[nodiscard]] EventEvaluation evaluateOnPairs(const IsoformDatabase& database, std::span<const LabelledPair> pairs,
                                              std::span<const LabelledPair> hardNegatives,
                                              const EvaluationOptions& options, const Job& job);

} // namespace spliceglass::events
