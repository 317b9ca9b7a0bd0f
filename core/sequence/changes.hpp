// What differs between two isoforms of one gene.
#pragma once

#include "core/sequence/isoform.hpp"

#include <string>
#include <vector>

namespace spliceglass {

/// Seen from isoform A: B has an insertion, a deletion or a substitution.
enum class ChangeKind : std::uint8_t { insertion, deletion, substitution };

/// A stretch of isoform A and the stretch of isoform B that stands in its place. One of the two may be empty.
struct Change {
    Interval a;
    Interval b;

    [[nodiscard]] ChangeKind kind() const {
        if (a.empty()) {
            return ChangeKind::insertion;
        }
        return b.empty() ? ChangeKind::deletion : ChangeKind::substitution;
    }
    [[nodiscard]] Position size() const { return std::max(a.length(), b.length()); }
    [[nodiscard]] Change swapped() const { return {b, a}; }

    auto operator<=>(const Change&) const = default;
};

/// Every difference, in order: outside them the two isoforms are the same. They follow from the declared variants
/// where both isoforms have the same reference, and from the sequences otherwise.
[[nodiscard]] std::vector<Change> differencesBetween(const Isoform& a, const Isoform& b);

/// The differences, except where a fragment merely ends.
[[nodiscard]] std::vector<Change> changesBetween(const Isoform& a, const Isoform& b);
[[nodiscard]] std::vector<Change> changesAmong(std::vector<Change> differences, const Isoform& a, const Isoform& b);

[[nodiscard]] Phrase nameOf(ChangeKind kind);

/// Such as "389-433>389-433", "12-40>none" or "none>7-9": residues of A and of B, counted from 1.
[[nodiscard]] std::string labelOf(const Change& change);

} // namespace spliceglass
