#include "core/events/gene_pair.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace spliceglass::events {
namespace {

/// In a gene with more isoforms, the counterpart of each query isoform is looked for among this many.
constexpr std::size_t mostNeighbours = 20;
constexpr std::size_t mostPairs = 3;
/// A pair whose contrast is this far behind the best is not worth a vote.
constexpr double contrastMargin = 0.15;

/// The members whose `remoteness` is lowest.
template <typename Remoteness>
std::vector<std::size_t> nearestOf(std::size_t count, const Remoteness& remoteness) {
    std::vector<std::size_t> members(count);
    std::iota(members.begin(), members.end(), 0);
    std::ranges::stable_sort(members, {}, remoteness);
    return {members.begin(), members.begin() + static_cast<std::ptrdiff_t>(std::min(count, mostNeighbours))};
}

} // namespace

GeneIsoforms::GeneIsoforms(std::vector<const Isoform*> members, const Job& job)
    : members_(std::move(members)),
      longest_(std::ranges::max_element(members_, {}, [](const Isoform* one) { return one->residues.size(); }) -
               members_.begin()),
      distances_(members_.size() * members_.size(), -1), memo_(job) {
    std::ranges::transform(members_, std::back_inserter(selfScores_),
                           [](const Isoform* one) { return selfScore(one->residues); });
}

const GeneIsoforms::Contrast& GeneIsoforms::contrastOf(MemberPair pair) {
    const auto [entry, isNew] = contrasts_.try_emplace(pair.a * size() + pair.b);
    if (isNew) {
        entry->second.differences = differencesBetween(*members_[pair.a], *members_[pair.b]);
        entry->second.changes = changesAmong(entry->second.differences, *members_[pair.a], *members_[pair.b]);
    }
    return entry->second;
}

PairView GeneIsoforms::viewOf(MemberPair pair, const Contrast& contrast) const {
    return {members_[pair.a]->residues, members_[pair.b]->residues, contrast.differences, contrast.changes};
}

std::int32_t GeneIsoforms::distance(MemberPair pair) {
    std::int32_t& known = distances_[pair.a * size() + pair.b];
    if (known < 0) {
        const PairView both = view(pair);
        known = 0;
        for (const Change& change : both.changes.empty() ? both.changes : both.differences) {
            const std::string_view a = slice(both.a, change.a);
            const std::string_view b = slice(both.b, change.b);
            known += std::max(1, selfScore(a) + selfScore(b) - 2 * memo_(a, b).score);
        }
        distances_[pair.b * size() + pair.a] = known;
    }
    return known;
}

GenePair::GenePair(GeneIsoforms& query, GeneIsoforms& other, const Job& job)
    : query_(query), other_(other), aligner_(query[query.longest()].residues, other[other.longest()].residues, job),
      rows_(query.size()), nearestByColumn_(other.size()) {
    for (std::size_t member = 0; member < other.size(); ++member) {
        columns_.push_back(aligner_.anchorSecond(other[member].residues));
    }
}

const GenePair::Row& GenePair::rowOf(std::size_t member) {
    if (rows_[member].scores.empty()) {
        Row row{aligner_.anchorFirst(query_[member].residues), {}, {}};
        for (const GeneAligner::Anchored& column : columns_) {
            row.scores.push_back(aligner_.score(row.anchored, column));
        }
        row.nearest = nearestOf(other_.size(),
                                [&](std::size_t other) { return other_.selfScoreOf(other) - 2 * row.scores[other]; });
        rows_[member] = std::move(row);
    }
    return rows_[member];
}

const std::vector<std::size_t>& GenePair::nearestTo(std::size_t otherMember) {
    std::vector<std::size_t>& nearest = nearestByColumn_[otherMember];
    if (nearest.empty()) {
        nearest = nearestOf(query_.size(), [&](std::size_t member) {
            return query_.selfScoreOf(member) - 2 * scoresOf(member)[otherMember];
        });
    }
    return nearest;
}

std::int32_t GenePair::agreement(MemberPair query, MemberPair candidate) {
    const std::vector<std::int32_t>& a = scoresOf(query.a);
    const std::vector<std::int32_t>& b = scoresOf(query.b);
    return a[candidate.a] + b[candidate.b] - a[candidate.b] - b[candidate.a];
}

double GenePair::rivalry(MemberPair query, MemberPair candidate) {
    // About what one substitution leaves unexplained, so that two near-perfect fits come out alike.
    constexpr std::int32_t noise = 10;
    const std::int32_t candidateDistance = other_.distance(candidate);
    const auto unexplained = [&](MemberPair pair) {
        return noise + std::max(0, query_.distance(pair) + candidateDistance - 2 * agreement(pair, candidate));
    };
    const std::int32_t own = unexplained(query);
    std::int32_t least = own;
    for (const std::size_t a : nearestTo(candidate.a)) {
        for (const std::size_t b : nearestTo(candidate.b)) {
            if (a != b && unexplained({a, b}) < least && !carrySameChange(query_.view({a, b}), query_.view(query))) {
                least = unexplained({a, b});
            }
        }
    }
    return static_cast<double>(own) / least;
}

AlignmentPath GenePair::path(std::size_t member, std::size_t otherMember) {
    return aligner_.path(rowOf(member).anchored, columns_[otherMember]);
}

std::vector<MemberPair> GenePair::bestPairs(MemberPair query, std::span<const std::size_t> leftOut) {
    struct Ranked {
        MemberPair pair;
        double contrast;
        std::int32_t remoteness;
    };
    const Row& a = rowOf(query.a);
    const Row& b = rowOf(query.b);
    const double queryDistance = std::max(1, query_.distance(query));
    const auto usable = [&](std::size_t member) { return std::ranges::find(leftOut, member) == leftOut.end(); };
    std::vector<Ranked> ranked;
    double best = -1;
    for (const std::size_t c : a.nearest) {
        for (const std::size_t d : b.nearest) {
            const std::int32_t shared = agreement(query, {c, d});
            if (c == d || shared < 0 || !usable(c) || !usable(d) || other_.distance({c, d}) == 0) {
                continue;
            }
            const double contrast = shared / std::sqrt(queryDistance * other_.distance({c, d}));
            best = std::max(best, contrast);
            if (contrast >= best - contrastMargin) {
                ranked.push_back({{c, d},
                                  contrast,
                                  other_.selfScoreOf(c) + other_.selfScoreOf(d) - 2 * (a.scores[c] + b.scores[d])});
            }
        }
    }
    std::erase_if(ranked, [&](const Ranked& one) { return one.contrast < best - contrastMargin; });
    std::ranges::stable_sort(ranked, std::greater(), &Ranked::contrast);

    std::vector<Ranked> kept;
    for (const Ranked& next : ranked) {
        const auto twin = std::ranges::find_if(
            kept, [&](const Ranked& one) { return carrySameChange(other_.view(one.pair), other_.view(next.pair)); });
        if (twin != kept.end()) {
            *twin = next.remoteness < twin->remoteness ? next : *twin;
        } else if (kept.size() < mostPairs) {
            kept.push_back(next);
        } else {
            break;
        }
    }
    std::vector<MemberPair> pairs;
    std::ranges::transform(kept, std::back_inserter(pairs), &Ranked::pair);
    return pairs;
}

LinkedEvents GenePair::link(MemberPair query, MemberPair candidate, Matches wanted) {
    LinkedEvents linked = linkEvents(query_.view(query), other_.view(candidate), path(query.a, candidate.a),
                                     path(query.b, candidate.b), aligner_.memo(), wanted);
    // Only a plausible candidate is worth aligning the query gene's other isoforms for.
    if (!linked.links.empty() && std::ranges::all_of(linked.links, &Link::hasBoth)) {
        linked.background.rivalry = rivalry(query, candidate);
    }
    return linked;
}

bool carrySameChange(const PairView& one, const PairView& other) {
    if (one.a.size() + other.b.size() != one.b.size() + other.a.size()) {
        return false;
    }
    std::array<std::int32_t, 26> balance{};
    const auto tally = [&](const PairView& pair, std::int32_t sign) {
        for (const Change& change : pair.differences) {
            std::ranges::for_each(slice(pair.a, change.a), [&](char residue) { balance[residue - 'A'] += sign; });
            std::ranges::for_each(slice(pair.b, change.b), [&](char residue) { balance[residue - 'A'] -= sign; });
        }
    };
    tally(one, 1);
    tally(other, -1);
    if (balance != std::array<std::int32_t, 26>{}) {
        return false;
    }
    // A residue or two can be gained at several places, which only their neighbours tell apart.
    const auto isTiny = [](const PairView& pair) {
        return pair.differences.size() == 1 && pair.differences[0].size() < 3;
    };
    if (!isTiny(one) || !isTiny(other)) {
        return true;
    }
    const auto flanks = [](const PairView& pair) {
        const Interval stretch = pair.differences[0].a;
        return std::pair(slice(pair.a, Interval{stretch.begin - 4, stretch.begin}.clippedTo({0, stretch.begin})),
                         pair.a.substr(stretch.end, 4));
    };
    return flanks(one).first == flanks(other).first || flanks(one).second == flanks(other).second;
}

} // namespace spliceglass::events
