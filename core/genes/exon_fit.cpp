#include "core/genes/exon_fit.hpp"

#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace spliceglass::genes {
namespace {

/// A start or stop may move this far, and the exon still be the same.
constexpr Position furthestMove = 180;

Position diagonalOf(const IntervalPair& run) {
    return run.second.begin - run.first.begin;
}

bool isMatch(char one, char other) {
    return one == other && one != 'N';
}

Position matchesOf(std::string_view one, std::string_view other) {
    return std::transform_reduce(one.begin(), one.end(), other.begin(), std::int32_t{0}, std::plus(),
                                 [](char left, char right) { return isMatch(left, right) ? 1 : 0; });
}

/// Bases that are addressed by their positions.
struct Stretch {
    Interval span;
    std::string letters;
    Codes codes = encodeDna(letters);

    [[nodiscard]] std::string_view at(Interval part) const { return slice(letters, part.shifted(-span.begin)); }
    [[nodiscard]] bool has(Signal signal, Position boundary) const {
        return allows(signal, codes, boundary - span.begin);
    }
};

/// A way to place one boundary.
struct Option {
    Position diagonal = 0;
    bool hasSite = true;
    bool isSure = true; ///< The alignment or the bases show that this is where the boundary went.
    Position worth = 0;
};

class Fit {
public:
    Fit(const ExonDemands& exon, std::vector<IntervalPair> runs, const BaseReader& target, const BaseReader& informant)
        : exon_(exon), runs_(std::move(runs)),
          own_{exon.interval.widened(2 * exonFitReach), target(exon.interval.widened(2 * exonFitReach))} {
        const auto [lowest, highest] = std::ranges::minmax(runs_, {}, diagonalOf);
        const Interval read = exon.interval.shifted(diagonalOf(lowest))
                                  .joinedWith(exon.interval.shifted(diagonalOf(highest)))
                                  .widened(furthestMove + 3 * exonFitReach);
        other_ = {read, informant(read)};
    }

    [[nodiscard]] ProjectedExon best() const {
        std::optional<std::tuple<Fate, Position>> bestRank;
        ProjectedExon best;
        const std::vector<Option> closings = optionsFor(false);
        for (const Option& opening : optionsFor(true)) {
            for (const Option& closing : closings) {
                const ProjectedExon projected = judge(opening, closing);
                // What is sure counts before what is hoped for, or a destroyed site would always find a stand-in.
                const Position worth = opening.worth + closing.worth - (opening.diagonal == closing.diagonal ? 0 : 3) -
                                       (projected.fate == Fate::intact ? 0 : 12);
                if (const std::tuple rank(projected.place.empty() ? Fate::unaligned : Fate::intact, -worth);
                    !bestRank || rank < *bestRank) {
                    bestRank = rank;
                    best = projected;
                }
            }
        }
        return best.fate == Fate::unaligned ? ProjectedExon() : best;
    }

private:
    [[nodiscard]] Option optionAt(bool opens, Position diagonal, Position penalty) const {
        constexpr Position outer = 8;
        const Position inner = std::min<Position>(24, exon_.interval.length());
        const Position boundary = opens ? exon_.interval.begin : exon_.interval.end;
        const Signal signal = opens ? exon_.opening() : exon_.closing();
        const Interval inside = opens ? Interval{boundary, boundary + inner} : Interval{boundary - inner, boundary};
        const Interval around = inside.joinedWith(Interval{boundary, boundary}.widened(outer).clippedTo(
            opens ? Interval{boundary - outer, boundary} : Interval{boundary, boundary + outer}));
        const Position matches = matchesOf(own_.at(around), other_.at(around.shifted(diagonal)));
        const Interval core = coreOf(signal).shifted(boundary);
        const bool asked = (opens ? exon_.leftSite : exon_.rightSite) && own_.has(signal, boundary);
        const bool covered = std::ranges::any_of(runs_, [&](const IntervalPair& run) {
            return diagonalOf(run) == diagonal && run.first.widened(6).contains(boundary) && run.first.overlaps(inside);
        });
        const bool known = other_.at(core.shifted(diagonal)).find('N') == std::string_view::npos;
        return {diagonal, !asked || other_.has(signal, boundary + diagonal),
                known && (covered || 10 * matches >= 6 * around.length()), 2 * matches - around.length() - penalty};
    }

    [[nodiscard]] std::vector<Option> optionsFor(bool opens) const {
        const Position boundary = opens ? exon_.interval.begin : exon_.interval.end;
        const Interval near = Interval{boundary, boundary}.widened(10);
        if (const auto through =
                std::ranges::find_if(runs_, [&](const IntervalPair& run) { return run.first.contains(near); });
            through != runs_.end()) {
            if (const Option only = optionAt(opens, diagonalOf(*through), 0); only.hasSite || only.worth >= 12) {
                return {only};
            }
        }
        const auto distanceOf = [&](const IntervalPair& run) {
            return std::max({run.first.begin - boundary, boundary - run.first.end, Position{0}});
        };
        const IntervalPair& nearest = *std::ranges::min_element(runs_, {}, distanceOf);
        std::map<Position, Position> penalties;
        for (const IntervalPair& run : runs_) {
            if (distanceOf(run) <= distanceOf(nearest) + exonFitReach || &run == &runs_.front() ||
                &run == &runs_.back()) {
                penalties.emplace(diagonalOf(run), 0);
            }
        }
        // Beyond the alignment's end there may be a gap that it never reached.
        for (Position shift = -exonFitReach; distanceOf(nearest) > 6 && shift <= exonFitReach; shift += 3) {
            penalties.emplace(diagonalOf(nearest) + shift, 4 + std::abs(shift) / 6);
        }
        std::vector<Option> options;
        std::ranges::transform(penalties, std::back_inserter(options),
                               [&](const auto& entry) { return optionAt(opens, entry.first, entry.second); });
        return options;
    }

    /// The nearest start codon of the frame that ends at `end` as the target's does.
    [[nodiscard]] std::optional<Position> startNear(Position wanted, Position end) const {
        wanted += ((end - wanted - exon_.interval.length()) % 3 + 3) % 3;
        for (Position distance = 0; distance <= furthestMove - 3; distance += 3) {
            for (const Position start : {wanted - distance, wanted + distance}) {
                if (start + 3 <= end && other_.has(Signal::start, start) && !firstStop(start, end)) {
                    return start;
                }
            }
        }
        return std::nullopt;
    }

    /// The end of the first stop codon.
    [[nodiscard]] std::optional<Position> firstStop(Position codonStart, Position end) const {
        for (Position at = codonStart + 3; at <= end; at += 3) {
            if (other_.has(Signal::stop, at)) {
                return at;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] static ProjectedExon damaged(Damage damage, Interval where, bool isSure, Interval place) {
        return {isSure ? Fate::broken : Fate::unaligned, damage, where, place};
    }

    /// Moves the start and the stop to where the informant has them.
    [[nodiscard]] std::optional<ProjectedExon> settleEnds(Interval& place, const Option& opening,
                                                          const Option& closing) const {
        const Interval own = exon_.interval;
        if (hasStart(exon_.kind) && exon_.leftSite && own_.has(Signal::start, own.begin) &&
            !(hasStop(exon_.kind) && opening.hasSite)) {
            const std::optional<Position> start = startNear(place.begin, place.end - (hasStop(exon_.kind) ? 3 : 0));
            if (!start) {
                return damaged(opening.hasSite ? Damage::frameshift : Damage::start, {own.begin, own.begin + 3},
                               opening.isSure, place);
            }
            place.begin = *start;
        }
        if (hasStop(exon_.kind) && exon_.rightSite && own.length() >= 3) {
            const std::optional<Position> stop = firstStop(place.begin + exon_.phase, place.end + furthestMove);
            if (!stop) {
                return damaged(Damage::stop, {own.end - 3, own.end}, closing.isSure, place);
            }
            if (place.end - *stop > furthestMove) {
                return damaged(Damage::earlyStop, codonAt(*stop, place), true, place);
            }
            place.end = *stop;
        }
        return std::nullopt;
    }

    [[nodiscard]] Interval codonAt(Position stop, Interval place) const {
        const auto run = std::ranges::find_if(runs_, [&](const IntervalPair& one) { return one.second.end >= stop; });
        const Position at = stop - (run != runs_.end() ? diagonalOf(*run) : place.end - exon_.interval.end);
        return Interval{at - 3, at}.clippedTo(exon_.interval);
    }

    [[nodiscard]] Interval firstShift() const {
        const auto gap = std::ranges::adjacent_find(runs_, [&](const IntervalPair& left, const IntervalPair& right) {
            return exon_.interval.contains(left.first.end) && (diagonalOf(left) - diagonalOf(right)) % 3 != 0;
        });
        const Position at = gap == runs_.end() ? exon_.interval.middle() : gap->first.end;
        return {at, at + 1};
    }

    [[nodiscard]] ProjectedExon judge(const Option& opening, const Option& closing) const {
        const Interval own = exon_.interval;
        Interval place{own.begin + opening.diagonal, own.end + closing.diagonal};
        // An exon is not the same if it has become an intron's length.
        if (place.empty() || place.length() > 2 * own.length() + 150) {
            return {};
        }
        if (!opening.hasSite && !hasStart(exon_.kind)) {
            return damaged(Damage::acceptor, coreOf(Signal::acceptor).shifted(own.begin), opening.isSure, place);
        }
        if (!closing.hasSite && !hasStop(exon_.kind)) {
            return damaged(Damage::donor, coreOf(Signal::donor).shifted(own.end), closing.isSure, place);
        }
        if (!exon_.frame) {
            return {Fate::intact, {}, {}, place};
        }
        if (const std::optional<ProjectedExon> failed = settleEnds(place, opening, closing)) {
            return *failed;
        }
        const bool isSure = opening.isSure && closing.isSure;
        if (exon_.kind == ExonKind::internal && (place.length() - own.length()) % 3 != 0) {
            return damaged(Damage::frameshift, firstShift(), isSure, place);
        }
        if (const std::optional<Position> stop =
                hasStop(exon_.kind) ? std::nullopt : firstStop(place.begin + exon_.phase, place.end)) {
            return damaged(Damage::earlyStop, codonAt(*stop, place), isSure, place);
        }
        return {Fate::intact, {}, {}, place};
    }

    ExonDemands exon_;
    std::vector<IntervalPair> runs_;
    Stretch own_;
    Stretch other_;
};

/// The matches of `query` at each offset at which it lies within `region`.
std::vector<std::int32_t> matchesAtEachOffset(std::string_view query, std::string region) {
    // Counts of one byte for so many offsets at once stay in vector registers.
    constexpr std::size_t width = 64;
    constexpr std::size_t highestCount = std::numeric_limits<std::uint8_t>::max();
    const std::size_t offsets = region.size() + 1 - query.size();
    std::ranges::replace(region, 'N', ' ');
    region.append(width, ' ');
    std::vector<std::int32_t> matches(offsets + width);
    for (std::size_t first = 0; first < offsets; first += width) {
        for (std::size_t begin = 0; begin < query.size(); begin += highestCount) {
            std::array<std::uint8_t, width> counts{};
            const char* opposite = &region[first + begin];
            for (const char letter : query.substr(begin, highestCount)) {
                for (std::size_t lane = 0; lane < width; ++lane) {
                    counts[lane] = static_cast<std::uint8_t>(counts[lane] + (opposite[lane] == letter ? 1 : 0));
                }
                ++opposite;
            }
            std::ranges::transform(counts, std::span(matches).subspan(first), &matches[first], std::plus());
        }
    }
    matches.resize(offsets);
    return matches;
}

/// The best score of a walk away from an exon.
Position gainOver(auto query, auto region, Position length) {
    Position score = 0;
    Position best = 0;
    for (Position step = 0; step < length; ++step) {
        score += isMatch(*query++, *region++) ? 1 : -1;
        best = std::max(best, score);
    }
    return best;
}

} // namespace

ProjectedExon fitExon(const ExonDemands& exon, std::vector<IntervalPair> runs, const BaseReader& target,
                      const BaseReader& informant) {
    Position covered = 0;
    std::ranges::for_each(runs,
                          [&](const IntervalPair& run) { covered += run.first.clippedTo(exon.interval).length(); });
    if (covered < std::min<Position>(20, (exon.interval.length() + 1) / 2)) {
        return {};
    }
    // Runs far off the exon's own diagonal belong to something else.
    const Position usual = diagonalOf(std::ranges::max(
        runs, {}, [&](const IntervalPair& run) { return run.first.clippedTo(exon.interval).length(); }));
    std::erase_if(runs, [&](const IntervalPair& run) {
        return std::abs(diagonalOf(run) - usual) > exon.interval.length() + 150;
    });
    return Fit(exon, std::move(runs), target, informant).best();
}

std::optional<GaplessMatch> findWithoutGaps(std::string_view query, std::string_view region, Position flank) {
    if (region.size() < query.size()) {
        return std::nullopt;
    }
    const Interval exon = Interval{0, std::ssize(query)}.widened(-flank);
    // At three matches in four, each point is worth this many bits.
    constexpr double bitsEach = 1.58;
    const auto scoreWithMargin = [&](double bits) {
        return static_cast<Position>((std::log2(static_cast<double>(region.size())) + bits) / bitsEach);
    };
    // Chance reaches the first in about one region of a hundred, and the second in one of a million.
    Position toBeat = scoreWithMargin(7);
    const Position highestMarginal = scoreWithMargin(20);
    std::optional<GaplessMatch> best;
    const std::vector<std::int32_t> matches = matchesAtEachOffset(
        slice(query, exon), std::string(slice(region, Interval{0, std::ssize(region)}.widened(-flank))));
    for (Position offset = 0; offset < std::ssize(matches); ++offset) {
        const Position own = 2 * Position{matches[offset]} - exon.length();
        if (own <= 0) {
            continue;
        }
        const Position score = own + gainOver(query.begin() + exon.end, region.begin() + offset + exon.end, flank) +
                               gainOver(std::make_reverse_iterator(query.begin() + flank),
                                        std::make_reverse_iterator(region.begin() + offset + flank), flank);
        if (score > toBeat) {
            toBeat = score;
            best = {offset, score <= highestMarginal};
        }
    }
    return best;
}

} // namespace spliceglass::genes
