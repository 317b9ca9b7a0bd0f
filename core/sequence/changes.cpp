#include "core/sequence/changes.hpp"

#include "core/sequence/exact_matches.hpp"
#include "core/support/catalogue.hpp"

#include <tuple>

namespace spliceglass {
namespace {

/// A shorter run of identical residues between two changes is taken for chance.
constexpr Position shortestSharedRun = 8;
/// Mutually exclusive exons are old copies of one another, and share runs of up to about this length.
constexpr Position longestRunInTwinExons = 30;

std::vector<Change> gapsBetween(const std::vector<IntervalPair>& shared, const Isoform& a, const Isoform& b) {
    std::vector<Change> changes;
    IntervalPair last;
    const auto reach = [&](const IntervalPair& next) {
        const Change change{{last.first.end, next.first.begin}, {last.second.end, next.second.begin}};
        if (slice(a.residues, change.a) != slice(b.residues, change.b)) {
            changes.push_back(change);
        }
        last = next;
    };
    std::ranges::for_each(shared, reach);
    const Position endA = std::ssize(a.residues);
    const Position endB = std::ssize(b.residues);
    reach({{endA, endA}, {endB, endB}});
    return changes;
}

/// `change` without the residues that its two stretches start and end with alike.
Change narrowed(Change change, const Isoform& a, const Isoform& b) {
    // A later start codon reads as the loss of the first residues, not of those after the first methionine.
    const bool lateStart = change.a.begin == 0 && (slice(a.residues, change.a).ends_with(slice(b.residues, change.b)) ||
                                                   slice(b.residues, change.b).ends_with(slice(a.residues, change.a)));
    const auto substitutes = [&] { return !change.a.empty() && !change.b.empty(); };
    while (!lateStart && substitutes() && a.residues[change.a.begin] == b.residues[change.b.begin]) {
        ++change.a.begin;
        ++change.b.begin;
    }
    while (substitutes() && a.residues[change.a.end - 1] == b.residues[change.b.end - 1]) {
        --change.a.end;
        --change.b.end;
    }
    return change;
}

/// A stretch of an isoform: part of the reference, or the replacement of `variant`.
struct Piece {
    Interval onReference;
    Position onIsoform;
    const Variant* variant;
};

std::vector<Piece> piecesOf(const Derivation& derivation, Position length) {
    std::vector<Piece> pieces;
    pieces.reserve(derivation.codons.size());
    for (const auto& [residues, codons] : derivation.codons) {
        pieces.push_back({codons, residues.begin, nullptr});
    }
    if (!pieces.empty()) {
        return pieces;
    }
    Position onReference = 0;
    Position onIsoform = 0;
    for (const Variant& variant : derivation.variants) {
        pieces.push_back({{onReference, variant.replaced.begin}, onIsoform, nullptr});
        onIsoform += variant.replaced.begin - onReference;
        pieces.push_back({variant.replaced, onIsoform, &variant});
        onIsoform += std::ssize(variant.replacement);
        onReference = variant.replaced.end;
    }
    pieces.push_back({{onReference, onReference + length - onIsoform}, onIsoform, nullptr});
    return pieces;
}

std::vector<Change> declaredChanges(const Isoform& a, const Derivation& ofA, const Isoform& b, const Derivation& ofB) {
    std::vector<IntervalPair> shared;
    const std::vector<Piece> piecesOfB = piecesOf(ofB, std::ssize(b.residues));
    for (const Piece& inA : piecesOf(ofA, std::ssize(a.residues))) {
        for (const Piece& inB : piecesOfB) {
            const Interval common = inA.onReference.clippedTo(inB.onReference);
            if (inA.variant == nullptr && inB.variant == nullptr && !common.empty()) {
                shared.push_back({common.shifted(inA.onIsoform - inA.onReference.begin),
                                  common.shifted(inB.onIsoform - inB.onReference.begin)});
            } else if (inA.variant != nullptr && inB.variant != nullptr && *inA.variant == *inB.variant &&
                       !inA.variant->replacement.empty()) {
                const Interval replacement{0, std::ssize(inA.variant->replacement)};
                shared.push_back({replacement.shifted(inA.onIsoform), replacement.shifted(inB.onIsoform)});
            }
        }
    }
    std::vector<Change> changes = gapsBetween(shared, a, b);
    for (Change& change : changes) {
        // UniProt writes an insertion as the replacement of a neighbouring residue: "Q -> QTHADAK".
        if (const Change core = narrowed(change, a, b); core.kind() != ChangeKind::substitution) {
            change = core;
        }
    }
    return changes;
}

bool withinTwinExons(const Change& left, const Change& right) {
    const auto keepsLength = [](const Change& change) { return change.a.length() == change.b.length(); };
    return left.kind() == ChangeKind::substitution && right.kind() == ChangeKind::substitution &&
           (keepsLength(left) || keepsLength(right)) && right.a.begin - left.a.end <= longestRunInTwinExons;
}

std::vector<Change> derivedChanges(const Isoform& a, const Isoform& b) {
    const Change middle = narrowed({{0, std::ssize(a.residues)}, {0, std::ssize(b.residues)}}, a, b);
    std::vector<IntervalPair> shared{{{0, middle.a.begin}, {0, middle.b.begin}}};
    for (const IntervalPair& match :
         chainExactMatches(slice(a.residues, middle.a), slice(b.residues, middle.b), shortestSharedRun)) {
        shared.push_back({match.first.shifted(middle.a.begin), match.second.shifted(middle.b.begin)});
    }
    shared.push_back({{middle.a.end, std::ssize(a.residues)}, {middle.b.end, std::ssize(b.residues)}});

    std::vector<Change> changes;
    for (const Change& change : gapsBetween(shared, a, b)) {
        if (!changes.empty() && withinTwinExons(changes.back(), change)) {
            changes.back() = {changes.back().a.joinedWith(change.a), changes.back().b.joinedWith(change.b)};
        } else {
            changes.push_back(change);
        }
    }
    return changes;
}

/// Whether the isoform's side of a difference is merely not known. A fragment often ends in the X of a cut codon.
bool isUnknown(const Isoform& isoform, Interval stretch) {
    const std::string_view residues = slice(isoform.residues, stretch);
    const bool atMissingEnd = (isoform.missingStart && stretch.begin == 0) ||
                              (isoform.missingEnd && stretch.end == std::ssize(isoform.residues));
    return residues.find_first_not_of('X') == std::string_view::npos && (atMissingEnd || !residues.empty());
}

} // namespace

std::vector<Change> differencesBetween(const Isoform& a, const Isoform& b) {
    // Ambiguous boundaries must fall the same way whichever isoform is named first.
    const bool swap = std::tuple(a.residues.size(), std::string_view(a.residues)) <
                      std::tuple(b.residues.size(), std::string_view(b.residues));
    const Isoform& longer = swap ? b : a;
    const Isoform& shorter = swap ? a : b;
    std::vector<Change> changes =
        longer.derivation && shorter.derivation && longer.derivation->reference == shorter.derivation->reference
            ? declaredChanges(longer, *longer.derivation, shorter, *shorter.derivation)
            : derivedChanges(longer, shorter);
    if (swap) {
        std::ranges::transform(changes, changes.begin(), &Change::swapped);
    }
    return changes;
}

std::vector<Change> changesAmong(std::vector<Change> differences, const Isoform& a, const Isoform& b) {
    std::erase_if(differences, [&](const Change& change) { return isUnknown(a, change.a) || isUnknown(b, change.b); });
    return differences;
}

std::vector<Change> changesBetween(const Isoform& a, const Isoform& b) {
    return changesAmong(differencesBetween(a, b), a, b);
}

Phrase nameOf(ChangeKind kind) {
    if (kind == ChangeKind::substitution) {
        return msg::substitution;
    }
    return kind == ChangeKind::insertion ? msg::insertion : msg::deletion;
}

std::string labelOf(const Change& change) {
    const auto label = [](Interval stretch) {
        return stretch.empty() ? "none" : fmt::format("{}-{}", stretch.begin + 1, stretch.end);
    };
    return label(change.a) + ">" + label(change.b);
}

} // namespace spliceglass
