// The splicing events of a gene: the stretches where two of its coding transcripts part and meet again.
#pragma once

#include "core/sequence/splice_kind.hpp"
#include "core/sequence/transcript.hpp"

namespace spliceglass::genes {

/// A boundary of a coding exon.
struct SpliceSite {
    Position at = 0;
    bool isLeftEdge = false;
    bool endsTranscript = false; ///< A start or a stop, and so no splice site.

    auto operator<=>(const SpliceSite&) const = default;
};

/// What makes two events the same.
struct SpliceShape {
    Strand strand = Strand::forward;
    /// The nearest boundaries that both forms share; absent where they go apart to their ends.
    std::optional<SpliceSite> left;
    std::optional<SpliceSite> right;
    std::array<std::vector<SpliceSite>, 2> forms; ///< The splice sites between those.

    auto operator<=>(const SpliceShape&) const = default;

    [[nodiscard]] bool isIn(const Transcript& transcript, std::size_t form) const;
};

/// Form 0, or A, is the one with more bases.
struct SpliceEvent : SpliceShape {
    SpliceKind kind = SpliceKind::complex;
    Interval span;                                 ///< From `left` to `right`, or to the further end.
    std::array<std::vector<Interval>, 2> ownParts; ///< The bases that only this form has.
    std::array<std::size_t, 2> transcripts{};      ///< The first two that show it.

    [[nodiscard]] Interval variableSpan() const;
};

/// The coding transcripts, grouped by overlap of their coding exons, whatever their gene ids say.
[[nodiscard]] std::vector<std::vector<const Transcript*>> codingGenesOf(std::span<const Transcript> transcripts);

/// Each distinct event once, from left to right. Earlier transcripts are preferred as examples.
[[nodiscard]] std::vector<SpliceEvent> eventsOf(std::span<const Transcript* const> gene);

} // namespace spliceglass::genes
