#include "core/events/ensemble.hpp"

#include "core/events/published.hpp"
#include "core/events/refined_inputs.hpp"
#include "core/learn/network.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <numeric>

namespace spliceglass::events {
namespace {

std::vector<float> narrowed(const Eigen::VectorXd& values) {
    const Eigen::VectorXf single = values.cast<float>();
    return {single.begin(), single.end()};
}

Eigen::VectorXd prepared(const Inputs& inputs, Method method) {
    const Inputs values = method == Method::refined ? compressedRefinedInputs(inputs) : inputs;
    return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values));
}

Eigen::VectorXf standardised(const Eigen::VectorXd& inputs, const EnsembleParameters& parameters) {
    const auto array = [](const std::vector<float>& values) {
        return Eigen::Map<const Eigen::ArrayXf>(values.data(), std::ssize(values));
    };
    return (inputs.cast<float>().array() - array(parameters.means)) / array(parameters.deviations);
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

/// Simulated examples far outnumber the real ones, so each network sees only some, and they count for less.
Examples bootstrapped(const Examples& all, std::span<const LabelledInputs> examples, Random& random) {
    constexpr double simulatedShare = 0.3;
    constexpr double simulatedWeight = 0.5;
    const std::size_t families = std::ranges::max(examples, {}, &LabelledInputs::family).family + 1;
    // Half a copy of every family keeps a small set from losing a class.
    std::vector<double> draws(families, 0.5);
    for (std::size_t draw = 0; draw < families; ++draw) {
        ++draws[random.below(families)];
    }
    std::vector<Eigen::Index> chosen;
    std::vector<double> copies;
    for (const LabelledInputs& example : examples) {
        if (!example.simulated || random.unit() < simulatedShare) {
            chosen.push_back(&example - examples.data());
            copies.push_back(draws[example.family] * (example.simulated ? simulatedWeight : 1));
        }
    }
    return {all.inputs(chosen, Eigen::all), all.targets(chosen),
            Eigen::Map<Eigen::ArrayXd>(copies.data(), std::ssize(copies))};
}

float leastValidatedIdentity(std::span<const LabelledInputs> examples) {
    std::vector<double> identities;
    for (const LabelledInputs& example : examples) {
        if (example.homologous && !example.simulated) {
            identities.push_back(example.identity);
        }
    }
    std::ranges::sort(identities);
    return identities.empty() ? 1 : static_cast<float>(identities[identities.size() / 50]);
}

} // namespace

std::string_view nameOf(Method method) {
    constexpr std::array names{"refined", "published", "control"};
    return names[static_cast<std::size_t>(method)];
}

std::span<const Phrase> inputsOf(Method method) {
    if (method == Method::control) {
        return {};
    }
    return method == Method::refined ? refinedInputNames() : publishedInputNames();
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

Ensemble::Ensemble(EnsembleParameters parameters)
    : parameters_(std::move(parameters)),
      committee_(std::make_shared<Committee>(NetworkShape{std::ssize(parameters_.means), parameters_.hiddenUnits},
                                             parameters_.networks)) {}

Vote Ensemble::vote(const Inputs& inputs) const {
    return {committee_->outputs(standardised(prepared(inputs, method()), parameters_))};
}

EnsembleParameters trainNetworks(Method method, std::span<const LabelledInputs> examples, const Job& job) {
    Examples all{Eigen::MatrixXd(examples.size(), inputsOf(method).size()), Eigen::ArrayXd(examples.size()), {}};
    for (Eigen::Index row = 0; row < all.inputs.rows(); ++row) {
        all.inputs.row(row) = prepared(examples[row].inputs, method);
        all.targets[row] = examples[row].homologous ? 1 : 0;
    }
    if (!(all.targets > 0).any() || (all.targets > 0).all()) {
        throw Error(msg::nothingToLearn);
    }
    const Eigen::VectorXd means = all.inputs.colwise().mean();
    const Eigen::ArrayXd spread = (all.inputs.rowwise() - means.transpose()).array().square().colwise().mean().sqrt();
    const bool refined = method == Method::refined;
    EnsembleParameters parameters{method,
                                  {},
                                  leastValidatedIdentity(examples),
                                  narrowed(means),
                                  narrowed((spread > 1e-9).select(spread, 1)),
                                  refined ? 6 : 2,
                                  {}};
    for (auto row : all.inputs.rowwise()) {
        row = standardised(row.transpose(), parameters).cast<double>().transpose();
    }
    const NetworkTraining training =
        refined ? NetworkTraining{.steps = 100, .weightDecay = 1e-3} : NetworkTraining{.steps = 500};
    parameters.networks = parallelMap(Ensemble::networkCount, job, msg::trainingNetworks, [&](std::size_t seed) {
        Random random(seed);
        const Examples sample = refined ? bootstrapped(all, examples, random)
                                        : Examples{all.inputs, all.targets, oversampled(all.targets, random)};
        const NetworkShape shape{all.inputs.cols(), parameters.hiddenUnits};
        const Eigen::VectorXd weights = trainNetwork(shape, sample, training, random, job);
        return narrowed(refined ? calibrated(shape, sample, weights, job) : weights);
    });
    return parameters;
}

} // namespace spliceglass::events
