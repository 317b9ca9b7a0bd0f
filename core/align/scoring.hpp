// Substitution scores and gap costs for proteins and for DNA.
#pragma once

#include "core/sequence/dna.hpp"

namespace spliceglass {

/// A gap of n letters costs gapOpen + n, as in BLAST.
struct Scoring {
    static constexpr std::size_t codeCount = 32;
    /// Stands between and around sequences. It scores so badly that no extension crosses it.
    static constexpr std::uint8_t fence = codeCount - 1;
    static constexpr std::int8_t fenceScore = -100;
    static constexpr std::int32_t rise = 4;
    static constexpr std::int32_t gapExtend = 1;

    std::array<std::array<std::int8_t, codeCount>, codeCount> scores{};
    std::int32_t gapOpen = 0;
    /// The scores plus `rise`, for vectors without a sign. The fence counts as the worst mismatch in them.
    std::array<std::array<std::uint8_t, codeCount>, codeCount> raised{};

    [[nodiscard]] constexpr std::int32_t operator()(std::uint8_t one, std::uint8_t other) const {
        return scores[one][other];
    }
    [[nodiscard]] constexpr std::int32_t gapCost(std::int64_t length) const {
        return gapOpen + gapExtend * static_cast<std::int32_t>(length);
    }

    /// The scores that `score` gives for codes below `used`, with the fence's for the rest.
    template <typename Score>
    [[nodiscard]] static constexpr Scoring tabulate(std::size_t used, std::int32_t gapOpen, const Score& score) {
        Scoring scoring{{}, gapOpen, {}};
        for (std::size_t one = 0; one < codeCount; ++one) {
            for (std::size_t other = 0; other < codeCount; ++other) {
                scoring.scores[one][other] =
                    std::max(one, other) < used ? static_cast<std::int8_t>(score(one, other)) : fenceScore;
                scoring.raised[one][other] = static_cast<std::uint8_t>(
                    std::max(0, scoring(static_cast<std::uint8_t>(one), static_cast<std::uint8_t>(other)) + rise));
            }
        }
        return scoring;
    }
};

/// The MARS paper's: +1, -1, and 5 for a gap's first base and 1 for each further one.
inline constexpr Scoring dnaScoring = Scoring::tabulate(base::unknown + 1, 4, [](std::size_t one, std::size_t other) {
    return one == other && one != base::unknown ? 1 : -1;
});

inline constexpr std::size_t residueCount = 26;

/// Residues are the letters A to Z.
[[nodiscard]] constexpr std::uint8_t residueCode(char letter) {
    return static_cast<std::uint8_t>(letter - 'A');
}

/// BLOSUM62 with gaps at 11 + n.
[[nodiscard]] const Scoring& proteinScoring();

inline constexpr std::uint8_t residueClassCount = 10;

/// Each code's class in the alphabet of Murphy et al. (2000). X and the fence get `residueClassCount`.
[[nodiscard]] const std::array<std::uint8_t, Scoring::codeCount>& residueClasses();

} // namespace spliceglass
