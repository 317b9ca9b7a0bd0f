#include "core/align/gene_aligner.hpp"

#include "core/align/scoring.hpp"
#include "core/sequence/exact_matches.hpp"

#include <bitset>

namespace spliceglass {
namespace {

constexpr Position wordLength = 12;
constexpr Position anchorSpacing = 40;
/// About two thirds of a word identical.
constexpr std::int32_t leastWordScore = 36;

std::int32_t gaplessScore(std::string_view first, std::string_view second) {
    const Scoring& scoring = proteinScoring();
    std::int32_t score = 0;
    for (std::size_t at = 0; at < first.size(); ++at) {
        score += scoring(residueCode(first[at]), residueCode(second[at]));
    }
    return score;
}

/// -1 unless `word` occurs exactly once.
Position onlyPlaceOf(std::string_view word, std::string_view residues) {
    const std::size_t place = residues.find(word);
    return place == std::string_view::npos || residues.find(word, place + 1) != std::string_view::npos
               ? -1
               : static_cast<Position>(place);
}

/// Long proteins are cut in the middle of exact matches that chance would not give, and aligned piece by piece.
GlobalAlignment alignBetweenExactMatches(std::string_view first, std::string_view second, const Job& job) {
    constexpr std::size_t mostCellsUncut = 100'000;
    constexpr Position shortestMatch = 10;
    constexpr std::size_t fewestKindsOfResidue = 6;
    if (first.size() * second.size() <= mostCellsUncut) {
        return alignGlobally(first, second, job);
    }
    GlobalAlignment whole;
    IntervalPair piece;
    const auto cutAt = [&](Position inFirst, Position inSecond) {
        piece = {{piece.first.end, inFirst}, {piece.second.end, inSecond}};
        const GlobalAlignment part = alignGlobally(slice(first, piece.first), slice(second, piece.second), job);
        whole.path.append(part.path);
        whole.score += part.score;
    };
    for (const IntervalPair& match : chainExactMatches(first, second, shortestMatch)) {
        std::bitset<residueCount> kinds;
        std::ranges::for_each(slice(first, match.first), [&](char residue) { kinds.set(residueCode(residue)); });
        if (match.first.length() >= shortestMatch && kinds.count() >= fewestKindsOfResidue &&
            onlyPlaceOf(slice(first, match.first), first) >= 0 && onlyPlaceOf(slice(first, match.first), second) >= 0) {
            cutAt(match.first.middle(), match.second.begin + match.first.middle() - match.first.begin);
        }
    }
    cutAt(std::ssize(first), std::ssize(second));
    return whole;
}

} // namespace

std::int32_t selfScore(std::string_view residues) {
    return gaplessScore(residues, residues);
}

const GlobalAlignment& AlignmentMemo::operator()(std::string_view first, std::string_view second) {
    const auto found = known_.find({first, second});
    return found != known_.end()
               ? found->second
               : known_.emplace(Key{first, second}, alignBetweenExactMatches(first, second, job_)).first->second;
}

GeneAligner::GeneAligner(std::string_view firstReference, std::string_view secondReference, const Job& job)
    : memo_(job) {
    Position free = 0;
    memo_(firstReference, secondReference).path.walk(0, 0, [&](Column column, const IntervalPair& run) {
        // Next to a gap, an alignment is least sure.
        const Interval inner = run.first.widened(-wordLength / 2);
        for (Position at = std::max(free, inner.begin); column == Column::both && at + wordLength <= inner.end; ++at) {
            const std::string_view one = firstReference.substr(at, wordLength);
            const std::string_view other = secondReference.substr(at - run.first.begin + run.second.begin, wordLength);
            if (gaplessScore(one, other) >= leastWordScore && onlyPlaceOf(one, firstReference) >= 0 &&
                onlyPlaceOf(other, secondReference) >= 0) {
                firstWords_.push_back(one);
                secondWords_.push_back(other);
                free = at += anchorSpacing;
            }
        }
    });
}

GeneAligner::Anchored GeneAligner::locate(std::string_view residues, const std::vector<std::string_view>& words) {
    Anchored anchored{residues, {}};
    anchored.cuts.reserve(words.size());
    Position last = -1;
    for (const std::string_view word : words) {
        const Position place = onlyPlaceOf(word, residues);
        anchored.cuts.push_back(place > last ? place + wordLength / 2 : -1);
        last = std::max(last, place);
    }
    return anchored;
}

template <typename Visit>
void GeneAligner::forEachPiece(const Anchored& first, const Anchored& second, const Visit& visit) {
    IntervalPair piece;
    const auto cutAt = [&](Position inFirst, Position inSecond) {
        piece = {{piece.first.end, inFirst}, {piece.second.end, inSecond}};
        visit(memo_(slice(first.residues, piece.first), slice(second.residues, piece.second)));
    };
    for (std::size_t anchor = 0; anchor < first.cuts.size(); ++anchor) {
        if (first.cuts[anchor] >= 0 && second.cuts[anchor] >= 0) {
            cutAt(first.cuts[anchor], second.cuts[anchor]);
        }
    }
    cutAt(std::ssize(first.residues), std::ssize(second.residues));
}

std::int32_t GeneAligner::score(const Anchored& first, const Anchored& second) {
    std::int32_t sum = 0;
    forEachPiece(first, second, [&](const GlobalAlignment& piece) { sum += piece.score; });
    return sum;
}

AlignmentPath GeneAligner::path(const Anchored& first, const Anchored& second) {
    AlignmentPath whole;
    forEachPiece(first, second, [&](const GlobalAlignment& piece) { whole.append(piece.path); });
    return whole;
}

} // namespace spliceglass
