// Twinscan's scores for a sequence of symbols, be they bases or conservation: a 3-periodic fifth-order chain for
// coding DNA and position-wise second-order chains for the signals, each as log-odds against non-coding DNA.
#pragma once

#include "core/genes/exon.hpp"
#include "core/sequence/dna.hpp"
#include "core/support/model_file.hpp"

#include <span>

namespace spliceglass::genes {

/// Each symbol with the five before it, two bits each.
using Words = std::vector<std::uint16_t>;
inline constexpr std::size_t wordCount = 1 << 12;
inline constexpr std::size_t tripletCount = 1 << 6;

[[nodiscard]] Words wordsOf(const Codes& symbols);

struct MarkovModel {
    std::vector<float> coding;                             ///< By codon position and word.
    std::array<std::vector<float>, signalCount> atSignals; ///< By position in the window and triplet.

    /// Nothing of the window may lie outside `words`.
    [[nodiscard]] float signalScore(Signal signal, const Words& words, Position boundary) const {
        const Interval window = windowOf(signal).shifted(boundary);
        const float* table = atSignals[static_cast<std::size_t>(signal)].data();
        float score = 0;
        for (Position at = window.begin; at < window.end; ++at, table += tripletCount) {
            score += table[words[at] % tripletCount];
        }
        return score;
    }

    [[nodiscard]] bool isWellFormed() const;
};

[[nodiscard]] ModelJson toJson(const MarkovModel& model);
[[nodiscard]] MarkovModel readMarkovModel(const ModelJson& json);

/// Sums of coding scores in each frame, so that any stretch is scored in constant time.
class CodingSums {
public:
    /// `scoresAt(position)` gives the scores of a symbol at each of the three places in a codon.
    template <typename ScoresAt>
    CodingSums(std::size_t length, const ScoresAt& scoresAt) : sums_(length + 1) {
        // Kept by the codon position of the next symbol, which turns the frames round at each step.
        for (std::size_t at = 0; at < length; ++at) {
            const std::array<float, 3> scores = scoresAt(at);
            const std::array<double, 3>& before = sums_[at];
            sums_[at + 1] = {before[2] + scores[2], before[0] + scores[0], before[1] + scores[1]};
        }
    }

    /// `modelAt(position)` is the model for each position.
    template <typename ModelAt>
    CodingSums(const Words& words, const ModelAt& modelAt)
        : CodingSums(words.size(), [&](std::size_t at) {
              const float* const scores = modelAt(static_cast<Position>(at)).coding.data() + words[at];
              return std::array{scores[0], scores[wordCount], scores[2 * wordCount]};
          }) {}

    /// `codonStart` is where any codon of the frame starts.
    [[nodiscard]] double over(Interval stretch, Position codonStart) const {
        const auto sumAt = [&](Position at) { return sums_[at][((at - codonStart) % 3 + 3) % 3]; };
        return sumAt(stretch.end) - sumAt(stretch.begin);
    }

private:
    std::vector<std::array<double, 3>> sums_;
};

class MarkovCounts {
public:
    MarkovCounts();

    /// `oriented` is where the exon lies in `words`, which run along its strand and hold its signals' windows.
    void addExon(const Exon& exon, Interval oriented, const Words& words);
    void addNonCoding(std::span<const std::uint16_t> words);
    void add(const MarkovCounts& other, double weight);

    /// Rare contexts lean on shorter ones.
    [[nodiscard]] MarkovModel estimate(std::size_t alphabetSize) const;

private:
    std::vector<double> nonCoding_;
    std::vector<double> coding_;
    std::array<std::vector<double>, signalCount> signals_;
};

} // namespace spliceglass::genes
