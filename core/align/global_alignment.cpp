#include "core/align/global_alignment.hpp"

#include "core/align/global_table.hpp"
#include "core/align/scoring.hpp"
#include "core/sequence/exact_matches.hpp"
#include "core/support/share.hpp"

namespace spliceglass {
namespace {

constexpr Position shortestAnchor = 7;

/// The middle of the longest exact match in the middle half of `first`, or else the middle of both.
std::pair<Position, Position> cutPoint(std::string_view first, std::string_view second) {
    const Interval middleHalf{std::ssize(first) / 4, std::ssize(first) * 3 / 4};
    std::pair cut(std::ssize(first) / 2, std::ssize(second) / 2);
    Position longest = 0;
    for (const IntervalPair& match : chainExactMatches(first, second, shortestAnchor)) {
        const Interval inside = match.first.clippedTo(middleHalf);
        // A match outside the middle half still beats a blind cut.
        const Position merit = inside.empty() ? match.first.length() : inside.length() * std::ssize(first);
        if (merit > longest) {
            longest = merit;
            const Position at = (inside.empty() ? match.first : inside).middle();
            cut = {at, at - match.first.begin + match.second.begin};
        }
    }
    return cut;
}

void appendAlignment(AlignmentPath& path, std::string_view first, std::string_view second, const Job& job) {
    job.throwIfCancelled();
    if (first == second) {
        path.append(Column::both, std::ssize(first));
    } else if (first.empty() || second.empty()) {
        path.append(Column::firstOnly, std::ssize(first));
        path.append(Column::secondOnly, std::ssize(second));
    } else if (std::ssize(first) * std::ssize(second) <= mostGlobalCells) {
        path.append(optimalPath(first, second));
    } else {
        const auto [inFirst, inSecond] = cutPoint(first, second);
        appendAlignment(path, first.substr(0, inFirst), second.substr(0, inSecond), job);
        appendAlignment(path, first.substr(inFirst), second.substr(inSecond), job);
    }
}

} // namespace

GlobalAlignment alignGlobally(std::string_view first, std::string_view second, const Job& job) {
    GlobalAlignment alignment;
    appendAlignment(alignment.path, first, second, job);
    const Scoring& scoring = proteinScoring();
    alignment.path.forEachPair(0, 0, [&](Position one, Position other) {
        alignment.score += scoring(residueCode(first[one]), residueCode(second[other]));
    });
    for (const ColumnRun run : alignment.path.runs()) {
        alignment.score -= run.column == Column::both ? 0 : scoring.gapCost(run.length);
    }
    return alignment;
}

Identities::Identities(std::string_view first, std::string_view second, const AlignmentPath& path)
    : identical(first.size()) {
    path.forEachPair(0, 0, [&](Position one, Position other) {
        identical[one] = first[one] == second[other];
        ++pairs;
    });
}

double Identities::global() const {
    return shareOf(std::ranges::count(identical, true), pairs);
}

double Identities::within(Interval stretch) const {
    return shareOf(std::count(identical.begin() + stretch.begin, identical.begin() + stretch.end, true),
                   stretch.length());
}

} // namespace spliceglass
