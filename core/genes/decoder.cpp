#include "core/genes/decoder.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace spliceglass::genes {
namespace {

constexpr double impossible = -std::numeric_limits<double>::infinity();
constexpr std::uint32_t noExon = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t components = GapLengths::componentCount;
constexpr std::size_t exonsBetweenChecks = 1 << 14;

/// The best of several paths, and its last exon.
struct Best {
    double score = impossible;
    std::uint32_t exon = noExon;

    /// What a second way through a gap must add to its score, for the gap to gain `bonus`.
    static double onTop(double bonus) { return bonus; }

    void include(double other, std::uint32_t otherExon) {
        if (other > score) {
            *this = {other, otherExon};
        }
    }
};

/// log(1 + exp(-x)) to within 1e-8, from the nearest point of a table and its two derivatives. The library's two
/// calls would take half of the time of decoding.
class Softplus {
public:
    static constexpr std::size_t negligible = 20;

    Softplus() noexcept {
        for (std::size_t step = 0; step < table_.size(); ++step) {
            const double x = (static_cast<double>(step) + 0.5) / stepsPerUnit;
            const double share = 1 / (1 + std::exp(x));
            table_[step] = {std::log1p(std::exp(-x)), -share / stepsPerUnit,
                            share * (1 - share) / 2 / stepsPerUnit / stepsPerUnit};
        }
    }

    double operator()(double x) const {
        const double steps = x * stepsPerUnit;
        const auto step = static_cast<std::int32_t>(steps);
        const double rest = steps - step - 0.5;
        const auto& [value, slope, bend] = table_[step];
        return value + rest * (slope + rest * bend);
    }

private:
    static constexpr std::size_t stepsPerUnit = 64;

    std::array<std::array<double, 3>, negligible * stepsPerUnit> table_{};
};
const Softplus softplus;

/// The logarithm of a sum over paths.
struct Sum {
    double score = impossible;
    static constexpr std::uint32_t exon = noExon;

    static double onTop(double bonus) { return std::log(std::expm1(bonus)); }

    void include(double other, std::uint32_t /*exon*/ = noExon) {

        const double distance = std::abs(score - other);
        score = std::max(score, other) + (distance < Softplus::negligible ? softplus(distance) : 0);
    }
};

const GapLengths& lengthsOf(const GapModel& gaps, GapState state) {
    return state == intergenic ? gaps.intergenic : gaps.introns;
}

/// A gap that an end of the sequence cuts may have been open for any time, which favours the long components.
double leftEdgeScore(const GapModel& gaps, GapState state, std::size_t component) {
    constexpr double stepBetweenComponents = -2;
    return (state == intergenic ? 0 : gaps.cutGene) +
           stepBetweenComponents * static_cast<double>(components - 1 - component);
}

/// All gaps that are open as a sweep passes, by state and component. A gap's score is linear in its length, so
/// each value is kept as it would stand at position 0, and never needs to be brought up to date.
template <typename Value>
class OpenGaps {
public:
    /// `direction` is 1 for a sweep to the right and -1 for one to the left.
    OpenGaps(const GapModel& gaps, Position direction) : gaps_(gaps), direction_(direction) {}

    void open(GapState state, std::size_t component, Position at, double score, std::uint32_t exon) {
        values_[state][component].include(score - drift(state, component, at), exon);
    }

    void closeInto(Value& result, GapState state, std::size_t component, Position at, double extra) const {
        const Value& value = values_[state][component];
        result.include(value.score + drift(state, component, at) + extra, value.exon);
    }

private:
    [[nodiscard]] double drift(GapState state, std::size_t component, Position at) const {
        return lengthsOf(gaps_, state).perBase[component] * static_cast<double>(direction_ * at);
    }

    const GapModel& gaps_;
    Position direction_;
    std::array<std::array<Value, components>, gapStateCount> values_{};
};

/// Calls `visit(state, component)` for the states whose bits are set.
template <typename Visit>
void forEachGap(std::uint32_t states, const Visit& visit) {
    for (; states != 0; states &= states - 1) {
        for (std::size_t component = 0; component < components; ++component) {
            visit(static_cast<GapState>(std::countr_zero(states)), component);
        }
    }
}

constexpr std::uint32_t allStates = (1U << gapStateCount) - 1;

double openingAfter(const GapModel& gaps, const CandidateExon& exon, std::size_t component) {
    return lengthsOf(gaps, exon.toTheRight).opening[exon.isochore][component];
}

double across(const GapModel& gaps, GapState state, std::size_t component, Position length) {
    return lengthsOf(gaps, state).perBase[component] * static_cast<double>(length);
}

} // namespace

Decoder::Decoder(const Lattice& lattice, const GapModel& gaps, PathScores scores, const Job& job)
    : lattice_(lattice), gaps_(gaps), scores_(std::move(scores)), byEnd_(lattice.exons.size()) {
    std::iota(byEnd_.begin(), byEnd_.end(), 0);
    std::ranges::stable_sort(byEnd_, {}, [&](std::uint32_t index) { return lattice.exons[index].interval.end; });
    findLinks();
    std::vector<Sum> before;
    sums_.total = sweepRight(before, job).score;
    sums_.before.resize(before.size());
    std::ranges::transform(before, sums_.before.begin(), &Sum::score);
    sweepLeft(job);
}

bool Decoder::canJoin(std::uint32_t exon, std::uint32_t next) const {
    const CandidateExon& left = lattice_.exons[exon];
    return left.toTheRight != intergenic && lattice_.exons[next].mayFollow(left.toTheRight) &&
           lattice_.exons[next].interval.begin - left.interval.end >= gaps_.shortest;
}

void Decoder::findLinks() {
    const std::vector<CandidateExon>& exons = lattice_.exons;
    for (const auto& [intron, bonus] : scores_.introns) {
        const auto following = std::ranges::equal_range(exons, intron.end, {},
                                                        [](const CandidateExon& exon) { return exon.interval.begin; });
        for (const std::uint32_t from : std::ranges::equal_range(
                 byEnd_, intron.begin, {}, [&](std::uint32_t index) { return exons[index].interval.end; })) {
            for (const CandidateExon& next : following) {
                if (const auto to = static_cast<std::uint32_t>(&next - exons.data()); canJoin(from, to)) {
                    linksByTo_.push_back({from, to, bonus});
                }
            }
        }
    }
    linksByFrom_ = linksByTo_;
    std::ranges::stable_sort(linksByTo_, {}, &Link::to);
    std::ranges::stable_sort(linksByFrom_, {}, &Link::from);
}

/// In place of the chance to end at one very base, that of not having ended yet.
double Decoder::rightEdgeScore(GapState state, std::size_t component) const {
    const double cut = gaps_.cutGene + scores_.cutOnRight[static_cast<std::size_t>(strandOf(state))];
    return (state == intergenic ? 0 : cut) - std::log(-lengthsOf(gaps_, state).perBase[component]);
}

template <typename Value>
double Decoder::intronScore(std::uint32_t exon, std::uint32_t next) const {
    const CandidateExon& left = lattice_.exons[exon];
    Value score;
    forEachGap(1U << left.toTheRight, [&](GapState state, std::size_t component) {
        score.include(openingAfter(gaps_, left, component) +
                          across(gaps_, state, component, lattice_.exons[next].interval.begin - left.interval.end),
                      noExon);
    });
    return score.score;
}

template <typename Value>
Value Decoder::sweepRight(std::vector<Value>& before, const Job& job) const {
    const std::vector<CandidateExon>& exons = lattice_.exons;
    const std::vector<double>& scores = scores_.exons;
    OpenGaps<Value> open(gaps_, 1);
    forEachGap(allStates, [&](GapState state, std::size_t component) {
        open.open(state, component, lattice_.span.begin, leftEdgeScore(gaps_, state, component), noExon);
    });
    auto ended = byEnd_.begin();
    const auto openGapsUpTo = [&](Position limit) {
        for (; ended != byEnd_.end() && exons[*ended].interval.end <= limit; ++ended) {
            const CandidateExon& exon = exons[*ended];
            forEachGap(1U << exon.toTheRight, [&](GapState state, std::size_t component) {
                open.open(state, component, exon.interval.end,
                          before[*ended].score + scores[*ended] + openingAfter(gaps_, exon, component), *ended);
            });
        }
    };

    before.assign(exons.size(), {});
    auto link = linksByTo_.begin();
    for (std::size_t index = 0; index < exons.size(); ++index) {
        if (index % exonsBetweenChecks == 0) {
            job.throwIfCancelled();
        }
        openGapsUpTo(exons[index].interval.begin - gaps_.shortest);
        forEachGap(exons[index].toTheLeft, [&](GapState state, std::size_t component) {
            open.closeInto(before[index], state, component, exons[index].interval.begin, 0);
        });
        for (; link != linksByTo_.end() && link->to == index; ++link) {
            before[index].include(before[link->from].score + scores[link->from] +
                                      intronScore<Value>(link->from, link->to) + Value::onTop(link->bonus),
                                  link->from);
        }
    }
    openGapsUpTo(lattice_.span.end);
    Value total;
    forEachGap(allStates, [&](GapState state, std::size_t component) {
        open.closeInto(total, state, component, lattice_.span.end, rightEdgeScore(state, component));
    });
    return total;
}

void Decoder::sweepLeft(const Job& job) {
    const std::vector<CandidateExon>& exons = lattice_.exons;
    const auto fromExon = [&](std::size_t index) { return scores_.exons[index] + sums_.after[index]; };
    OpenGaps<Sum> open(gaps_, -1);
    forEachGap(allStates, [&](GapState state, std::size_t component) {
        open.open(state, component, lattice_.span.end, rightEdgeScore(state, component), noExon);
    });
    sums_.after.resize(exons.size());
    std::size_t begun = exons.size();
    for (std::size_t rank = exons.size(); rank-- > 0;) {
        if (rank % exonsBetweenChecks == 0) {
            job.throwIfCancelled();
        }
        const CandidateExon& exon = exons[byEnd_[rank]];
        for (; begun > 0 && exons[begun - 1].interval.begin >= exon.interval.end + gaps_.shortest; --begun) {
            forEachGap(exons[begun - 1].toTheLeft, [&](GapState state, std::size_t component) {
                open.open(state, component, exons[begun - 1].interval.begin, fromExon(begun - 1), noExon);
            });
        }
        Sum after;
        forEachGap(1U << exon.toTheRight, [&](GapState state, std::size_t component) {
            open.closeInto(after, state, component, exon.interval.end, openingAfter(gaps_, exon, component));
        });
        for (const Link& link : std::ranges::equal_range(linksByFrom_, byEnd_[rank], {}, &Link::from)) {
            after.include(intronScore<Sum>(link.from, link.to) + Sum::onTop(link.bonus) + fromExon(link.to));
        }
        sums_.after[byEnd_[rank]] = after.score;
    }
}

ExonPath Decoder::bestPath(const Job& job) const {
    std::vector<Best> before;
    ExonPath path;
    for (std::uint32_t exon = sweepRight(before, job).exon; exon != noExon; exon = before[exon].exon) {
        path.push_back(exon);
    }
    std::ranges::reverse(path);
    return path;
}

double Decoder::logChanceToBegin(std::uint32_t exon) const {
    const CandidateExon& first = lattice_.exons[exon];
    if (first.mayFollow(intergenic)) {
        return logChanceOf(exon);
    }
    // A gene that the left end cuts has no further exon on that side.
    Sum cut;
    forEachGap(first.toTheLeft, [&](GapState state, std::size_t component) {
        cut.include(leftEdgeScore(gaps_, state, component) +
                    across(gaps_, state, component, first.interval.begin - lattice_.span.begin));
    });
    return logChanceOf(exon) + cut.score - sums_.before[exon];
}

double Decoder::logChanceToGoOn(std::uint32_t exon, std::uint32_t next) const {
    const auto links = std::ranges::equal_range(linksByFrom_, exon, {}, &Link::from);
    const auto link = std::ranges::find(links, next, &Link::to);
    return intronScore<Sum>(exon, next) + (link == links.end() ? 0 : link->bonus) + scores_.exons[next] +
           sums_.after[next] - sums_.after[exon];
}

double Decoder::logChanceToEnd(std::uint32_t exon) const {
    const CandidateExon& last = lattice_.exons[exon];
    if (last.toTheRight == intergenic) {
        return 0;
    }
    Sum cut;
    forEachGap(1U << last.toTheRight, [&](GapState state, std::size_t component) {
        cut.include(openingAfter(gaps_, last, component) +
                    across(gaps_, state, component, lattice_.span.end - last.interval.end) +
                    rightEdgeScore(state, component));
    });
    return cut.score - sums_.after[exon];
}

double Decoder::logChanceOf(const ExonPath& gene) const {
    double logChance = logChanceToBegin(gene.front()) + logChanceToEnd(gene.back());
    for (std::size_t step = 1; step < gene.size(); ++step) {
        logChance += logChanceToGoOn(gene[step - 1], gene[step]);
    }
    return std::min(0.0, logChance);
}

} // namespace spliceglass::genes
