// Coding exons as the gene model sees them.
#pragma once

#include "core/sequence/dna.hpp"
#include "core/sequence/transcript.hpp"

#include <array>

namespace spliceglass::genes {

enum class ExonKind : std::uint8_t { single, initial, internal, terminal };
inline constexpr std::size_t exonKindCount = 4;

enum class Signal : std::uint8_t { start, acceptor, donor, stop };
inline constexpr std::size_t signalCount = 4;
inline constexpr std::array<Signal, signalCount> allSignals{Signal::start, Signal::acceptor, Signal::donor,
                                                            Signal::stop};

[[nodiscard]] constexpr bool hasStart(ExonKind kind) {
    return kind == ExonKind::single || kind == ExonKind::initial;
}
[[nodiscard]] constexpr bool hasStop(ExonKind kind) {
    return kind == ExonKind::single || kind == ExonKind::terminal;
}

[[nodiscard]] constexpr ExonKind exonKind(bool withStart, bool withStop) {
    if (withStart) {
        return withStop ? ExonKind::single : ExonKind::initial;
    }
    return withStop ? ExonKind::terminal : ExonKind::internal;
}

/// The bases that a signal's model reads, counted from the exon's boundary, 5' to 3'. Widths are Twinscan's.
[[nodiscard]] constexpr Interval windowOf(Signal signal) {
    constexpr std::array<Interval, signalCount> windows{{{-6, 6}, {-40, 3}, {-3, 6}, {-3, 3}}};
    return windows[static_cast<std::size_t>(signal)];
}

/// Whether the bases at a boundary are those that `signal` must have: ATG, AG, GT or GC, or a stop codon.
[[nodiscard]] inline bool allows(Signal signal, const Codes& codes, Position at) {
    switch (signal) {
    case Signal::start:
        return codes[at] == base::a && codes[at + 1] == base::t && codes[at + 2] == base::g;
    case Signal::acceptor:
        return codes[at - 2] == base::a && codes[at - 1] == base::g;
    case Signal::donor:
        return codes[at] == base::g && (codes[at + 1] == base::t || codes[at + 1] == base::c);
    default:
        return isStopCodon(codes[at - 3], codes[at - 2], codes[at - 1]);
    }
}

/// The bases that `allows` reads, counted from the boundary.
[[nodiscard]] constexpr Interval coreOf(Signal signal) {
    constexpr std::array<Interval, signalCount> cores{{{0, 3}, {-2, 0}, {0, 2}, {-3, 0}}};
    return cores[static_cast<std::size_t>(signal)];
}

/// What an exon's score from the target's DNA is made of, as natural logarithms of odds.
struct DnaScore {
    float opening = 0; ///< The start codon or acceptor.
    float closing = 0;
    float coding = 0;
    float other = 0; ///< Its length, repeats, and how well its parts fit one another.

    [[nodiscard]] float total() const { return opening + closing + coding + other; }
    bool operator==(const DnaScore&) const = default;
};

struct Exon {
    Interval interval; ///< A stop codon is inside.
    Strand strand = Strand::forward;
    ExonKind kind = ExonKind::internal;
    std::uint8_t phase = 0; ///< Bases at the 5' end that finish the codon of the exon before.

    [[nodiscard]] Signal opening() const { return hasStart(kind) ? Signal::start : Signal::acceptor; }
    [[nodiscard]] Signal closing() const { return hasStop(kind) ? Signal::stop : Signal::donor; }

    auto operator<=>(const Exon&) const = default;
};

/// The part of an exon, given from 5' to 3', that its two signals do not read.
[[nodiscard]] inline Interval bodyOf(const Exon& exon, Interval oriented) {
    const Position begin = std::min(oriented.end, oriented.begin + windowOf(exon.opening()).end);
    return {begin, std::max(begin, oriented.end + windowOf(exon.closing()).begin)};
}

/// The coding exons of a complete transcript, from 5' to 3'.
[[nodiscard]] inline std::vector<Exon> exonsOf(const Transcript& transcript) {
    const std::vector<Interval> parts = placeOfCodingBases(transcript, {0, transcript.span().length()});
    std::vector<Exon> exons;
    Position length = 0;
    for (const Interval part : parts) {
        exons.push_back({part, transcript.strand.value_or(Strand::forward),
                         exonKind(exons.empty(), part == parts.back()),
                         static_cast<std::uint8_t>((3 - length % 3) % 3)});
        length += part.length();
    }
    return exons;
}

} // namespace spliceglass::genes
