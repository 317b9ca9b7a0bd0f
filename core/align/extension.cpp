#include "core/align/extension.hpp"

#include "core/align/drop_off_table.hpp"

#include <set>
#include <stdexcept>
#include <tuple>
#include <unordered_map>

namespace spliceglass {
namespace {

struct Reach {
    Position first = 0;
    Position second = 0;
    std::int32_t score = 0;
    AlignmentPath path; ///< From the far end back to the origin.
};

/// The table keeps scores alone, so each step back is found by asking which neighbour explains the score.
Reach traceBack(const DropOffTable& table, const Ray& down, const Ray& across, const Scoring& scoring) {
    Position row = table.bestRow;
    Position column = table.rows[row].columns.begin;
    std::int32_t score = table.bestScore;
    while (!table.holds(row, column, score)) {
        ++column;
    }
    Reach reach{row, column, score, {}};
    while (row > 0 || column > 0) {
        if (const std::int32_t pair = row > 0 && column > 0 ? scoring(down[row - 1], across[column - 1]) : 0;
            row > 0 && column > 0 && table.holds(row - 1, column - 1, score - pair)) {
            reach.path.append(Column::both, 1);
            score -= pair;
            --row;
            --column;
            continue;
        }
        for (Position length = 1;; ++length) {
            if (length > std::max(row, column)) {
                throw std::logic_error("no way back through the drop-off table");
            }
            const std::int32_t before = score + scoring.gapCost(length);
            const bool vertical = length <= row && table.holds(row - length, column, before);
            if (vertical || table.holds(row, column - length, before)) {
                reach.path.append(vertical ? Column::firstOnly : Column::secondOnly, length);
                (vertical ? row : column) -= length;
                score = before;
                break;
            }
        }
    }
    return reach;
}

Reach reachFrom(const Ray& down, const Ray& across, const ExtensionRules& rules) {
    thread_local DropOffTable table;
    fillDropOffTable(table, down, across, rules);
    return traceBack(table, down, across, rules.scoring);
}

/// The middle of the best window of `seed`, as an offset: there the best alignment surely runs along it.
Position strongestPoint(CodeSpan first, CodeSpan second, const Segment& seed, const Scoring& scoring) {
    constexpr Position window = 11;
    const auto scoreAt = [&](Position offset) {
        return scoring(first[seed.first + offset], second[seed.second + offset]);
    };
    Position strongest = seed.length / 2;
    std::int32_t best = 0;
    std::int32_t score = 0;
    for (Position offset = 0; offset < seed.length; ++offset) {
        score += scoreAt(offset) - (offset >= window ? scoreAt(offset - window) : 0);
        if (offset + 1 >= window && score > best) {
            best = score;
            strongest = offset - window / 2;
        }
    }
    return strongest;
}

/// Whether extending `segment` would add nothing to `found`. A strong segment beside the path, as repeats give,
/// may lie on a better one.
bool explains(const LocalAlignment& found, const Segment& segment) {
    const Position atFirst = segment.span().first.middle();
    const Position atSecond = segment.span().second.middle();
    if (!found.span.first.contains(atFirst) || !found.span.second.contains(atSecond)) {
        return false;
    }
    bool explained = 5 * segment.score < found.score;
    if (!explained) {
        found.path.walk(found.span.first.begin, found.span.second.begin, [&](Column, const IntervalPair& run) {
            explained = explained || (run.first.overlaps(segment.span().first) &&
                                      run.second.begin - run.first.begin == atSecond - atFirst);
        });
    }
    return explained;
}

} // namespace

LocalAlignment extendGapped(CodeSpan first, CodeSpan second, const Segment& seed, const ExtensionRules& rules) {
    const Position offset = strongestPoint(first, second, seed, rules.scoring);
    const Position atFirst = seed.first + offset;
    const Position atSecond = seed.second + offset;
    Reach left =
        reachFrom({first.data(), atFirst - 1, -1, atFirst}, {second.data(), atSecond - 1, -1, atSecond}, rules);
    Reach right = reachFrom({first.data(), atFirst, 1, std::ssize(first) - atFirst},
                            {second.data(), atSecond, 1, std::ssize(second) - atSecond}, rules);
    // Two gaps that meet at the point are one, and open once.
    const bool gapsMeet = !left.path.runs().empty() && !right.path.runs().empty() &&
                          left.path.runs().back().column != Column::both &&
                          left.path.runs().back().column == right.path.runs().back().column;
    right.path.reverse();
    left.path.append(right.path);
    return {{{atFirst - left.first, atFirst + right.first}, {atSecond - left.second, atSecond + right.second}},
            std::move(left.path),
            left.score + right.score + (gapsMeet ? rules.scoring.gapOpen : 0)};
}

std::vector<LocalAlignment> extendSegments(CodeSpan first, CodeSpan second, std::span<Segment> segments,
                                           const ExtensionRules& rules, const Job& job, std::size_t mostExtensions) {
    std::ranges::sort(segments, {}, [](const Segment& one) { return std::tuple(-one.score, one.first, one.second); });
    std::vector<LocalAlignment> alignments;
    // Each alignment is filed under the stretches of the first sequence that it touches.
    constexpr Position binWidth = 1 << 12;
    std::unordered_map<Position, std::vector<std::size_t>> bins;
    const auto anyNear = [&](Position position, const auto& test) {
        return std::ranges::any_of(bins[position / binWidth],
                                   [&](std::size_t index) { return test(alignments[index]); });
    };
    for (const Segment& segment : segments) {
        if (alignments.size() == mostExtensions) {
            break;
        }
        if (anyNear(segment.span().first.middle(),
                    [&](const LocalAlignment& found) { return explains(found, segment); })) {
            continue;
        }
        job.throwIfCancelled();
        LocalAlignment alignment = extendGapped(first, second, segment, rules);
        for (Position bin = alignment.span.first.begin / binWidth; bin <= alignment.span.first.end / binWidth; ++bin) {
            bins[bin].push_back(alignments.size());
        }
        alignments.push_back(std::move(alignment));
    }

    // Of two that share an end, the weaker is only a detour of the stronger.
    std::ranges::stable_sort(alignments, std::greater(), &LocalAlignment::score);
    std::set<std::pair<Position, Position>> begins;
    std::set<std::pair<Position, Position>> ends;
    std::erase_if(alignments, [&](const LocalAlignment& alignment) {
        const bool newBegin = begins.emplace(alignment.span.first.begin, alignment.span.second.begin).second;
        const bool newEnd = ends.emplace(alignment.span.first.end, alignment.span.second.end).second;
        return !newBegin || !newEnd;
    });
    return alignments;
}

} // namespace spliceglass
