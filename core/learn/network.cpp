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

    /// One column for each hidden unit.
    [[nodiscard]] auto intoHidden() const {
        return all.head(shape.inputs * shape.hidden).reshaped(shape.inputs, shape.hidden);
    }
    [[nodiscard]] auto hiddenBiases() const { return all.segment(shape.inputs * shape.hidden, shape.hidden); }
    [[nodiscard]] auto intoOutput() const { return all.segment((shape.inputs + 1) * shape.hidden, shape.hidden); }
    [[nodiscard]] decltype(auto) outputBias() const { return all[all.size() - 1]; }
};

/// By way of exp, which Eigen vectorises for doubles too.
template <typename Array>
auto logistic(const Array& logOdds) {
    return 1 / (1 + (-logOdds).min(80).exp());
}

} // namespace

Committee::Committee(NetworkShape shape, const std::vector<std::vector<float>>& networks)
    : intoHidden_(shape.hidden * std::ssize(networks), shape.inputs), hiddenBiases_(intoHidden_.rows()),
      intoOutputs_(shape.hidden, std::ssize(networks)), outputBiases_(std::ssize(networks)) {
    for (Eigen::Index network = 0; network < std::ssize(networks); ++network) {
        const Eigen::VectorXf weights =
            Eigen::Map<const Eigen::VectorXf>(networks[network].data(), shape.weightCount());
        const Layers<const Eigen::VectorXf> layers{shape, weights};
        intoHidden_.middleRows(network * shape.hidden, shape.hidden) = layers.intoHidden().transpose();
        hiddenBiases_.segment(network * shape.hidden, shape.hidden) = layers.hiddenBiases();
        intoOutputs_.col(network) = layers.intoOutput();
        outputBiases_[network] = layers.outputBias();
    }
}

std::vector<float> Committee::outputs(const Eigen::VectorXf& inputs) const {
    const Eigen::ArrayXf hidden = (intoHidden_ * inputs + hiddenBiases_).array().tanh();
    const Eigen::ArrayXf logOdds =
        (hidden.reshaped(intoOutputs_.rows(), intoOutputs_.cols()) * intoOutputs_).colwise().sum().transpose() +
        outputBiases_;
    const Eigen::ArrayXf chances = logistic(logOdds);
    return {chances.begin(), chances.end()};
}

double networkLoss(NetworkShape shape, const Examples& examples, double weightDecay, const Eigen::VectorXd& weights,
                   Eigen::VectorXd& gradient) {
    const Layers<const Eigen::VectorXd> layers{shape, weights};
    Eigen::MatrixXd hidden = (examples.inputs * layers.intoHidden()).rowwise() + layers.hiddenBiases().transpose();
    hidden = 2 * logistic(2 * hidden.array()) - 1;
    const Eigen::ArrayXd logOdds = (hidden * layers.intoOutput()).array() + layers.outputBias();
    const Eigen::ArrayXd shares = examples.copies / examples.copies.sum();
    const Eigen::VectorXd errors = shares * (logistic(logOdds) - examples.targets);

    gradient.resize(weights.size());
    const Layers<Eigen::VectorXd> slopes{shape, gradient};
    slopes.intoOutput() = hidden.transpose() * errors;
    slopes.outputBias() = errors.sum();
    const Eigen::MatrixXd blame = (errors * layers.intoOutput().transpose()).array() * (1 - hidden.array().square());
    slopes.intoHidden() = examples.inputs.transpose() * blame;
    slopes.hiddenBiases() = blame.colwise().sum();
    gradient += weightDecay * weights;

    const Eigen::ArrayXd losses = logOdds.max(0) - examples.targets * logOdds + (1 + (-logOdds.abs()).exp()).log();
    return (shares * losses).sum() + weightDecay / 2 * weights.squaredNorm();
}

Eigen::VectorXd calibrated(NetworkShape shape, const Examples& examples, Eigen::VectorXd weights, const Job& job) {
    const Eigen::VectorXd output = weights.tail(shape.hidden + 1);
    Eigen::VectorXd slopes;
    const auto loss = [&](const Eigen::VectorXd& scale, Eigen::VectorXd& gradient) {
        weights.tail(output.size()) = scale[0] * output;
        const double value = networkLoss(shape, examples, 0, weights, slopes);
        gradient = Eigen::VectorXd::Constant(1, slopes.tail(output.size()).dot(output));
        return value;
    };
    // Examples that a network separates without fault would drive the scale up for ever.
    constexpr double largestScale = 2;
    const double scale = std::clamp(minimise(loss, Eigen::VectorXd::Ones(1), 5, job)[0], 1.0, largestScale);
    weights.tail(output.size()) = scale * output;
    return weights;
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
