#include "core/genes/candidate_exons.hpp"

#include "core/support/text.hpp"

namespace spliceglass::genes {
namespace {

// Neighbouring symbols are more alike than the chains assume, so their log-odds overstate the evidence. These
// weights were chosen on regions that are not used to report accuracy; docs/methods.md names them.
constexpr float codingWeight = 0.3F;
constexpr float conservationWeight = 0.2F;
constexpr float conservationSignalWeight = 0.7F;
/// Gives back to an exon that follows an intron some of what the weights take.
constexpr float acceptorBonus = 1;
/// Repeats look more like coding DNA than other non-coding DNA does.
constexpr float maskedBaseScore = -0.15F;

constexpr float weakestSite = 0;
constexpr float weakestInternalExon = -3;
constexpr float weakestOuterExon = -6;
constexpr Position shortestExon = 3;
/// An open frame in a satellite can hold thousands of sites. Only the nearest are paired, to stay linear.
constexpr std::ptrdiff_t mostOpeningsTried = 600;
constexpr std::size_t mostExonsPerSite = 12;

struct Site {
    Position boundary;
    float score;
    bool isStart;
};

/// Everything about one strand of a window that exons are scored from.
struct ScoredStrand {
    const StrandWindow& window;
    const Isochores& isochores;
    const DnaModel& model;
    Codes codes = encodeDna(window.letters());
    Words words = wordsOf(codes);
    CodingSums coding{words, [this](Position at) -> const MarkovModel& { return modelAt(at); }};
    std::vector<std::int32_t> maskedBefore = countMasked(window.letters());

    [[nodiscard]] const MarkovModel& modelAt(Position at) const {
        return model.byIsochore[isochores.at(window.positionOnTarget(at))];
    }
    [[nodiscard]] float scoreOf(Signal signal, Position boundary) const {
        return modelAt(boundary).signalScore(signal, words, boundary);
    }

    [[nodiscard]] bool spells(Position at, std::string_view bases) const {
        return std::ranges::equal(bases, std::span(codes).subspan(at, bases.size()), {}, baseCode);
    }

    static std::vector<std::int32_t> countMasked(std::string_view letters) {
        std::vector<std::int32_t> counts(letters.size() + 1);
        for (std::size_t at = 0; at < letters.size(); ++at) {
            counts[at + 1] = counts[at] + (isLower(letters[at]) ? 1 : 0);
        }
        return counts;
    }
};

/// Walks along a strand, and pairs each site that can close an exon with those behind it that can open one.
class Scan {
public:
    Scan(const ScoredStrand& strand, const std::array<std::vector<float>, exonKindCount>& lengthScores, Interval owned)
        : strand_(strand), lengthScores_(lengthScores), owned_(owned) {}

    std::vector<ScoredExon> run() {
        const Codes& codes = strand_.codes;
        for (Position at = signalMargin; at + signalMargin <= std::ssize(codes); ++at) {
            // A lone ambiguous base may lie in an exon; a run of them is a hole in the assembly.
            if (codes[at - 1] == base::unknown && codes[at - 2] == base::unknown) {
                openings_.clear();
            }
            if (isStopCodon(codes[at - 3], codes[at - 2], codes[at - 1])) {
                close(at, strand_.scoreOf(Signal::stop, at), true);
                frameOpenFrom_[at % 3] = at - 2;
            }
            if (strand_.spells(at, "GT") || strand_.spells(at, "GC")) {
                if (const float score = strand_.scoreOf(Signal::donor, at); score >= weakestSite) {
                    close(at, score, false);
                }
            }
            if (strand_.spells(at - 2, "AG")) {
                open(at, Signal::acceptor);
            }
            if (strand_.spells(at, "ATG")) {
                open(at, Signal::start);
            }
        }
        return std::move(found_);
    }

private:
    void open(Position at, Signal signal) {
        if (const float score = strand_.scoreOf(signal, at); score >= weakestSite) {
            openings_.push_back({at, score, signal == Signal::start});
        }
    }

    void close(Position end, float closingScore, bool isStop) {
        for (Position frame = 0; frame < 3; ++frame) {
            if (isStop && frame != end % 3) {
                continue;
            }
            const Position earliest = std::max(frameOpenFrom_[frame], end - longestExon);
            rivals_.clear();
            const auto oldest = openings_.rbegin() + std::min(std::ssize(openings_), mostOpeningsTried);
            for (auto site = openings_.rbegin(); site != oldest && site->boundary >= earliest; ++site) {
                const auto phase = static_cast<std::uint8_t>((frame + 3 - site->boundary % 3) % 3);
                if (end - site->boundary >= (site->isStart && isStop ? 6 : shortestExon) &&
                    (!site->isStart || phase == 0)) {
                    consider({{site->boundary, end}, strand_.window.strand(), exonKind(site->isStart, isStop), phase},
                             site->score + closingScore);
                }
            }
            keepBestRivals();
        }
    }

    /// The exon's interval is still the window's.
    void consider(const Exon& exon, float signalScores) {
        const Interval place = exon.interval;
        const auto coding = static_cast<float>(strand_.coding.over(bodyOf(exon, place), place.begin + exon.phase));
        const auto masked = static_cast<float>(strand_.maskedBefore[place.end] - strand_.maskedBefore[place.begin]);
        const float score = signalScores + codingWeight * coding + maskedBaseScore * masked +
                            lengthScores_[static_cast<std::size_t>(exon.kind)][place.length()];
        if (score >= (exon.kind == ExonKind::internal ? weakestInternalExon : weakestOuterExon)) {
            rivals_.push_back({{exon}, score + (hasStart(exon.kind) ? 0 : acceptorBonus)});
        }
    }

    void keepBestRivals() {
        if (rivals_.size() > mostExonsPerSite) {
            std::ranges::stable_sort(rivals_, std::greater(), &ScoredExon::score);
            rivals_.resize(mostExonsPerSite);
        }
        for (auto [exon, score] : rivals_) {
            connect(exon, std::span(strand_.codes).subspan(exon.interval.begin, exon.interval.length()));
            exon.interval = strand_.window.toTarget(exon.interval);
            if (owned_.contains(exon.interval.begin)) {
                exon.isochore = strand_.isochores.at(exon.interval.end - 1);
                found_.push_back({exon, score});
            }
        }
    }

    const ScoredStrand& strand_;
    const std::array<std::vector<float>, exonKindCount>& lengthScores_;
    Interval owned_;
    std::vector<Site> openings_;
    /// For each frame, the first position from which an exon holds no whole stop codon.
    std::array<Position, 3> frameOpenFrom_{};
    std::vector<ScoredExon> rivals_;
    std::vector<ScoredExon> found_;
};

} // namespace

ExonFinder::ExonFinder(const DnaModel& model) : model_(model) {
    for (std::size_t kind = 0; kind < exonKindCount; ++kind) {
        lengthScores_[kind] = model.exons.tabulate(static_cast<ExonKind>(kind));
    }
}

std::vector<ScoredExon> ExonFinder::find(const StrandWindow& window, Interval owned, const Isochores& isochores) const {
    const ScoredStrand strand{window, isochores, model_};
    return Scan(strand, lengthScores_, owned).run();
}

std::vector<float> conservationScores(std::span<const ScoredExon> exons, const StrandWindow& window,
                                      const Informant& informant, const ConservationModel& model) {
    const Words words = wordsOf(window.conservation(informant));
    const CodingSums coding(words, [&](Position) -> const MarkovModel& { return model.scores; });
    std::vector<float> scores;
    scores.reserve(exons.size());
    for (const auto& [exon, dnaScore] : exons) {
        const Interval place = window.toWindow(exon.interval);
        const float signals = model.scores.signalScore(exon.opening(), words, place.begin) +
                              model.scores.signalScore(exon.closing(), words, place.end);
        scores.push_back(conservationSignalWeight * signals +
                         conservationWeight *
                             static_cast<float>(coding.over(bodyOf(exon, place), place.begin + exon.phase)));
    }
    return scores;
}

} // namespace spliceglass::genes
