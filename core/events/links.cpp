#include "core/events/links.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/share.hpp"

#include <array>
#include <cmath>
#include <ranges>
#include <utility>

namespace spliceglass::events {
namespace {

/// Changes with fewer firm residues between them are one place, since either could have slid.
constexpr Position shortestSeparation = 6;
constexpr Position flankLength = 15;
/// A gap this near to the end of a place may just as well lie at the end.
constexpr Position edgeReach = 2;
constexpr double leastOverlapContrast = 0.5;

enum Row : std::uint8_t { rowA, rowB, rowC, rowD };
using Place = std::array<Interval, 4>;
using Counterparts = std::vector<std::int32_t>;
constexpr std::int32_t none = -1;

Counterparts alongPath(const AlignmentPath& path, std::size_t length) {
    Counterparts opposite(length, none);
    path.forEachPair(0, 0,
                     [&](Position first, Position second) { opposite[first] = static_cast<std::int32_t>(second); });
    return opposite;
}

Counterparts outsideDifferences(const PairView& pair) {
    AlignmentPath path;
    Position reached = 0;
    for (const Change& change : pair.differences) {
        path.append(Column::both, change.a.begin - std::exchange(reached, change.a.end));
        path.append(Column::firstOnly, change.a.length());
        path.append(Column::secondOnly, change.b.length());
    }
    path.append(Column::both, std::ssize(pair.a) - reached);
    return alongPath(path, pair.a.size());
}

/// All of `changes` that lie in the two stretches, joined.
std::optional<Change> changeWithin(std::span<const Change> changes, Interval a, Interval b) {
    std::optional<Change> joined;
    for (const Change& change : changes) {
        if (a.contains(change.a) && b.contains(change.b)) {
            joined = joined ? Change{joined->a.joinedWith(change.a), joined->b.joinedWith(change.b)} : change;
        }
    }
    return joined;
}

class Linker {
public:
    Linker(const PairView& query, const PairView& candidate, const AlignmentPath& aWithC, const AlignmentPath& bWithD,
           AlignmentMemo& memo)
        : query_(query), candidate_(candidate), rows_{query.a, query.b, candidate.a, candidate.b},
          aToC_(alongPath(aWithC, query.a.size())), bToD_(alongPath(bWithD, query.b.size())), memo_(memo) {}

    LinkedEvents run(Matches wanted) {
        LinkedEvents linked;
        const std::vector<Place> places = placesWithChanges(linked.background);
        const auto hasBoth = [&](const Place& place) {
            return changeWithin(query_.changes, place[rowA], place[rowB]) &&
                   changeWithin(candidate_.changes, place[rowC], place[rowD]);
        };
        if (wanted == Matches::whole && !std::ranges::all_of(places, hasBoth)) {
            return {};
        }
        for (const Place& place : places) {
            linked.links.push_back(measure(place));
        }
        linked.identity =
            (identityOf(rowA, {0, std::ssize(query_.a)}, false) + identityOf(rowB, {0, std::ssize(query_.b)}, false)) /
            2;
        return linked;
    }

private:
    /// A residue of A is firm if going by B and going by C lead to the same residue of D.
    std::vector<Place> placesWithChanges(Background& background) const {
        const Counterparts aToB = outsideDifferences(query_);
        const Counterparts cToD = outsideDifferences(candidate_);
        std::vector<Place> places;
        std::array<Position, 4> next{};
        Position firm = 0;
        Position identical = 0;
        Position gapRuns = 0;
        const auto reach = [&](const std::array<Position, 4>& at) {
            if (at != next) {
                const Place place{{{next[0], at[0]}, {next[1], at[1]}, {next[2], at[2]}, {next[3], at[3]}}};
                gapRuns += addIfChanged(places, place) ? 0 : 1;
            }
            next = {at[0] + 1, at[1] + 1, at[2] + 1, at[3] + 1};
        };
        for (Position a = 0; a < std::ssize(query_.a); ++a) {
            const Position b = aToB[a];
            const Position c = aToC_[a];
            if (b != none && c != none && cToD[c] != none && cToD[c] == bToD_[b]) {
                reach({a, b, c, cToD[c]});
                ++firm;
                identical += query_.a[a] == candidate_.a[c] ? 1 : 0;
            }
        }
        reach({std::ssize(rows_[0]), std::ssize(rows_[1]), std::ssize(rows_[2]), std::ssize(rows_[3])});
        background = {shareOf(identical, firm), shareOf(gapRuns, firm)};
        return places;
    }

    bool addIfChanged(std::vector<Place>& places, const Place& place) const {
        if (!changeWithin(query_.changes, place[rowA], place[rowB]) &&
            !changeWithin(candidate_.changes, place[rowC], place[rowD])) {
            return false;
        }
        if (!places.empty() && place[rowA].begin - places.back()[rowA].end < shortestSeparation) {
            std::ranges::transform(places.back(), place, places.back().begin(), &Interval::joinedWith);
        } else {
            places.push_back(place);
        }
        return true;
    }

    /// Of a stretch of A with C, or of B with D.
    [[nodiscard]] double identityOf(Row row, Interval stretch, bool gapsCount) const {
        const Counterparts& opposite = row == rowA ? aToC_ : bToD_;
        Position pairs = 0;
        Position identical = 0;
        for (Position at = stretch.begin; at < stretch.end; ++at) {
            pairs += opposite[at] != none ? 1 : 0;
            identical += opposite[at] != none && rows_[row][at] == rows_[row + 2][opposite[at]] ? 1 : 0;
        }
        return shareOf(identical, gapsCount ? stretch.length() : pairs);
    }

    /// Adds what is amiss between A and C, or B and D, and returns the identity of the spliced residues.
    std::optional<float> compareSide(Link& link, const Place& place, Row row, Interval Change::* side) const {
        const std::string_view own = slice(rows_[row], place[row]);
        const std::string_view other = slice(rows_[row + 2], place[row + 2]);
        const Interval spliced = link.query ? (*link.query.*side).shifted(-place[row].begin) : Interval{};
        const Interval otherSpliced =
            link.candidate ? (*link.candidate.*side).shifted(-place[row + 2].begin) : Interval{};
        const AlignmentPath& path = memo_(own, other).path;
        Position identical = 0;
        path.forEachPair(0, 0, [&](Position first, Position second) {
            link.misplaced += spliced.contains(first) != otherSpliced.contains(second) ? 1 : 0;
            identical += spliced.contains(first) && own[first] == other[second] ? 1 : 0;
        });
        path.walk(0, 0, [&](Column column, const IntervalPair& run) {
            if (column != Column::both) {
                const auto length = static_cast<std::int32_t>(run.first.length() + run.second.length());
                const bool atEdge = (!link.atStart && run.first.begin <= edgeReach) ||
                                    (!link.atEnd && run.first.end >= std::ssize(own) - edgeReach);
                ++link.gapRuns;
                link.gapResidues += length;
                link.edgeGapResidues += atEdge ? length : 0;
            }
        });
        return spliced.empty() ? std::nullopt : std::optional(static_cast<float>(shareOf(identical, spliced.length())));
    }

    [[nodiscard]] Link measure(const Place& place) const {
        const auto stretch = [&](Row row) { return slice(rows_[row], place[row]); };
        const auto score = [&](Row first, Row second) { return memo_(stretch(first), stretch(second)).score; };
        const auto distance = [&](Row first, Row second) {
            // Two isoforms are identical in most of a long place, which adds nothing to their distance.
            std::string_view one = stretch(first);
            std::string_view other = stretch(second);
            const auto prefix = std::ranges::mismatch(one, other).in1 - one.begin();
            one.remove_prefix(prefix);
            other.remove_prefix(prefix);
            const auto suffix =
                std::ranges::mismatch(one | std::views::reverse, other | std::views::reverse).in1 - one.rbegin();
            one.remove_suffix(suffix);
            other.remove_suffix(suffix);
            return std::max(1, selfScore(one) + selfScore(other) - 2 * memo_(one, other).score);
        };
        Link link;
        link.query = changeWithin(query_.changes, place[rowA], place[rowB]);
        link.candidate = changeWithin(candidate_.changes, place[rowC], place[rowD]);
        link.agreement =
            link.hasBoth() ? score(rowA, rowC) + score(rowB, rowD) - score(rowA, rowD) - score(rowB, rowC) : 0;
        link.queryDistance = link.query ? distance(rowA, rowB) : 0;
        link.candidateDistance = link.candidate ? distance(rowC, rowD) : 0;
        link.lengthDisagreement = static_cast<std::int32_t>(
            std::abs(place[rowA].length() - place[rowB].length() - place[rowC].length() + place[rowD].length()));
        // Two different first exons still share their methionine.
        link.atStart = place[rowA].begin <= edgeReach;
        link.atEnd = place[rowA].end >= std::ssize(query_.a) - edgeReach;
        link.identityAC = compareSide(link, place, rowA, &Change::a);
        link.identityBD = compareSide(link, place, rowB, &Change::b);

        const Interval around = place[rowA].widened(flankLength).clippedTo({0, std::ssize(query_.a)});
        const Interval left{around.begin, place[rowA].begin};
        const Interval right{place[rowA].end, around.end};
        link.flankIdentity =
            static_cast<float>(shareOf(identityOf(rowA, left, true) * static_cast<double>(left.length()) +
                                           identityOf(rowA, right, true) * static_cast<double>(right.length()),
                                       left.length() + right.length()));
        if (link.hasBoth()) {
            link.kind = link.contrast() >= leastOverlapContrast ? LinkKind::overlapping : LinkKind::unlike;
        } else {
            link.kind = link.query ? LinkKind::queryOnly : LinkKind::candidateOnly;
        }
        return link;
    }

    const PairView& query_;
    const PairView& candidate_;
    std::array<std::string_view, 4> rows_;
    Counterparts aToC_;
    Counterparts bToD_;
    AlignmentMemo& memo_;
};

} // namespace

double Link::contrast() const {
    return shareOf(agreement, std::sqrt(static_cast<double>(queryDistance) * candidateDistance));
}

LinkedEvents linkEvents(const PairView& query, const PairView& candidate, const AlignmentPath& aWithC,
                        const AlignmentPath& bWithD, AlignmentMemo& memo, Matches wanted) {
    return Linker(query, candidate, aWithC, bWithD, memo).run(wanted);
}

std::vector<Message> objectionsTo(const Link& link) {
    if (!link.query || !link.candidate) {
        return {link.query ? msg::notInCandidate : msg::notInQuery};
    }
    std::vector<Message> objections;
    if (link.agreement < 0) {
        objections.emplace_back(msg::oppositeChange);
    }
    if (link.lengthDisagreement > 0) {
        objections.emplace_back(msg::lengthsDisagree, link.lengthDisagreement);
    }
    if (link.misplaced > edgeReach) {
        objections.emplace_back(msg::boundariesDisagree, link.misplaced);
    }
    if (const float identity = std::min(link.identityAC.value_or(1), link.identityBD.value_or(1)); identity < 0.5F) {
        objections.emplace_back(msg::stretchesDiffer, std::lround(100 * identity));
    }
    return objections;
}

Phrase nameOf(LinkKind kind) {
    constexpr std::array names{msg::same, msg::overlapping, msg::unlike, msg::queryOnly, msg::candidateOnly};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace spliceglass::events
