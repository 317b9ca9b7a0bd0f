// Finds the exons that the DNA of one strand allows, has them scored, and drops the hopeless.
#pragma once

#include "core/genes/lattice.hpp"
#include "core/genes/strand_window.hpp"

namespace spliceglass::genes {

struct ScoredExon {
    CandidateExon exon;
    DnaScore score;
};

/// Scores in the positions of one window, and gives nothing for the hopeless.
class ExonJudge {
public:
    ExonJudge() = default;
    ExonJudge(const ExonJudge&) = delete;
    ExonJudge& operator=(const ExonJudge&) = delete;
    virtual ~ExonJudge() = default;

    [[nodiscard]] virtual std::optional<float> site(Signal signal, Position boundary) const = 0;
    /// `score` comes with the exon's two sites.
    [[nodiscard]] virtual std::optional<DnaScore> exon(const Exon& exon, DnaScore score) const = 0;
};

/// The exons in `stretch` of `window`, whose bases are `codes`, that begin in `owned` on the target.
[[nodiscard]] std::vector<ScoredExon> findExons(const StrandWindow& window, const Codes& codes, Interval stretch,
                                                Interval owned, const Isochores& isochores, const ExonJudge& judge);

/// Where the last exon that begins before the end of `window` must end: at the stops that close all six frames.
[[nodiscard]] Position endOfOpenFrames(const DnaSource& target, Locus window);

} // namespace spliceglass::genes
