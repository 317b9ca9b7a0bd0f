#include "core/learn/convolution.hpp"

#include <numeric>

namespace spliceglass {
namespace {

using Eigen::Index;

constexpr Index pooled = ConvolutionShape::pooled;
constexpr float poolingScale = 0.25F;
constexpr std::size_t inputLayers = 2;

Index tapsOf(Index dilation) {
    return dilation == 0 ? 1 : 3;
}

std::span<const float> valuesOf(const Rows& matrix) {
    return {matrix.data(), static_cast<std::size_t>(matrix.size())};
}

/// Makes room for `matrix` between `margin` rows of zeros, and returns where its values go.
float* pad(std::vector<float>& buffer, const Rows& matrix, Index margin) {
    const Index edge = margin * matrix.cols();
    buffer.resize(matrix.size() + 2 * edge);
    std::fill_n(buffer.begin(), edge, 0.0F);
    std::fill_n(buffer.rbegin(), edge, 0.0F);
    return buffer.data() + edge;
}

LeftFactor shifted(const std::vector<float>& padded, const Rows& matrix, Index dilation) {
    return {padded.data(), matrix.rows(), matrix.cols(), matrix.cols(), 1, tapsOf(dilation), dilation * matrix.cols()};
}

void sumPools(const Rows& fine, Rows& coarse) {
    coarse.setZero(fine.rows() / pooled, fine.cols());
    for (Index row = 0; row < fine.rows(); ++row) {
        coarse.row(row / pooled) += fine.row(row);
    }
}

void addToPools(const Rows& coarse, Rows& fine) {
    for (Index row = 0; row < fine.rows(); ++row) {
        fine.row(row) += coarse.row(row / pooled);
    }
}

} // namespace

Index ConvolutionShape::reach() const {
    const auto sum = [](const std::vector<Index>& dilations) {
        return std::reduce(dilations.begin(), dilations.end());
    };
    return sum(before) + (sum(middle) + 1) * pooled + sum(after);
}

Layers zeroLayers(const ConvolutionShape& shape) {
    const Index fine = shape.fineChannels;
    const Index coarse = shape.coarseChannels;
    Layers layers;
    const auto add = [&](std::size_t count, Index rows, Index columns) {
        layers.insert(layers.end(), count, Rows::Zero(rows, columns));
    };
    add(1, shape.tokens, fine);
    add(1, shape.features, fine);
    add(shape.before.size(), 3 * fine, fine);
    add(1, fine, coarse);
    add(shape.middle.size(), 3 * coarse, coarse);
    add(1, coarse, fine);
    add(shape.after.size(), 3 * fine, fine);
    add(1, fine, ConvolutionShape::outputs);
    return layers;
}

Layers randomLayers(const ConvolutionShape& shape, Random& random) {
    Layers layers = zeroLayers(shape);
    for (Rows& layer : layers) {
        const Index summed = &layer == &layers.front() ? 4 * shape.tokensEach : layer.rows();
        const double reach = 1 / std::sqrt(static_cast<double>(summed));
        for (float& weight : layer.reshaped()) {
            weight = static_cast<float>(random.between(-reach, reach));
        }
    }
    return layers;
}

void ConvolutionRun::apply(const Rows& from, Index dilation, Rows& to) {
    std::vector<float>& input = purpose_ == Purpose::learn ? rectified_[layer_] : padded_;
    float* const values = pad(input, from, dilation);
    rectify(valuesOf(from), values);
    // The first channel is constant, so that its weights are the biases.
    Eigen::Map<Rows>(values, from.rows(), from.cols()).col(0).setOnes();
    addProduct(shifted(input, from, dilation), weights_[layer_++].data(), to.cols(), to.data());
}

void ConvolutionRun::blame(const Rows& toSlopes, Index dilation, Rows& fromSlopes, Layers& gradient) {
    const Rows& weights = weights_[--layer_];
    const std::vector<float>& input = rectified_[layer_];
    const Index channels = fromSlopes.cols();
    const Index width = toSlopes.cols();
    const Index taps = tapsOf(dilation);
    turned_.resize(taps * width, channels);
    for (Index tap = 0; tap < taps; ++tap) {
        LeftFactor read = shifted(input, fromSlopes, dilation).transposed();
        read.data += tap * dilation * channels;
        addProduct(read, toSlopes.data(), width, gradient[layer_].row(tap * channels).data());
        turned_.middleRows((taps - 1 - tap) * width, width) = weights.middleRows(tap * channels, channels).transpose();
    }
    turned_.col(0).setZero();
    std::ranges::copy(valuesOf(toSlopes), pad(padded_, toSlopes, dilation));
    spread_.setZero(fromSlopes.rows(), channels);
    addProduct(shifted(padded_, toSlopes, dilation), turned_.data(), channels, spread_.data());
    addWhereOpen(valuesOf(spread_), input.data() + dilation * channels, fromSlopes.data());
}

const Rows& ConvolutionRun::forward(const SequenceInputs& inputs, Purpose purpose) {
    const Index length = inputs.features.rows();
    purpose_ = purpose;
    layer_ = inputLayers;
    rectified_.resize(weights_.size());

    fine_.setZero(length, shape_.fineChannels);
    for (Index row = 0; row < length; ++row) {
        for (const std::uint16_t token : std::span(inputs.tokens).subspan(row * shape_.tokensEach, shape_.tokensEach)) {
            fine_.row(row) += weights_[0].row(token);
        }
    }
    addProduct(LeftFactor::of(inputs.features), weights_[1].data(), fine_.cols(), fine_.data());
    std::ranges::for_each(shape_.before, [&](Index dilation) { apply(fine_, dilation, fine_); });

    wide_.setZero(length, shape_.coarseChannels);
    apply(fine_, 0, wide_);
    rectify(valuesOf(wide_), wide_.data());
    sumPools(wide_, coarse_);
    coarse_ *= poolingScale;
    std::ranges::for_each(shape_.middle, [&](Index dilation) { apply(coarse_, dilation, coarse_); });
    narrow_.setZero(coarse_.rows(), fine_.cols());
    apply(coarse_, 0, narrow_);
    addToPools(narrow_, fine_);

    std::ranges::for_each(shape_.after, [&](Index dilation) { apply(fine_, dilation, fine_); });
    outputs_.setZero(length, ConvolutionShape::outputs);
    apply(fine_, 0, outputs_);
    return outputs_;
}

void ConvolutionRun::backward(const SequenceInputs& inputs, const Rows& slopes, Layers& gradient) {
    // The values are not needed any more, so their slopes take their places.
    const auto blameAll = [&](const std::vector<Index>& dilations, Rows& stream) {
        std::ranges::for_each(dilations.rbegin(), dilations.rend(),
                              [&](Index dilation) { blame(stream, dilation, stream, gradient); });
    };
    blame(slopes, 0, fine_.setZero(), gradient);
    blameAll(shape_.after, fine_);

    sumPools(fine_, narrow_);
    blame(narrow_, 0, coarse_.setZero(), gradient);
    blameAll(shape_.middle, coarse_);
    coarse_ *= poolingScale;
    wideSlopes_.setZero(wide_.rows(), wide_.cols());
    for (Index row = 0; row < wide_.rows(); ++row) {
        addWhereOpen(valuesOf(coarse_).subspan(row / pooled * wide_.cols(), wide_.cols()), wide_.row(row).data(),
                     wideSlopes_.row(row).data());
    }
    blame(wideSlopes_, 0, fine_, gradient);

    blameAll(shape_.before, fine_);
    addProduct(LeftFactor::of(inputs.features).transposed(), fine_.data(), fine_.cols(), gradient[1].data());
    for (Index row = 0; row < fine_.rows(); ++row) {
        for (const std::uint16_t token : std::span(inputs.tokens).subspan(row * shape_.tokensEach, shape_.tokensEach)) {
            gradient[0].row(token) += fine_.row(row);
        }
    }
}

} // namespace spliceglass
