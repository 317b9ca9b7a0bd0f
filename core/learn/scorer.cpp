#include "core/learn/scorer.hpp"

#include "core/support/share.hpp"

#include <numeric>

namespace spliceglass {

Scorer Scorer::untrained(Eigen::Index features, Eigen::Index hidden) {
    Scorer scorer{Rows::Zero(features, 1), Rows(features, hidden), Rows::Zero(hidden, 1)};
    Random random(features);
    const double reach = 1.5 / std::sqrt(static_cast<double>(features));
    for (float& weight : scorer.intoHidden.reshaped()) {
        weight = static_cast<float>(random.between(-reach, reach));
    }
    return scorer;
}

Rows Scorer::hiddenOf(const Rows& features) const {
    Rows hidden = Rows::Zero(features.rows(), intoHidden.cols());
    addProduct(LeftFactor::of(features), intoHidden.data(), hidden.cols(), hidden.data());
    rectify({hidden.data(), static_cast<std::size_t>(hidden.size())}, hidden.data());
    return hidden;
}

Eigen::VectorXf Scorer::operator()(const Rows& features) const {
    // Row by row, so that a score does not depend on the rows around it.
    const Rows hidden = hiddenOf(features);
    Eigen::VectorXf scores(features.rows());
    for (Eigen::Index row = 0; row < features.rows(); ++row) {
        scores[row] = std::inner_product(
            features.row(row).begin(), features.row(row).end(), linear.data(),
            std::inner_product(hidden.row(row).begin(), hidden.row(row).end(), fromHidden.data(), 0.0F));
    }
    return scores;
}

void ScorerTraining::step(const Rows& features, const Eigen::VectorXf& slopes, DescentStep step) {
    const Rows hidden = scorer_.hiddenOf(features);
    const Rows spread = slopes * scorer_.fromHidden.transpose();
    Rows blame = Rows::Zero(hidden.rows(), hidden.cols());
    addWhereOpen({spread.data(), static_cast<std::size_t>(spread.size())}, hidden.data(), blame.data());
    Rows gradient = Rows::Zero(features.cols(), hidden.cols());
    addProduct(LeftFactor::of(features).transposed(), blame.data(), blame.cols(), gradient.data());
    intoHidden_.stepEachWeight(scorer_.intoHidden, gradient, step);
    fromHidden_.stepEachWeight(scorer_.fromHidden, hidden.transpose() * slopes, step);
    // What is linear is seldom learned by heart.
    linear_.stepEachWeight(scorer_.linear, features.transpose() * slopes, {step.rate, step.weightDecay / 4});
}

void Cases::add(const Eigen::Ref<const Eigen::RowVectorXf>& features, bool isRight, float offset, float weight) {
    features_.insert(features_.end(), features.begin(), features.end());
    labels_.push_back({isRight ? 1.0F : 0.0F, offset, weight});
}

void Cases::add(const Cases& others) {
    features_.insert(features_.end(), others.features_.begin(), others.features_.end());
    labels_.insert(labels_.end(), others.labels_.begin(), others.labels_.end());
}

void Cases::fit(Scorer& scorer, std::size_t steps, DescentStep step, const Job& job) const {
    constexpr Eigen::Index batchSize = 256;
    const Eigen::Map<const Rows> all(features_.data(), std::ssize(labels_), scorer.linear.rows());
    ScorerTraining training(scorer);
    Random random(labels_.size());
    std::vector<std::size_t> drawn(batchSize);
    for (std::size_t done = 0; done < steps && !labels_.empty(); ++done) {
        job.throwIfCancelled();
        std::ranges::generate(drawn, [&] { return random.below(labels_.size()); });
        const Rows batch = all(drawn, Eigen::all);
        Eigen::VectorXf slopes = scorer(batch);
        for (Eigen::Index row = 0; row < batchSize; ++row) {
            const Label& label = labels_[drawn[row]];
            slopes[row] = label.weight * (static_cast<float>(logistic(label.offset + slopes[row])) - label.target);
        }
        training.step(batch, slopes, {step.rate * rateAt(shareOf(done, steps)), step.weightDecay});
    }
}

} // namespace spliceglass
