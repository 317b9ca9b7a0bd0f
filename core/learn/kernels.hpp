// The inner loops of convolutional networks, in the widest vectors that the processor has.
#pragma once

#include <Eigen/Core>

#include <span>

namespace spliceglass {

using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The widths of right factors are multiples of this.
inline constexpr Eigen::Index kernelWidth = 16;

/// A matrix in place, which may be transposed, or be several shifted copies side by side as in a convolution.
struct LeftFactor {
    const float* data;
    Eigen::Index rows;
    Eigen::Index columns; ///< Of one copy.
    Eigen::Index rowStep;
    Eigen::Index columnStep;
    Eigen::Index copies = 1;
    Eigen::Index copyStep = 0;

    [[nodiscard]] static LeftFactor of(const Rows& matrix) {
        return {matrix.data(), matrix.rows(), matrix.cols(), matrix.cols(), 1};
    }
    [[nodiscard]] LeftFactor transposed() const { return {data, columns, rows, columnStep, rowStep}; }
};

/// Adds `left` times `right` to `sum`. Both of those are packed rows of `width` values.
void addProduct(const LeftFactor& left, const float* right, Eigen::Index width, float* sum);

/// Copies `values` with 0 for the negative ones.
void rectify(std::span<const float> values, float* rectified);

/// Adds each of `slopes` to `sum` where `gates` is positive.
void addWhereOpen(std::span<const float> slopes, const float* gates, float* sum);

} // namespace spliceglass
