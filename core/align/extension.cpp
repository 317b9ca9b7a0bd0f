#include "core/align/extension.hpp"

#include <map>
#include <set>

#include <tuple>

namespace spliceglass {
namespace {

/// The middle of the best window near the middle of `seed`, as an offset: there the best alignment surely runs along
/// it.
Position strongestPoint(CodeSpan first, CodeSpan second, const Segment& seed, const Scoring& scoring) {
    constexpr std::int32_t window = 11;
    constexpr Position reach = 40;
    const Position middle = seed.length / 2;
    const Interval near = Interval{middle, middle}.widened(reach).clippedTo({0, seed.length});
    std::array<std::int32_t, 2 * reach + 1> sums{};
    for (Position offset = near.begin; offset < near.end; ++offset) {
        sums[offset - near.begin + 1] =
            sums[offset - near.begin] + scoring(first[seed.first + offset], second[seed.second + offset]);
    }
    std::int32_t best = 0;
    for (std::int32_t end = window; end <= near.length(); ++end) {
        // The place is kept in the low byte, counted so that the earliest wins a tie.
        best = std::max(best, (sums[end] - sums[end - window]) * 256 + 255 - end);
    }
    return best < 256 ? middle : near.begin + 255 - best % 256 - 1 - window / 2;
}

/// Whether extending `segment` would add nothing to `found`. A strong segment beside the path, as repeats give,
/// may lie on a better one.
bool explains(const LocalAlignment& found, const Segment& segment) {
    const Position atFirst = segment.span().first.middle();
    const Position atSecond = segment.span().second.middle();
    if (!found.span.first.contains(atFirst) || !found.span.second.contains(atSecond)) {
        return false;
    }
    if (5 * segment.score < found.score) {
        return true;
    }
    Position first = found.span.first.begin;
    Position diagonal = found.span.second.begin - first;
    for (const ColumnRun run : found.path.runs()) {
        const Interval stretch{first, first + (run.column == Column::secondOnly ? 0 : run.length)};
        if (diagonal == atSecond - atFirst && stretch.overlaps(segment.span().first)) {
            return true;
        }
        first = stretch.end;
        diagonal += run.column == Column::both ? 0 : run.length - 2 * stretch.length();
    }
    return false;
}

/// The alignments of one pair, which grow one at a time since each may explain later segments.
class PairExtension {
public:
    explicit PairExtension(const SeededPair& pair) : pair_(pair), waiting_(pair.segments) {
        std::ranges::sort(waiting_, {},
                          [](const Segment& one) { return std::tuple(-one.score, one.first, one.second); });
    }

    /// Adds the two sides of the next extension, unless none is left.
    bool propose(std::vector<Excursion>& excursions, const ExtensionRules& rules) {
        while (!waiting_.empty() && isExplained(waiting_.front())) {
            waiting_ = waiting_.subspan(1);
        }
        if (waiting_.empty()) {
            return false;
        }
        const Segment& seed = waiting_.front();
        waiting_ = waiting_.subspan(1);
        const auto& [first, second, segments] = pair_;
        const Position offset = strongestPoint(first, second, seed, rules.scoring);
        atFirst_ = seed.first + offset;
        atSecond_ = seed.second + offset;
        const auto add = [&](const Ray& down, const Ray& across) {
            const bool strong = seed.score >= rules.strongScore;
            const std::int32_t dropOff = strong ? rules.strongDropOff : rules.dropOff;
            // The other side is taken to add half the segment.
            const std::int32_t credit = std::min(dropOff, rules.leastDropOff + seed.score / 2 - rules.promisingScore);
            excursions.push_back(
                {down, across, strong ? BandWidth::wide : BandWidth::narrow, credit, rules.leastDropOff, dropOff});
        };
        add({first.data(), atFirst_ - 1, -1, atFirst_}, {second.data(), atSecond_ - 1, -1, atSecond_});
        add({first.data(), atFirst_, 1, std::ssize(first) - atFirst_},
            {second.data(), atSecond_, 1, std::ssize(second) - atSecond_});
        return true;
    }

    void accept(Reach left, Reach right, const Scoring& scoring) {
        // Two gaps that meet at the point are one, and open once.
        const bool gapsMeet = !left.path.runs().empty() && !right.path.runs().empty() &&
                              left.path.runs().back().column != Column::both &&
                              left.path.runs().back().column == right.path.runs().back().column;
        right.path.reverse();
        left.path.append(right.path);
        const IntervalPair span{{atFirst_ - left.down, atFirst_ + right.down},
                                {atSecond_ - left.across, atSecond_ + right.across}};
        for (Position bin = span.first.begin / binWidth; !waiting_.empty() && bin <= span.first.end / binWidth; ++bin) {
            bins_[bin].push_back(alignments_.size());
        }
        alignments_.push_back(
            {span, std::move(left.path), left.score + right.score + (gapsMeet ? scoring.gapOpen : 0)});
    }

    [[nodiscard]] std::vector<LocalAlignment> finish() {
        if (alignments_.size() > 1) {
            // Of two that share an end, the weaker is only a detour of the stronger.
            std::ranges::stable_sort(alignments_, std::greater(), &LocalAlignment::score);
            std::set<std::pair<Position, Position>> begins;
            std::set<std::pair<Position, Position>> ends;
            std::erase_if(alignments_, [&](const LocalAlignment& alignment) {
                const bool newBegin = begins.emplace(alignment.span.first.begin, alignment.span.second.begin).second;
                const bool newEnd = ends.emplace(alignment.span.first.end, alignment.span.second.end).second;
                return !newBegin || !newEnd;
            });
        }
        return std::move(alignments_);
    }

private:
    static constexpr Position binWidth = 1 << 12;

    [[nodiscard]] bool isExplained(const Segment& segment) const {
        const auto bin = bins_.find(segment.span().first.middle() / binWidth);
        return bin != bins_.end() && std::ranges::any_of(bin->second, [&](std::size_t index) {
                   return explains(alignments_[index], segment);
               });
    }

    SeededPair pair_;
    std::span<Segment> waiting_;
    Position atFirst_ = 0;
    Position atSecond_ = 0;
    std::vector<LocalAlignment> alignments_;
    /// Each alignment is filed under the stretches of the first sequence that it touches.
    std::map<Position, std::vector<std::size_t>> bins_;
};

} // namespace

std::vector<std::vector<LocalAlignment>> extendSegments(std::span<const SeededPair> pairs, const ExtensionRules& rules,
                                                        const Job& job, std::size_t mostExtensions,
                                                        ReachMemory* memory) {
    std::vector<PairExtension> extensions(pairs.begin(), pairs.end());
    std::vector<PairExtension*> open(extensions.size());
    std::ranges::transform(extensions, open.begin(), [](PairExtension& one) { return &one; });
    std::vector<Excursion> excursions;
    for (std::size_t round = 0; round < mostExtensions && !open.empty(); ++round) {
        job.throwIfCancelled();
        excursions.clear();
        std::erase_if(open, [&](PairExtension* one) { return !one->propose(excursions, rules); });
        std::vector<Reach> reaches = reachesOf(excursions, rules.scoring, memory);
        for (std::size_t index = 0; index < open.size(); ++index) {
            open[index]->accept(std::move(reaches[2 * index]), std::move(reaches[2 * index + 1]), rules.scoring);
        }
    }
    std::vector<std::vector<LocalAlignment>> alignments(extensions.size());
    std::ranges::transform(extensions, alignments.begin(), &PairExtension::finish);
    return alignments;
}

} // namespace spliceglass
