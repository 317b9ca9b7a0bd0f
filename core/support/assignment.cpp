#include "core/support/assignment.hpp"

#include <algorithm>
#include <limits>

namespace spliceglass {
namespace {

/// Adds one row at a time along the cheapest augmenting path. Missing columns are there with a weight of 0.
class Assigner {
public:
    explicit Assigner(const std::vector<std::vector<double>>& weights)
        : weights_(weights), start_(std::max(weights.size(), weights.front().size())), rowPrices_(weights.size()),
          columnPrices_(start_ + 1), owners_(start_ + 1, nobody) {}

    void add(std::size_t row) {
        slack_.assign(start_ + 1, std::numeric_limits<double>::infinity());
        cameFrom_.assign(start_ + 1, start_);
        reached_.assign(start_ + 1, false);
        owners_[start_] = row;
        std::size_t column = start_;
        while (owners_[column] != nobody) {
            column = reachOneMore(column);
        }
        for (; column != start_; column = cameFrom_[column]) {
            owners_[column] = owners_[cameFrom_[column]];
        }
    }

    [[nodiscard]] std::vector<std::optional<std::size_t>> columns() const {
        std::vector<std::optional<std::size_t>> assigned(weights_.size());
        for (std::size_t column = 0; column < weights_.front().size(); ++column) {
            if (owners_[column] != nobody) {
                assigned[owners_[column]] = column;
            }
        }
        return assigned;
    }

private:
    static constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

    std::size_t reachOneMore(std::size_t from) {
        reached_[from] = true;
        const std::vector<double>& row = weights_[owners_[from]];
        std::size_t nearest = start_;
        for (std::size_t column = 0; column < start_; ++column) {
            const double cost =
                (column < row.size() ? -row[column] : 0) - rowPrices_[owners_[from]] - columnPrices_[column];
            if (!reached_[column] && cost < slack_[column]) {
                slack_[column] = cost;
                cameFrom_[column] = from;
            }
            nearest = !reached_[column] && (nearest == start_ || slack_[column] < slack_[nearest]) ? column : nearest;
        }
        const double step = slack_[nearest];
        for (std::size_t column = 0; column <= start_; ++column) {
            if (reached_[column]) {
                rowPrices_[owners_[column]] += step;
                columnPrices_[column] -= step;
            } else {
                slack_[column] -= step;
            }
        }
        return nearest;
    }

    const std::vector<std::vector<double>>& weights_;
    std::size_t start_; ///< One past the columns: where each new row's path starts.
    std::vector<double> rowPrices_;
    std::vector<double> columnPrices_;
    std::vector<std::size_t> owners_;
    std::vector<double> slack_;
    std::vector<std::size_t> cameFrom_;
    std::vector<bool> reached_;
};

} // namespace

std::vector<std::optional<std::size_t>> bestAssignment(const std::vector<std::vector<double>>& weights,
                                                       const Job& job) {
    if (weights.empty()) {
        return {};
    }
    Assigner assigner(weights);
    for (std::size_t row = 0; row < weights.size(); ++row) {
        job.throwIfCancelled();
        assigner.add(row);
    }
    return assigner.columns();
}

} // namespace spliceglass
