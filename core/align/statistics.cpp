#include "core/align/statistics.hpp"

#include <cmath>
#include <numbers>

namespace spliceglass {
namespace {

constexpr double lambda = 0.267;
constexpr double karlinK = 0.041;

/// A moment of the length that an alignment needs to reach a score, which grows in step with the score.
struct Growth {
    double slope;
    double ungappedSlope;

    [[nodiscard]] double at(double score) const {
        constexpr double shortestGapCost = 12;
        return slope * score + 2 * shortestGapCost * (ungappedSlope - slope);
    }
    [[nodiscard]] double positiveAt(double score) const { return std::max(at(score), 2 * slope / lambda); }
};

constexpr Growth meanLength{1.9, 0.7916};
constexpr Growth lengthVariance{42.6028, 4.96466};
constexpr Growth lengthCovariance{43.6362, 4.96466};

/// The room that a sequence leaves for an alignment to start in: its expectation, and the chance of any.
struct Room {
    double expected;
    double chance;
};

Room roomIn(Position length, double score) {
    const double spare = static_cast<double>(length) - meanLength.at(score);
    const double deviation = std::sqrt(lengthVariance.positiveAt(score));
    const double z = spare / deviation;
    const double chance = std::erfc(-z / std::numbers::sqrt2) / 2;
    const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    return {spare * chance + deviation * density, chance};
}

} // namespace

double bitScore(std::int32_t score) {
    return (lambda * score - std::log(karlinK)) / std::numbers::ln2;
}

double eValue(std::int32_t score, const SearchSpace& space) {
    const Room query = roomIn(space.queryLength, score);
    const Room subject = roomIn(space.subjectLength, score);
    const double area =
        query.expected * subject.expected + lengthCovariance.positiveAt(score) * query.chance * subject.chance;
    const double subjects = static_cast<double>(space.databaseLength) / static_cast<double>(space.subjectLength);
    return karlinK * area * std::exp(-lambda * score) * subjects;
}

} // namespace spliceglass
