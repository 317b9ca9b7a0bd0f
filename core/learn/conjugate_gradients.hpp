// Scaled conjugate gradients (Møller 1993): a minimiser that needs no line search and no step size.
#pragma once

#include "core/support/job.hpp"

#include <Eigen/Core>

namespace spliceglass {

/// Returns the value at `point` and sets `gradient`.
using Objective = std::function<double(const Eigen::VectorXd& point, Eigen::VectorXd& gradient)>;

/// Takes `steps` steps from `start`, or fewer if the gradient vanishes.
[[nodiscard]] Eigen::VectorXd minimise(const Objective& objective, Eigen::VectorXd start, std::int32_t steps,
                                       const Job& job);

} // namespace spliceglass
