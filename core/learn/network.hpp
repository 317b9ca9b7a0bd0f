// A feed-forward network with one hidden layer of tanh units and one logistic output.
#pragma once

#include "core/support/job.hpp"
#include "core/support/random.hpp"

#include <Eigen/Core>

namespace spliceglass {

struct Examples {
    Eigen::MatrixXd inputs; ///< One row for each example.
    Eigen::ArrayXd targets; ///< 0 or 1.
    Eigen::ArrayXd copies;  ///< How often each example counts.
};

/// Weights run: into each hidden unit, hidden biases, into the output, its bias.
struct NetworkShape {
    Eigen::Index inputs = 0;
    Eigen::Index hidden = 0;

    [[nodiscard]] Eigen::Index weightCount() const { return (inputs + 2) * hidden + 1; }
};

struct NetworkTraining {
    std::int32_t steps = 0;
    double weightDecay = 0; ///< Times half the sum of squared weights, added to the mean loss.
};

/// Many trained networks of one shape, evaluated together.
class Committee {
public:
    Committee(NetworkShape shape, const std::vector<std::vector<float>>& networks);

    /// One for each network, from 0 to 1.
    [[nodiscard]] std::vector<float> outputs(const Eigen::VectorXf& inputs) const;

private:
    Eigen::MatrixXf intoHidden_; ///< One row for each hidden unit of each network.
    Eigen::VectorXf hiddenBiases_;
    Eigen::ArrayXXf intoOutputs_; ///< One column for each network.
    Eigen::ArrayXf outputBiases_;
};

/// The mean cross-entropy plus weight decay, and its gradient.
double networkLoss(NetworkShape shape, const Examples& examples, double weightDecay, const Eigen::VectorXd& weights,
                   Eigen::VectorXd& gradient);

/// Weights after scaled conjugate gradients from a small random start.
[[nodiscard]] Eigen::VectorXd trainNetwork(NetworkShape shape, const Examples& examples,
                                           const NetworkTraining& training, Random& random, const Job& job);

/// Weight decay leaves a network too unsure. This scales its output layer to where the loss without decay is lowest.
[[nodiscard]] Eigen::VectorXd calibrated(NetworkShape shape, const Examples& examples, Eigen::VectorXd weights,
                                         const Job& job);

} // namespace spliceglass
