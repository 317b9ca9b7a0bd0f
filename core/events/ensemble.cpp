#include "core/events/ensemble.hpp"

#include "core/learn/network.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <numeric>

namespace spliceglass::events {
namespace {

Eigen::VectorXd widened(const std::vector<float>& values) {
    return Eigen::Map<const Eigen::VectorXf>(values.data(), std::ssize(values)).cast<double>();
}

std::vector<float> narrowed(const Eigen::VectorXd& values) {
    const Eigen::VectorXf single = values.cast<float>();
    return {single.begin(), single.end()};
}

Eigen::MatrixXd matrixOf(std::span<const Inputs> rows) {
    Eigen::MatrixXd matrix(rows.size(), rows.front().size());
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        matrix.row(row) = Eigen::Map<const Eigen::RowVectorXd>(rows[row].data(), matrix.cols());
    }
    return matrix;
}

Eigen::MatrixXd standardised(const Eigen::MatrixXd& inputs, const Ensemble& ensemble) {
    return (inputs.rowwise() - widened(ensemble.means).transpose()).array().rowwise() /
           widened(ensemble.deviations).transpose().array();
}

Eigen::ArrayXd oversampled(const Eigen::ArrayXd& targets, Random& random) {
    const double rarer = 2 * targets.sum() < static_cast<double>(targets.size()) ? 1 : 0;
    std::vector<Eigen::Index> rare;
    for (Eigen::Index index = 0; index < targets.size(); ++index) {
        if (targets[index] == rarer) {
            rare.push_back(index);
        }
    }
    Eigen::ArrayXd copies = Eigen::ArrayXd::Ones(targets.size());
    for (Eigen::Index count = 2 * std::ssize(rare); count < targets.size(); ++count) {
        copies[rare[random.below(rare.size())]] += 1;
    }
    return copies;
}

} // namespace

std::string_view nameOf(Method method) {
    return method == Method::published ? "published" : "control";
}

std::int32_t Vote::inFavour() const {
    return static_cast<std::int32_t>(std::ranges::count_if(outputs, [](double output) { return output > threshold; }));
}

double Vote::share() const {
    return inFavour() / static_cast<double>(outputs.size());
}

double Vote::mean() const {
    return std::accumulate(outputs.begin(), outputs.end(), 0.0) / static_cast<double>(outputs.size());
}

std::vector<Vote> Ensemble::vote(std::span<const Inputs> candidates) const {
    std::vector<Vote> votes(candidates.size());
    if (candidates.empty()) {
        return votes;
    }
    const Eigen::MatrixXd inputs = standardised(matrixOf(candidates), *this);
    for (const std::vector<float>& weights : networks) {
        const Eigen::ArrayXd outputs = logistic(logOddsOf({inputs.cols(), hiddenUnits}, widened(weights), inputs));
        for (Eigen::Index index = 0; index < outputs.size(); ++index) {
            votes[index].outputs.push_back(static_cast<float>(outputs[index]));
        }
    }
    return votes;
}

Ensemble trainEnsemble(Method method, std::span<const LabelledInputs> examples, const Job& job) {
    std::vector<Inputs> rows;
    Eigen::ArrayXd targets(examples.size());
    for (const LabelledInputs& example : examples) {
        targets[std::ssize(rows)] = example.homologous ? 1 : 0;
        rows.push_back(example.inputs);
    }
    if (!(targets > 0).any() || (targets > 0).all()) {
        throw Error(msg::nothingToLearn);
    }
    const Eigen::MatrixXd raw = matrixOf(rows);
    const Eigen::VectorXd means = raw.colwise().mean();
    const Eigen::ArrayXd spread = (raw.rowwise() - means.transpose()).array().square().colwise().mean().sqrt();

    Ensemble ensemble{method, {}, narrowed(means), narrowed((spread > 1e-9).select(spread, 1)), 2, {}};
    const Eigen::MatrixXd inputs = standardised(raw, ensemble);
    ensemble.networks = parallelMap(Ensemble::networkCount, job, msg::trainingNetworks, [&](std::size_t seed) {
        Random random(seed);
        const Examples sample{inputs, targets, oversampled(targets, random)};
        return narrowed(trainNetwork({inputs.cols(), ensemble.hiddenUnits}, sample, {.steps = 500}, random, job));
    });
    return ensemble;
}

} // namespace spliceglass::events
