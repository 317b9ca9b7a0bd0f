#include "core/learn/kernels.hpp"

#include <array>

// Vectors are kept in arrays, which those without a fixed size cannot be.
#define HWY_DISABLED_TARGETS (HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spliceglass::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kernelWidth>;
constexpr auto lanes = static_cast<Eigen::Index>(hn::MaxLanes(Floats()));

/// A tile of the sum stays in registers until it is complete.
template <Eigen::Index Height, Eigen::Index Vectors>
HWY_INLINE void addTile(const LeftFactor& left, const float* from, const float* right, Eigen::Index width, float* sum) {
    std::array<hn::Vec<Floats>, Height * Vectors> tile;
    for (Eigen::Index cell = 0; cell < Height * Vectors; ++cell) {
        tile[cell] = hn::LoadU(Floats(), sum + cell / Vectors * width + cell % Vectors * lanes);
    }
    for (Eigen::Index copy = 0; copy < left.copies; ++copy) {
        const float* column = from + copy * left.copyStep;
        for (Eigen::Index step = 0; step < left.columns; ++step, column += left.columnStep, right += width) {
            for (Eigen::Index cell = 0; cell < Height * Vectors; ++cell) {
                tile[cell] = hn::MulAdd(hn::Set(Floats(), column[cell / Vectors * left.rowStep]),
                                        hn::LoadU(Floats(), right + cell % Vectors * lanes), tile[cell]);
            }
        }
    }
    for (Eigen::Index cell = 0; cell < Height * Vectors; ++cell) {
        hn::StoreU(tile[cell], Floats(), sum + cell / Vectors * width + cell % Vectors * lanes);
    }
}

template <Eigen::Index Height>
HWY_INLINE void addBand(const LeftFactor& left, Eigen::Index row, const float* right, Eigen::Index width, float* sum) {
    const float* const from = left.data + row * left.rowStep;
    Eigen::Index column = 0;
    for (; column + 2 * lanes <= width; column += 2 * lanes) {
        addTile<Height, 2>(left, from, right + column, width, sum + row * width + column);
    }
    if (column < width) {
        addTile<Height, 1>(left, from, right + column, width, sum + row * width + column);
    }
}

void addProductHere(LeftFactor left, const float* right, Eigen::Index width, float* sum) {
    // Only the widest vectors come with 32 registers.
    constexpr Eigen::Index height = lanes == kernelWidth ? 8 : 4;
    Eigen::Index row = 0;
    for (; row + height <= left.rows; row += height) {
        addBand<height>(left, row, right, width, sum);
    }
    for (; row < left.rows; ++row) {
        addBand<1>(left, row, right, width, sum);
    }
}

void rectifyHere(std::span<const float> values, float* rectified) {
    for (Eigen::Index at = 0; at < std::ssize(values); at += lanes) {
        hn::StoreU(hn::Max(hn::LoadU(Floats(), &values[at]), hn::Zero(Floats())), Floats(), rectified + at);
    }
}

void addWhereOpenHere(std::span<const float> slopes, const float* gates, float* sum) {
    for (Eigen::Index at = 0; at < std::ssize(slopes); at += lanes) {
        const auto open = hn::Gt(hn::LoadU(Floats(), gates + at), hn::Zero(Floats()));
        hn::StoreU(hn::Add(hn::LoadU(Floats(), sum + at), hn::IfThenElseZero(open, hn::LoadU(Floats(), &slopes[at]))),
                   Floats(), sum + at);
    }
}

} // namespace spliceglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spliceglass {

HWY_EXPORT(addProductHere);
HWY_EXPORT(rectifyHere);
HWY_EXPORT(addWhereOpenHere);

void addProduct(const LeftFactor& left, const float* right, Eigen::Index width, float* sum) {
    HWY_DYNAMIC_DISPATCH(addProductHere)(left, right, width, sum);
}

void rectify(std::span<const float> values, float* rectified) {
    HWY_DYNAMIC_DISPATCH(rectifyHere)(values, rectified);
}

void addWhereOpen(std::span<const float> slopes, const float* gates, float* sum) {
    HWY_DYNAMIC_DISPATCH(addWhereOpenHere)(slopes, gates, sum);
}

} // namespace spliceglass
#endif
