// Stochastic gradient descent for matrices of weights.
#pragma once

#include "core/learn/kernels.hpp"

namespace spliceglass {

struct DescentStep {
    float rate = 0;
    float weightDecay = 0; ///< Each step shrinks the weights by this times the rate.
};

/// The memory that one matrix of weights needs from step to step.
class Descent {
public:
    /// Adam (Kingma and Ba 2015): each weight moves by its mean slope over its typical one.
    void stepEachWeight(Rows& weights, const Rows& gradient, DescentStep step);
    /// Muon (Jordan et al. 2024): the mean slope is made orthogonal, so that hidden layers learn in all directions at
    /// one pace. Both sides of `weights` are multiples of `kernelWidth`.
    void stepOrthogonally(Rows& weights, const Rows& gradient, DescentStep step);

private:
    void remember(const Rows& gradient, float memory);

    Rows mean_;
    Rows meanSquare_;
    float steps_ = 0;
};

/// The share of the full rate, when `done` of training is: a short warm-up, a plateau, and a slope down to nothing.
[[nodiscard]] inline float rateAt(double done) {
    return static_cast<float>(std::min({0.02 + done / 0.02, 1.0, (1 - done) / 0.7}));
}

} // namespace spliceglass
