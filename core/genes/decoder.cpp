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

    void include(double other, std::uint32_t otherExon) {
        if (other > score) {
            *this = {other, otherExon};
        }
    }
};

/// The logarithm of a sum over paths.
struct Sum {
    double score = impossible;
    static constexpr std::uint32_t exon = noExon;

    void include(double other, std::uint32_t /*exon*/ = noExon) {
        constexpr double negligible = 20;
        const double distance = std::abs(score - other);
        score = std::max(score, other) + (distance < negligible ? std::log1p(std::exp(-distance)) : 0);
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

/// In place of the chance to end at one very base, that of not having ended yet.
double rightEdgeScore(const GapModel& gaps, GapState state, std::size_t component) {
    return (state == intergenic ? 0 : gaps.cutGene) - std::log(-lengthsOf(gaps, state).perBase[component]);
}

} // namespace

Decoder::Decoder(const Lattice& lattice, const GapModel& gaps)
    : lattice_(lattice), gaps_(gaps), byEnd_(lattice.exons.size()) {
    std::iota(byEnd_.begin(), byEnd_.end(), 0);
    std::ranges::stable_sort(byEnd_, {}, [&](std::uint32_t index) { return lattice.exons[index].interval.end; });
}

template <typename Value>
Value Decoder::sweepRight(std::span<const float> scores, std::vector<Value>& before, const Job& job) const {
    const std::vector<CandidateExon>& exons = lattice_.exons;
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
    for (std::size_t index = 0; index < exons.size(); ++index) {
        if (index % exonsBetweenChecks == 0) {
            job.throwIfCancelled();
        }
        openGapsUpTo(exons[index].interval.begin - gaps_.shortest);
        forEachGap(exons[index].toTheLeft, [&](GapState state, std::size_t component) {
            open.closeInto(before[index], state, component, exons[index].interval.begin, 0);
        });
    }
    openGapsUpTo(lattice_.span.end);
    Value total;
    forEachGap(allStates, [&](GapState state, std::size_t component) {
        open.closeInto(total, state, component, lattice_.span.end, rightEdgeScore(gaps_, state, component));
    });
    return total;
}

ExonPath Decoder::bestPath(std::span<const float> scores, const Job& job) const {
    std::vector<Best> before;
    ExonPath path;
    for (std::uint32_t exon = sweepRight(scores, before, job).exon; exon != noExon; exon = before[exon].exon) {
        path.push_back(exon);
    }
    std::ranges::reverse(path);
    return path;
}

PathSums Decoder::sums(std::span<const float> scores, const Job& job) const {
    const std::vector<CandidateExon>& exons = lattice_.exons;
    std::vector<Sum> before;
    PathSums sums{sweepRight(scores, before, job).score, std::vector<double>(exons.size()),
                  std::vector<double>(exons.size())};
    std::ranges::transform(before, sums.before.begin(), &Sum::score);

    OpenGaps<Sum> open(gaps_, -1);
    forEachGap(allStates, [&](GapState state, std::size_t component) {
        open.open(state, component, lattice_.span.end, rightEdgeScore(gaps_, state, component), noExon);
    });
    std::size_t begun = exons.size();
    for (std::size_t rank = exons.size(); rank-- > 0;) {
        if (rank % exonsBetweenChecks == 0) {
            job.throwIfCancelled();
        }
        const CandidateExon& exon = exons[byEnd_[rank]];
        for (; begun > 0 && exons[begun - 1].interval.begin >= exon.interval.end + gaps_.shortest; --begun) {
            forEachGap(exons[begun - 1].toTheLeft, [&](GapState state, std::size_t component) {
                open.open(state, component, exons[begun - 1].interval.begin, scores[begun - 1] + sums.after[begun - 1],
                          noExon);
            });
        }
        Sum after;
        forEachGap(1U << exon.toTheRight, [&](GapState state, std::size_t component) {
            open.closeInto(after, state, component, exon.interval.end, openingAfter(gaps_, exon, component));
        });
        sums.after[byEnd_[rank]] = after.score;
    }
    return sums;
}

double Decoder::probabilityOf(const ExonPath& gene, std::span<const float> scores, const PathSums& sums) const {
    const auto across = [&](GapState state, std::size_t component, Position length) {
        return lengthsOf(gaps_, state).perBase[component] * static_cast<double>(length);
    };
    // A gene that an end of the sequence cuts must have no further exon on that side.
    const CandidateExon& first = lattice_.exons[gene.front()];
    Sum start;
    if (first.mayFollow(intergenic)) {
        start.include(sums.before[gene.front()]);
    } else {
        forEachGap(first.toTheLeft, [&](GapState state, std::size_t component) {
            start.include(leftEdgeScore(gaps_, state, component) +
                          across(state, component, first.interval.begin - lattice_.span.begin));
        });
    }
    double logChance = start.score - sums.total;
    for (std::size_t step = 0; step < gene.size(); ++step) {
        const CandidateExon& exon = lattice_.exons[gene[step]];
        const bool isLast = step + 1 == gene.size();
        const Position length =
            (isLast ? lattice_.span.end : lattice_.exons[gene[step + 1]].interval.begin) - exon.interval.end;
        Sum gap;
        forEachGap(1U << exon.toTheRight, [&](GapState state, std::size_t component) {
            gap.include(openingAfter(gaps_, exon, component) + across(state, component, length) +
                        (isLast ? rightEdgeScore(gaps_, state, component) : 0));
        });
        logChance += scores[gene[step]] + (exon.toTheRight == intergenic ? sums.after[gene[step]] : gap.score);
    }
    return std::min(1.0, std::exp(logChance));
}

} // namespace spliceglass::genes
