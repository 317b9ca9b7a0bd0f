#include "core/genes/joint/dna_network.hpp"

#include <cmath>

namespace spliceglass::genes {
namespace {

/// Each base reads the triplets that start this far from it, so that a token is a codon in one frame of three.
constexpr std::array<Position, 4> tripletOffsets{-6, -3, 0, 3};
constexpr std::uint16_t unknownTriplet = tripletCount;

/// The columns of the features. Those by frame have three.
namespace feature {
constexpr Eigen::Index codingBefore = 0, codingAfter = 3, openBefore = 6, openAfter = 9, signals = 12, composition = 16,
                       earlierStart = 22, constant = 23, count = 24;
}

constexpr Position furthestStop = 1'000;

float scaledDistance(Position distance) {
    static const std::vector<float> table = [] {
        std::vector<float> values;
        for (Position bases = 0; bases <= furthestStop; ++bases) {
            values.push_back(std::log1p(static_cast<float>(bases) / 15) - 1.5F);
        }
        return values;
    }();
    return table[std::clamp<Position>(distance, 0, furthestStop)];
}

void addTokens(const Codes& codes, const Words& words, Interval own, std::vector<std::uint16_t>& tokens) {
    tokens.resize(own.length() * tripletOffsets.size());
    auto token = tokens.begin();
    for (Position at = own.begin; at < own.end; ++at) {
        for (std::size_t tap = 0; tap < tripletOffsets.size(); ++tap) {
            const Position first = at + tripletOffsets[tap];
            const bool known = (codes[first] | codes[first + 1] | codes[first + 2]) < base::unknown;
            *token++ = static_cast<std::uint16_t>(tap * (tripletCount + 1) +
                                                  (known ? words[first + 2] % tripletCount : unknownTriplet));
        }
    }
}

void addChainScores(const MarkovModel& chains, const Codes& codes, const Words& words, Interval own, Rows& features) {
    constexpr Position stretch = 48;
    const CodingSums coding(words, [everywhere = &chains](Position) -> const MarkovModel& { return *everywhere; });
    for (Position at = own.begin; at < own.end; ++at) {
        auto row = features.row(at - own.begin);
        for (Position place = 0; place < 3; ++place) {
            row[feature::codingBefore + place] = static_cast<float>(coding.over({at - stretch, at}, at - place)) / 8;
            row[feature::codingAfter + place] = static_cast<float>(coding.over({at, at + stretch}, at - place)) / 8;
        }
        for (const Signal signal : allSignals) {
            if (allows(signal, codes, at)) {
                row[feature::signals + output::site(signal)] =
                    0.5F + std::max(0.0F, 1 + chains.signalScore(signal, words, at) / 4);
            }
        }
    }
}

/// How far each frame is open on both sides, and whether a start codon is the first of its frame.
void addFrames(const Codes& codes, Interval own, Rows& features) {
    const auto stopsAt = [&](Position at) { return isStopCodon(codes[at], codes[at + 1], codes[at + 2]); };
    std::array<Position, 3> lastStop{};
    std::array<Position, 3> lastStart{};
    for (Position at = 3; at < own.end; ++at) {
        if (stopsAt(at - 3)) {
            lastStop[at % 3] = at;
        }
        for (Position place = 0; at >= own.begin && place < 3; ++place) {
            features(at - own.begin, feature::openBefore + place) = scaledDistance(at - lastStop[(at - place) % 3]);
        }
        if (allows(Signal::start, codes, at)) {
            if (at >= own.begin && lastStart[at % 3] >= std::max(lastStop[at % 3], at - furthestStop)) {
                features(at - own.begin, feature::earlierStart) = 3 - scaledDistance(at - lastStart[at % 3]);
            }
            lastStart[at % 3] = at;
        }
    }
    std::array<Position, 3> nextStop{};
    nextStop.fill(std::ssize(codes));
    for (Position at = std::ssize(codes) - 3; at >= own.begin; --at) {
        if (stopsAt(at)) {
            nextStop[at % 3] = at;
        }
        for (Position place = 0; at < own.end && place < 3; ++place) {
            features(at - own.begin, feature::openAfter + place) = scaledDistance(nextStop[(at - place) % 3] - at);
        }
    }
}

/// GC content and CpG islands, which mark promoters further away than the network sees.
void addComposition(const Codes& codes, Interval own, Rows& features) {
    std::vector<Eigen::Array3f> counts(codes.size(), Eigen::Array3f::Zero());
    for (std::size_t at = 1; at < codes.size(); ++at) {
        const auto one = [](bool holds) { return holds ? 1.0F : 0.0F; };
        const std::uint8_t code = codes[at - 1];
        counts[at] =
            counts[at - 1] + Eigen::Array3f(one(code != base::unknown), one(code == base::c || code == base::g),
                                            one(code == base::c && codes[at] == base::g));
    }
    constexpr std::array<Interval, 3> stretches{{{-1'000, 0}, {0, 1'000}, {-150, 150}}};
    for (Position at = own.begin; at < own.end; ++at) {
        float* value = &features(at - own.begin, feature::composition);
        for (const Interval stretch : stretches) {
            const Eigen::Array3f seen = counts[at + stretch.end] - counts[at + stretch.begin];
            const float scale = 1 / (seen[0] + 20);
            *value++ = 8 * (seen[1] - 0.45F * seen[0]) * scale;
            *value++ = 25 * (seen[2] - 0.015F * seen[0]) * scale;
        }
    }
}

} // namespace

ConvolutionShape DnaNetwork::usualShape() {
    return {.tokens = tripletOffsets.size() * (tripletCount + 1),
            .tokensEach = tripletOffsets.size(),
            .features = feature::count,
            .fineChannels = 32,
            .coarseChannels = 48,
            .before = {1, 3, 9},
            .middle = {1, 2, 4, 8, 16, 1},
            .after = {3, 1, 12}};
}

void DnaNetwork::describe(const Codes& codes, SequenceInputs& inputs) const {
    const Interval own = Interval{0, std::ssize(codes)}.widened(-context);
    const Words words = wordsOf(codes);
    inputs.features.setZero(own.length(), feature::count);
    inputs.features.col(feature::constant).setOnes();
    addTokens(codes, words, own, inputs.tokens);
    addChainScores(chains, codes, words, own, inputs.features);
    addFrames(codes, own, inputs.features);
    addComposition(codes, own, inputs.features);
}

} // namespace spliceglass::genes
