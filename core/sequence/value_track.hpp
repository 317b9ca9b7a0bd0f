// A number for stretches of a genome, such as the depth of reads.
#pragma once

#include "core/sequence/dna_source.hpp"

#include <map>

namespace spliceglass {

class ValueTrack {
public:
    static constexpr std::size_t mostSteps = 150'000'000;

    /// In any order, before `finish`.
    void add(Locus locus, float value);
    void finish();

    [[nodiscard]] std::size_t size() const { return size_; }
    /// The means of `parts` equal parts, counting 0 where there is no value. Its cost hardly grows with the length.
    [[nodiscard]] std::vector<float> means(Locus locus, Position parts) const;

private:
    struct Step {
        std::uint32_t begin;
        std::uint32_t end;
        float value;
    };
    struct Steps {
        static constexpr std::size_t blockSize = 16;

        std::vector<Step> steps;
        std::vector<double> beforeBlock; ///< Sums over bases.

        [[nodiscard]] double sumBefore(Position position) const;
    };

    std::map<std::size_t, Steps> bySequence_;
    std::size_t size_ = 0;
};

} // namespace spliceglass
