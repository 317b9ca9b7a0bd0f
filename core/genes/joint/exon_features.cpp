#include "core/genes/joint/exon_features.hpp"

#include "core/learn/scorer.hpp"

#include <cmath>
#include <ranges>
#include <set>

namespace spliceglass::genes {
namespace {

/// The network runs on tiles that fit the processor's cache.
constexpr Position tileLength = 4096;

/// Log-odds below which a site or an exon is no candidate.
constexpr float weakestSite = -11;
constexpr float weakestExon = -14;
/// Log-odds per base. The network's coding outputs already know the sites, and neighbours say much the same.
constexpr float codingWeight = 0.02F;
/// What the network thinks of a weak site counts for little against reads that are spliced there.
constexpr float weakestSplicedSite = -4;

Position roundedDown(Position position, Position step) {
    return position - (position % step + step) % step;
}

/// The network's outputs for `own`, a stretch of `codes`, in rows that count from the start of `codes`.
Rows outputsOf(const DnaNetwork& network, const Codes& codes, Interval own, Position flank) {
    Rows outputs = Rows::Zero(std::ssize(codes), ConvolutionShape::outputs);
    ConvolutionRun run(network.shape, network.weights);
    SequenceInputs inputs;
    for (Position begin = own.begin; begin < own.end; begin += tileLength) {
        const Interval tile = Interval{begin, begin + tileLength}.clippedTo(own);
        const auto basesOf = [&](Interval part) { return std::span(codes).subspan(part.begin, part.length()); };
        if (std::ranges::min(basesOf(tile)) == base::unknown) {
            continue;
        }
        const std::span<const std::uint8_t> read = basesOf(tile.widened(flank + DnaNetwork::context));
        network.describe({read.begin(), read.end()}, inputs);
        outputs.middleRows(tile.begin, tile.length()) =
            run.forward(inputs, ConvolutionRun::Purpose::predict).middleRows(flank, tile.length());
    }
    return outputs;
}

float squashed(float value) {
    return std::copysign(std::log1p(std::abs(value)), value);
}

class NetworkJudge final : public ExonJudge {
public:
    NetworkJudge(const StrandWindow& window, const Codes& codes, Rows outputs, const DnaNetwork& network,
                 const LengthScores& lengthScores, std::set<Position> spliced)
        : codes_(codes), outputs_(std::move(outputs)), chains_(network.chains), lengthScores_(lengthScores),
          spliced_(std::move(spliced)), words_(wordsOf(codes)),
          coding_(codes.size(), [&](std::size_t at) { return codingAt(static_cast<Position>(at)); }),
          chainSums_(words_, [&](Position) -> const MarkovModel& { return chains_; }),
          maskedBefore_(window.maskedBefore()), intronBefore_(codes.size() + 1), strongBefore_(codes.size() + 1) {
        for (Position at = 0; at < std::ssize(codes); ++at) {
            intronBefore_[at + 1] = intronBefore_[at] + (codes[at] == base::unknown ? 0 : outputs_(at, output::intron));
            strongBefore_[at + 1] = strongBefore_[at] + (codes[at] == base::c || codes[at] == base::g ? 1 : 0);
        }
        for (Position at = DnaNetwork::context; at + DnaNetwork::context < std::ssize(codes); ++at) {
            noteLandmarks(at);
        }
    }

    [[nodiscard]] std::optional<float> site(Signal signal, Position boundary) const override {
        const float score = outputs_(boundary, output::site(signal));
        if ((signal == Signal::acceptor || signal == Signal::donor) && spliced_.contains(boundary)) {
            return std::max(score, weakestSplicedSite);
        }
        return score >= weakestSite ? std::optional(score) : std::nullopt;
    }

    [[nodiscard]] std::optional<DnaScore> exon(const Exon& exon, DnaScore score) const override {
        // The longer an exon, the less each further base adds.
        score.coding = 2 * squashed(codingWeight *
                                    static_cast<float>(coding_.over(exon.interval, exon.interval.begin + exon.phase)));
        return score.total() >= weakestExon ? std::optional(score) : std::nullopt;
    }

    /// Each is in units that make its weight about as large as the others.
    [[nodiscard]] IntronEvidence intronEvidence(Interval stretch) const {
        const auto before = [&](Position at) {
            return std::prev(std::ranges::lower_bound(landmarks_, at, {}, &Landmark::at))->sums;
        };
        IntronEvidence evidence;
        evidence << static_cast<double>(stretch.length()) / 20'000, intronLogOdds(stretch) / 5'000,
            before(stretch.end) - before(stretch.begin);
        return evidence;
    }

    /// `place` is the exon's in the window.
    void describe(const Exon& exon, Interval place, DnaScore score, std::span<float> row) const {
        namespace column = exon_feature;
        const auto length = static_cast<float>(place.length());
        const auto codingMean = [&](Interval stretch) {
            return static_cast<float>(coding_.over(stretch, place.begin + exon.phase)) /
                   static_cast<float>(3 * stretch.length());
        };
        const auto flag = [](bool holds) { return holds ? 1.0F : 0.0F; };
        constexpr Position near = 24;
        constexpr Position far = 200;
        row[column::kind4 + static_cast<std::size_t>(exon.kind)] = 1;
        row[column::opening2 + (hasStart(exon.kind) ? 1 : 0)] = score.opening / 3;
        row[column::closing2 + (hasStop(exon.kind) ? 1 : 0)] = score.closing / 3;
        row[column::openingUsage] = outputs_(place.begin, output::usage(exon.opening())) / 2;
        row[column::closingUsage] = outputs_(place.end, output::usage(exon.closing())) / 2;
        row[column::codingSum] = score.coding / 3;
        row[column::codingTotal] = std::clamp(codingMean(place) * length / 300, -3.0F, 5.0F);
        row[column::weakerSite] = std::min(score.opening, score.closing) / 3;
        row[column::codingMean] = codingMean(place);
        row[column::chainSum] =
            squashed(static_cast<float>(chainSums_.over(bodyOf(exon, place), place.begin + exon.phase)) / 5);
        row[column::logLength] = std::log(length / 120);
        row[column::lengthChance] = (lengthScores_[static_cast<std::size_t>(exon.kind)][place.length()] + 7) / 2;
        row[column::wholeCodons] = flag(exon.kind == ExonKind::internal && place.length() % 3 == 0);
        for (std::uint8_t phase = 1; phase <= 2; ++phase) {
            row[column::phase2 + phase - 1] = flag(exon.phase == phase);
            row[column::endPhase2 + phase - 1] = flag((place.length() - exon.phase) % 3 == phase);
        }
        row[column::codingBefore] = codingMean({place.begin - near, place.begin});
        row[column::codingAfter] = codingMean({place.end, place.end + near});
        row[column::codingFirst] = codingMean(Interval{place.begin, place.begin + near}.clippedTo(place));
        row[column::codingLast] = codingMean(Interval{place.end - near, place.end}.clippedTo(place));
        row[column::intronBefore] = static_cast<float>(intronLogOdds({place.begin - far, place.begin}) / far / 2);
        row[column::intronAfter] = static_cast<float>(intronLogOdds({place.end, place.end + far}) / far / 2);
        const Interval around = place.widened(DnaNetwork::context);
        row[column::gcContent] = 8 * (static_cast<float>(strongBefore_[around.end] - strongBefore_[around.begin]) /
                                          static_cast<float>(around.length()) -
                                      0.45F);
        row[column::openingChains] = chains_.signalScore(exon.opening(), words_, place.begin) / 5 - 1;
        row[column::closingChains] = chains_.signalScore(exon.closing(), words_, place.end) / 5 - 1;
        row[column::minorDonor] = flag(!hasStop(exon.kind) && codes_[place.end + 1] == base::c);
        row[column::isTiny] = std::exp(-length / 20);
        row[column::masked] = static_cast<float>(maskedBefore_[place.end] - maskedBefore_[place.begin]) / length;
    }

private:
    /// Promoters and the ends of genes are seldom inside an intron.
    struct Landmark {
        Position at;
        Eigen::RowVector4d sums; ///< Of this and all before: CpG islands, starts, stops and splice sites.
    };

    void noteLandmarks(Position at) {
        const auto chanceOf = [&](Signal signal) {
            const float logOdds = outputs_(at, output::site(signal));
            return logOdds > -6 && allows(signal, codes_, at) ? logistic(logOdds) : 0;
        };
        constexpr Position reach = 200;
        const auto isCpG = [&](Position first) { return codes_[first] == base::c && codes_[first + 1] == base::g; };
        double island = 0;
        if (isCpG(at) && strongBefore_[at + reach] - strongBefore_[at - reach] > 1.1 * reach) {
            const auto count = std::ranges::count_if(std::views::iota(at - reach, at + reach), isCpG);
            island = std::clamp(static_cast<double>(count - 24) / 12, 0.0, 1.0) / 30;
        }
        const Eigen::RowVector4d own(island, 3 * chanceOf(Signal::start), 3 * chanceOf(Signal::stop),
                                     chanceOf(Signal::acceptor) + chanceOf(Signal::donor));
        if (own.sum() > 0) {
            landmarks_.push_back({at, landmarks_.back().sums + own});
        }
    }

    [[nodiscard]] double intronLogOdds(Interval stretch) const {
        return intronBefore_[stretch.end] - intronBefore_[stretch.begin];
    }

    [[nodiscard]] std::array<float, 3> codingAt(Position at) const {
        // Against not coding, and bounded, so that a long exon outlives a stretch that the network does not know.
        const auto bounded = [&](Eigen::Index place) {
            return std::clamp(outputs_(at, output::coding + place) + 1.5F, -4.0F, 4.0F);
        };
        return {bounded(0), bounded(1), bounded(2)};
    }

    const Codes& codes_;
    Rows outputs_;
    const MarkovModel& chains_;
    const LengthScores& lengthScores_;
    std::set<Position> spliced_;
    Words words_;
    CodingSums coding_;
    CodingSums chainSums_;
    std::vector<std::int32_t> maskedBefore_;
    std::vector<double> intronBefore_;
    std::vector<std::int32_t> strongBefore_;
    std::vector<Landmark> landmarks_{{-1, Eigen::RowVector4d::Zero()}};
};

} // namespace

ScoredLattice findNetworkExons(const DnaSource& target, NetworkWindow place, const DnaNetwork& network,
                               const LengthScores& lengthScores, const Isochores& isochores,
                               const Junctions& junctions) {
    // Pooling makes the outputs depend on where a tile starts, so all start on one grid.
    constexpr Position grid = ConvolutionShape::pooled;
    constexpr Position featureReach = 208;
    const Interval stretch{place.window.interval.begin, place.end};
    const Interval computed =
        Interval{roundedDown(stretch.begin, grid), roundedDown(stretch.end, grid) + grid}.widened(featureReach);
    const Position flank = roundedDown(network.shape.reach(), grid) + grid;
    const StrandWindow window(target, {place.window.sequence, computed.widened(flank + DnaNetwork::context)},
                              place.strand);
    const Codes codes = encodeDna(window.letters());
    std::set<Position> spliced;
    for (const Junction& junction : junctions.at({place.window.sequence, computed})) {
        const Interval intron = window.toWindow(junction.intron.interval);
        spliced.insert({intron.begin, intron.end});
    }
    const NetworkJudge judge(window, codes, outputsOf(network, codes, window.toWindow(computed), flank), network,
                             lengthScores, std::move(spliced));

    const auto intronUpTo = [&](Position at) { return judge.intronEvidence(window.toWindow({stretch.begin, at})); };
    ScoredLattice lattice;
    lattice.intronTotals[static_cast<std::size_t>(place.strand)] = intronUpTo(place.window.interval.end);
    for (const auto& [exon, score] :
         findExons(window, codes, window.toWindow(stretch), place.window.interval, isochores, judge)) {
        lattice.exons.push_back(exon);
        lattice.scores.push_back(score);
        lattice.intronSums.push_back({intronUpTo(exon.interval.begin), intronUpTo(exon.interval.end)});
        lattice.features.resize(lattice.features.size() + exon_feature::count);
        judge.describe(exon, window.toWindow(exon.interval), score,
                       std::span(lattice.features).last(exon_feature::count));
    }
    return lattice;
}

} // namespace spliceglass::genes
