#include "core/learn/network.hpp"

#include "core/learn/conjugate_gradients.hpp"

#include <cmath>

namespace spliceglass {
namespace {

/// The parts of a vector of weights, or of their gradient.
template <typename Vector>
struct Layers {
    NetworkShape shape;
    Vector& all;

    [[nodiscard]] auto intoHidden(Eigen::Index unit) const { return all.segment(unit * shape.inputs, shape.inputs); }
    [[nodiscard]] decltype(auto) hiddenBias(Eigen::Index unit) const { return all[shape.inputs * shape.hidden + unit]; }
    [[nodiscard]] auto intoOutput() const { return all.segment((shape.inputs + 1) * shape.hidden, shape.hidden); }
    [[nodiscard]] decltype(auto) outputBias() const { return all[all.size() - 1]; }
};

struct ForwardPass {
    Eigen::MatrixXd hidden;
    Eigen::ArrayXd logOdds;
};

ForwardPass forward(const Layers<const Eigen::VectorXd>& weights, const Eigen::MatrixXd& inputs) {
    Eigen::MatrixXd hidden(inputs.rows(), weights.shape.hidden);
    for (Eigen::Index unit = 0; unit < weights.shape.hidden; ++unit) {
        hidden.col(unit).noalias() = inputs * weights.intoHidden(unit);
        // tanh by way of exp, which Eigen vectorises for doubles.
        hidden.col(unit) = 1 - 2 / (1 + (2 * (hidden.col(unit).array() + weights.hiddenBias(unit))).min(80).exp());
    }
    Eigen::ArrayXd logOdds = (hidden * weights.intoOutput()).array() + weights.outputBias();
    return {std::move(hidden), std::move(logOdds)};
}

} // namespace

Eigen::ArrayXd logOddsOf(NetworkShape shape, const Eigen::VectorXd& weights, const Eigen::MatrixXd& inputs) {
    return forward({shape, weights}, inputs).logOdds;
}

Eigen::ArrayXd logistic(const Eigen::ArrayXd& logOdds) {
    return 1 / (1 + (-logOdds).min(80).exp());
}

double networkLoss(NetworkShape shape, const Examples& examples, double weightDecay, const Eigen::VectorXd& weights,
                   Eigen::VectorXd& gradient) {
    const Layers<const Eigen::VectorXd> layers{shape, weights};
    const auto [hidden, logOdds] = forward(layers, examples.inputs);
    const Eigen::ArrayXd shares = examples.copies / examples.copies.sum();
    const Eigen::VectorXd errors = shares * (logistic(logOdds) - examples.targets);

    gradient.resize(weights.size());
    const Layers<Eigen::VectorXd> slopes{shape, gradient};
    slopes.intoOutput() = hidden.transpose() * errors;
    slopes.outputBias() = errors.sum();
    for (Eigen::Index unit = 0; unit < shape.hidden; ++unit) {
        const Eigen::VectorXd blame =
            layers.intoOutput()[unit] * errors.array() * (1 - hidden.col(unit).array().square());
        slopes.intoHidden(unit) = examples.inputs.transpose() * blame;
        slopes.hiddenBias(unit) = blame.sum();
    }
    gradient += weightDecay * weights;

    const Eigen::ArrayXd losses = logOdds.max(0) - examples.targets * logOdds + (1 + (-logOdds.abs()).exp()).log();
    return (shares * losses).sum() + weightDecay / 2 * weights.squaredNorm();
}

Eigen::VectorXd trainNetwork(NetworkShape shape, const Examples& examples, const NetworkTraining& training,
                             Random& random, const Job& job) {
    const double reach = 1 / std::sqrt(static_cast<double>(shape.inputs));
    Eigen::VectorXd start(shape.weightCount());
    for (double& weight : start) {
        weight = random.between(-reach, reach);
    }
    const auto loss = [&](const Eigen::VectorXd& weights, Eigen::VectorXd& gradient) {
        return networkLoss(shape, examples, training.weightDecay, weights, gradient);
    };
    return minimise(loss, std::move(start), training.steps, job);
}

} // namespace spliceglass
