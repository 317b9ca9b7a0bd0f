// A stretch of the target, read along one strand.
#pragma once

#include "core/genes/conservation.hpp"
#include "core/genes/markov_model.hpp"

namespace spliceglass::genes {

/// Positions in a window count from its 5' end. It may reach past its sequence, where it reads N and unaligned.
class StrandWindow {
public:
    StrandWindow(const DnaSource& target, Locus locus, Strand strand);

    [[nodiscard]] std::size_t sequence() const { return real_.sequence; }
    [[nodiscard]] Strand strand() const { return strand_; }
    [[nodiscard]] const std::string& letters() const { return letters_; }
    [[nodiscard]] Codes conservation(const Informant& informant) const;
    [[nodiscard]] Opposite opposite(const Informant& informant) const;
    /// How many bases before each position are soft-masked.
    [[nodiscard]] std::vector<std::int32_t> maskedBefore() const;

    [[nodiscard]] Interval toWindow(Interval onTarget) const {
        return strand_ == Strand::forward ? onTarget.shifted(-span_.begin) : onTarget.mirrored(span_.end);
    }
    [[nodiscard]] Interval toTarget(Interval inWindow) const {
        return strand_ == Strand::forward ? inWindow.shifted(span_.begin) : inWindow.mirrored(span_.end);
    }
    /// The nearest position that the sequence has.
    [[nodiscard]] Position positionOnTarget(Position inWindow) const {
        return std::clamp(toTarget({inWindow, inWindow + 1}).begin, real_.interval.begin, real_.interval.end - 1);
    }

private:
    Interval span_;
    Locus real_;
    Strand strand_;
    std::string forwardLetters_; ///< Of `real_`.
    std::string letters_;
};

/// Room for any signal's window and the context before it.
inline constexpr Position signalMargin = 64;

} // namespace spliceglass::genes
