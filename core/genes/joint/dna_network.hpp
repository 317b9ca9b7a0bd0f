// The network that reads one strand of DNA and tells of each base whether a coding exon begins, ends or lies there.
#pragma once

#include "core/genes/markov_model.hpp"
#include "core/learn/convolution.hpp"

namespace spliceglass::genes {

/// The columns of the network's output, all of them log-odds. A boundary's row is that of the base after it.
namespace output {
/// That some transcript has the signal here.
[[nodiscard]] constexpr Eigen::Index site(Signal signal) {
    return static_cast<Eigen::Index>(signal);
}
/// That any one transcript of its gene uses it, given that it is real.
[[nodiscard]] constexpr Eigen::Index usage(Signal signal) {
    return 4 + site(signal);
}
/// Three columns, by the base's place in its codon, each against not coding.
inline constexpr Eigen::Index coding = 8;
inline constexpr Eigen::Index intron = 11;
} // namespace output

struct DnaNetwork {
    /// The network reads these scores too, which spares it from learning what counting can tell.
    MarkovModel chains;
    ConvolutionShape shape;
    Layers weights;

    /// The bases on each side that the inputs of a base are made from.
    static constexpr Position context = 1024;

    [[nodiscard]] static ConvolutionShape usualShape();

    /// For all of `codes` but the context at each end.
    void describe(const Codes& codes, SequenceInputs& inputs) const;
};

} // namespace spliceglass::genes
