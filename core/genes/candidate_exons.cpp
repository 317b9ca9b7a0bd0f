#include "core/genes/candidate_exons.hpp"

namespace spliceglass::genes {
namespace {

constexpr Position shortestExon = 3;
/// An open frame in a satellite can hold thousands of sites. Only the nearest are paired, to stay linear.
constexpr std::ptrdiff_t mostOpeningsTried = 600;
constexpr std::size_t mostExonsPerSite = 12;

/// Walks along a strand, and pairs each site that can close an exon with those behind it that can open one.
class Scan {
public:
    Scan(const Codes& codes, Strand strand, const ExonJudge& judge) : codes_(codes), strand_(strand), judge_(judge) {}

    /// The exons' intervals are the window's.
    std::vector<ScoredExon> run(Interval stretch) {
        for (Position at = stretch.begin; at <= stretch.end; ++at) {
            // A lone ambiguous base may lie in an exon; a run of them is a hole in the assembly.
            if (codes_[at - 1] == base::unknown && codes_[at - 2] == base::unknown) {
                openings_.clear();
            }
            if (allows(Signal::stop, codes_, at)) {
                close(at, Signal::stop);
                frameOpenFrom_[at % 3] = at - 2;
            }
            if (allows(Signal::donor, codes_, at)) {
                close(at, Signal::donor);
            }
            if (allows(Signal::acceptor, codes_, at)) {
                open(at, Signal::acceptor);
            }
            if (allows(Signal::start, codes_, at)) {
                open(at, Signal::start);
            }
        }
        return std::move(found_);
    }

private:
    struct Site {
        Position boundary;
        float score;
        bool isStart;
    };

    void open(Position at, Signal signal) {
        if (const std::optional<float> score = judge_.site(signal, at)) {
            openings_.push_back({at, *score, signal == Signal::start});
        }
    }

    void close(Position end, Signal signal) {
        const std::optional<float> closing = judge_.site(signal, end);
        const bool isStop = signal == Signal::stop;
        for (Position frame = 0; closing && frame < 3; ++frame) {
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
                    consider({{site->boundary, end}, strand_, exonKind(site->isStart, isStop), phase},
                             {site->score, *closing});
                }
            }
            keepBestRivals();
        }
    }

    void consider(const Exon& exon, DnaScore sites) {
        if (const std::optional<DnaScore> score = judge_.exon(exon, sites)) {
            rivals_.push_back({{exon}, *score});
        }
    }

    void keepBestRivals() {
        if (rivals_.size() > mostExonsPerSite) {
            std::ranges::stable_sort(rivals_, std::greater(), [](const ScoredExon& one) { return one.score.total(); });
            rivals_.resize(mostExonsPerSite);
        }
        found_.insert(found_.end(), rivals_.begin(), rivals_.end());
    }

    const Codes& codes_;
    Strand strand_;
    const ExonJudge& judge_;
    std::vector<Site> openings_;
    /// For each frame, the first position from which an exon holds no whole stop codon.
    std::array<Position, 3> frameOpenFrom_{};
    std::vector<ScoredExon> rivals_;
    std::vector<ScoredExon> found_;
};

} // namespace

std::vector<ScoredExon> findExons(const StrandWindow& window, const Codes& codes, Interval stretch, Interval owned,
                                  const Isochores& isochores, const ExonJudge& judge) {
    std::vector<ScoredExon> found = Scan(codes, window.strand(), judge).run(stretch);
    std::erase_if(found,
                  [&](const ScoredExon& one) { return !owned.contains(window.toTarget(one.exon.interval).begin); });
    for (auto& [exon, score] : found) {
        connect(exon, std::span(codes).subspan(exon.interval.begin, exon.interval.length()));
        exon.interval = window.toTarget(exon.interval);
        exon.isochore = isochores.at(exon.interval.end - 1);
    }
    return found;
}

Position endOfOpenFrames(const DnaSource& target, Locus window) {
    const Interval beyond =
        Interval{0, longestExon}.shifted(window.interval.end).clippedTo(target.whole(window.sequence).interval);
    const Codes codes = encodeDna(target.fetch({window.sequence, beyond}));
    constexpr std::uint32_t allFrames = 0b111'111;
    std::uint32_t closed = 0;
    Position at = 0;
    const auto opposite = [&](Position offset) { return static_cast<std::uint8_t>(base::t - codes[at + offset]); };
    for (; closed != allFrames && at + 3 <= std::ssize(codes); ++at) {
        closed |= isStopCodon(codes[at], codes[at + 1], codes[at + 2]) ? 1U << at % 3 : 0;
        closed |= isStopCodon(opposite(2), opposite(1), opposite(0)) ? 8U << at % 3 : 0;
        closed |= codes[at] == base::unknown && codes[at + 1] == base::unknown ? allFrames : 0;
    }
    return std::min(beyond.end, beyond.begin + at + 3);
}

} // namespace spliceglass::genes
