// Which change of the query stands where which change of the candidate does, and how alike the two are.
#pragma once

#include "core/align/gene_aligner.hpp"
#include "core/sequence/changes.hpp"

#include <span>

namespace spliceglass::events {

enum class LinkKind : std::uint8_t {
    same,
    overlapping, ///< Much of the change is shared, but not all.
    unlike,      ///< Both events change this place, in different ways.
    queryOnly,
    candidateOnly
};

/// A place where either event has a change, bounded by residues that all four isoforms share and align.
struct Link {
    LinkKind kind = LinkKind::unlike;
    std::optional<Change> query;     ///< In A and B; several neighbouring changes are joined.
    std::optional<Change> candidate; ///< In C and D.

    /// S(A,C) + S(B,D) - S(A,D) - S(B,C), and the distances d(A,B) and d(C,D), within the place.
    std::int32_t agreement = 0;
    std::int32_t queryDistance = 0;
    std::int32_t candidateDistance = 0;

    /// Of A's spliced residues with C and of B's with D; absent where the isoform has none.
    std::optional<float> identityAC;
    std::optional<float> identityBD;
    float flankIdentity = 0;

    /// These count residues.
    std::int32_t lengthDisagreement = 0; ///< Between what A to B and C to D gain.
    std::int32_t misplaced = 0;          ///< Spliced in one event, but opposite shared ones of the other.
    std::int32_t gapResidues = 0;        ///< In A against C and B against D.
    std::int32_t edgeGapResidues = 0;    ///< Those at a splice boundary, where another splice site would put them.
    std::int32_t gapRuns = 0;

    bool atStart = false;
    bool atEnd = false;

    [[nodiscard]] bool hasBoth() const { return query && candidate; }
    [[nodiscard]] Position size() const {
        return std::max(query ? query->size() : 0, candidate ? candidate->size() : 0);
    }
    /// The cosine between the two changes.
    [[nodiscard]] double contrast() const;
};

/// Two isoforms, with all their differences and with those that count as changes.
struct PairView {
    std::string_view a;
    std::string_view b;
    std::span<const Change> differences;
    std::span<const Change> changes;
};

/// What the rest of the two genes says.
struct Background {
    double identity = 0; ///< Outside the changes.
    double gapRunsPerResidue = 0;
    /// How many times better another event of the query's gene explains the candidate; 1 if none does.
    double rivalry = 1;
};

enum class Matches : std::uint8_t {
    any,
    /// Events with a change that the other lacks are never accepted, so they get no links and cost little.
    whole
};

struct LinkedEvents {
    std::vector<Link> links; ///< Those with both sides are `overlapping` or `unlike`; only a vote makes one `same`.
    Background background;
    double identity = 0; ///< The mean global identity of A with C and of B with D.
};

[[nodiscard]] LinkedEvents linkEvents(const PairView& query, const PairView& candidate, const AlignmentPath& aWithC,
                                      const AlignmentPath& bWithD, AlignmentMemo& memo, Matches wanted = Matches::any);

/// What speaks against a link.
[[nodiscard]] std::vector<Message> objectionsTo(const Link& link);

[[nodiscard]] Phrase nameOf(LinkKind kind);

} // namespace spliceglass::events
