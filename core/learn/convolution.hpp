// A residual network of dilated convolutions that gives outputs for every position of a sequence. Its middle works
// on pooled positions, and so sees far at little cost.
#pragma once

#include "core/learn/kernels.hpp"
#include "core/support/random.hpp"

#include <vector>

namespace spliceglass {

struct ConvolutionShape {
    static constexpr Eigen::Index pooled = 8;
    static constexpr Eigen::Index outputs = kernelWidth;

    Eigen::Index tokens = 0;     ///< How many different ones there are.
    Eigen::Index tokensEach = 0; ///< How many each position has.
    Eigen::Index features = 0;
    Eigen::Index fineChannels = 0; ///< This and the next are multiples of `kernelWidth`.
    Eigen::Index coarseChannels = 0;
    /// The dilation of each layer before, on and after the pooled positions.
    std::vector<Eigen::Index> before, middle, after;

    /// No output depends on an input that is further away.
    [[nodiscard]] Eigen::Index reach() const;
};

struct SequenceInputs {
    std::vector<std::uint16_t> tokens; ///< `tokensEach` for each position.
    Rows features;                     ///< A row for each position. Their number is a multiple of `pooled`.
};

/// Weights, or their gradient: the tokens' table, the features' weights, then each layer's in the order of use.
using Layers = std::vector<Rows>;

[[nodiscard]] Layers zeroLayers(const ConvolutionShape& shape);
[[nodiscard]] Layers randomLayers(const ConvolutionShape& shape, Random& random);

/// Runs a network, and keeps its working memory from one run to the next. For one thread.
class ConvolutionRun {
public:
    /// Both must outlive the run.
    ConvolutionRun(const ConvolutionShape& shape, const Layers& weights) : shape_(shape), weights_(weights) {}

    enum class Purpose : std::uint8_t { predict, learn };

    /// A row for each position, valid until the next call.
    [[nodiscard]] const Rows& forward(const SequenceInputs& inputs, Purpose purpose);
    /// Adds to `gradient`, given the slopes of a loss by the outputs of the last call, which was to learn.
    void backward(const SequenceInputs& inputs, const Rows& slopes, Layers& gradient);

private:
    /// Adds the convolution of rectified `from` to `to`, which may be the same. A dilation of 0 reads one position.
    void apply(const Rows& from, Eigen::Index dilation, Rows& to);
    /// Undoes the last `apply` that is not undone yet.
    void blame(const Rows& toSlopes, Eigen::Index dilation, Rows& fromSlopes, Layers& gradient);

    const ConvolutionShape& shape_;
    const Layers& weights_;
    Purpose purpose_ = Purpose::predict;
    std::size_t layer_ = 0;
    std::vector<std::vector<float>> rectified_; ///< The input of each layer, between rows of zeros.
    std::vector<float> padded_;
    Rows fine_, wide_, coarse_, narrow_, outputs_, spread_, wideSlopes_, turned_;
};

} // namespace spliceglass
