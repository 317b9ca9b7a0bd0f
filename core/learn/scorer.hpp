// A small network that gives one score to each row of features: a linear part plus one rectified hidden layer.
#pragma once

#include "core/learn/descent.hpp"
#include "core/support/job.hpp"
#include "core/support/random.hpp"

namespace spliceglass {

/// There are no biases, so one feature should be constant.
struct Scorer {
    Rows linear;     ///< One column.
    Rows intoHidden; ///< A column for each hidden unit: none, or a multiple of `kernelWidth`.
    Rows fromHidden; ///< One column.

    /// It scores everything 0 until it is trained.
    [[nodiscard]] static Scorer untrained(Eigen::Index features, Eigen::Index hidden);

    [[nodiscard]] Eigen::VectorXf operator()(const Rows& features) const;
    [[nodiscard]] Rows hiddenOf(const Rows& features) const;
};

class ScorerTraining {
public:
    /// `scorer` must outlive the training.
    explicit ScorerTraining(Scorer& scorer) : scorer_(scorer) {}

    /// One step down a loss that has these slopes by the scores of `features`.
    void step(const Rows& features, const Eigen::VectorXf& slopes, DescentStep step);

private:
    Scorer& scorer_;
    Descent linear_, intoHidden_, fromHidden_;
};

/// Yes-or-no cases, whose log-odds are an offset plus the score.
class Cases {
public:
    void add(const Eigen::Ref<const Eigen::RowVectorXf>& features, bool isRight, float offset = 0, float weight = 1);
    void add(const Cases& others);

    /// Logistic regression by `steps` random batches.
    void fit(Scorer& scorer, std::size_t steps, DescentStep step, const Job& job) const;

private:
    struct Label {
        float target, offset, weight;
    };

    std::vector<float> features_;
    std::vector<Label> labels_;
};

[[nodiscard]] inline double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Kept within 12 of 0.
[[nodiscard]] inline float logOddsOf(double probability) {
    constexpr double slack = 6e-6;
    return static_cast<float>(std::log((probability + slack) / (1 - std::min(1.0, probability) + slack)));
}

} // namespace spliceglass
