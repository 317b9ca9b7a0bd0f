#include "core/learn/conjugate_gradients.hpp"

#include <cmath>

namespace spliceglass {

Eigen::VectorXd minimise(const Objective& objective, Eigen::VectorXd start, std::int32_t steps, const Job& job) {
    constexpr double probeLength = 1e-4;
    constexpr double negligible = 1e-24;
    constexpr double largestDamping = 1e50;

    Eigen::VectorXd point = std::move(start);
    Eigen::VectorXd gradient(point.size());
    Eigen::VectorXd nextGradient(point.size());
    double value = objective(point, gradient);
    Eigen::VectorXd direction = -gradient;
    double damping = 1e-6;
    double curvature = 0; // Along `direction`, without the damping.
    bool moved = true;

    for (std::int32_t step = 1; step <= steps && gradient.squaredNorm() > negligible && damping < largestDamping;
         ++step) {
        job.throwIfCancelled();
        if (direction.dot(gradient) >= 0) {
            direction = -gradient;
        }
        const double squaredLength = direction.squaredNorm();
        if (moved) {
            const double probe = probeLength / std::sqrt(squaredLength);
            objective(point + probe * direction, nextGradient);
            curvature = direction.dot(nextGradient - gradient) / probe;
        }
        if (curvature + damping * squaredLength <= 0) {
            damping = -2 * curvature / squaredLength;
        }
        const double damped = curvature + damping * squaredLength;
        const double descent = -direction.dot(gradient);
        const Eigen::VectorXd next = point + descent / damped * direction;
        const double nextValue = objective(next, nextGradient);
        // 1 where the quadratic model foretold the fall exactly.
        const double agreement = std::isfinite(nextValue) ? 2 * damped * (value - nextValue) / (descent * descent) : -1;

        if (agreement >= 0.75) {
            damping /= 4;
        } else if (agreement < 0.25) {
            damping += damped * (1 - agreement) / squaredLength;
        }
        moved = agreement >= 0;
        if (moved) {
            const bool restart = step % point.size() == 0;
            const double carry = restart ? 0 : nextGradient.dot(nextGradient - gradient) / descent;
            direction = carry * direction - nextGradient;
            point = next;
            value = nextValue;
            gradient = nextGradient;
        }
    }
    return point;
}

} // namespace spliceglass
