#include "core/learn/descent.hpp"

namespace spliceglass {
namespace {

Rows product(const LeftFactor& left, const Rows& right) {
    Rows result = Rows::Zero(left.rows, right.cols());
    addProduct(left, right.data(), right.cols(), result.data());
    return result;
}

/// Newton-Schulz steps, which bring all singular values near 1.
Rows orthogonalised(Rows matrix) {
    matrix /= matrix.norm() + 1e-12F;
    for (std::int32_t step = 0; step < 5; ++step) {
        const Rows gram = product(LeftFactor::of(matrix).transposed(), matrix);
        const Rows polynomial = -4.775F * gram + 2.0315F * product(LeftFactor::of(gram), gram);
        matrix = 3.4445F * matrix + product(LeftFactor::of(matrix), polynomial);
    }
    return matrix;
}

} // namespace

void Descent::remember(const Rows& gradient, float memory) {
    if (steps_++ == 0) {
        mean_ = meanSquare_ = Rows::Zero(gradient.rows(), gradient.cols());
    }
    mean_ = memory * mean_ + (1 - memory) * gradient;
}

void Descent::stepEachWeight(Rows& weights, const Rows& gradient, DescentStep step) {
    constexpr float memory = 0.9F;
    constexpr float squareMemory = 0.99F;
    remember(gradient, memory);
    meanSquare_ = squareMemory * meanSquare_ + (1 - squareMemory) * gradient.cwiseAbs2();
    const float unbiased = std::sqrt(1 - std::pow(squareMemory, steps_)) / (1 - std::pow(memory, steps_));
    weights *= 1 - step.rate * step.weightDecay;
    weights.array() -= step.rate * unbiased * mean_.array() / (meanSquare_.array() + 1e-16F).sqrt();
}

void Descent::stepOrthogonally(Rows& weights, const Rows& gradient, DescentStep step) {
    constexpr float memory = 0.95F;
    remember(gradient, memory);
    // Gives the step about the size of Adam's, so that one rate serves both.
    const float size = 0.2F * std::sqrt(static_cast<float>(std::max(weights.rows(), weights.cols())));
    weights *= 1 - step.rate * step.weightDecay;
    weights -= step.rate * size * orthogonalised(memory * mean_ + (1 - memory) * gradient);
}

} // namespace spliceglass
