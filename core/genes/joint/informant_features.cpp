#include "core/genes/joint/informant_features.hpp"

#include "core/align/scoring.hpp"
#include "core/genes/joint/exon_features.hpp"

#include <cmath>

namespace spliceglass::genes {
namespace {

float flag(bool holds) {
    return holds ? 1 : 0;
}

/// A share that a few imagined cases pull towards `usual`, and that is 0 there.
float excess(float part, float whole, float usual) {
    constexpr float imagined = 4;
    return 4 * (part - usual * whole) / (whole + imagined);
}

const std::array<std::uint8_t, tripletCount>& residuesOfCodons() {
    static const auto residues = [] {
        std::array<std::uint8_t, tripletCount> codes{};
        constexpr std::string_view letters = "ACGT";
        for (std::size_t codon = 0; codon < tripletCount; ++codon) {
            const char residue =
                translate(std::string{letters[codon / 16], letters[codon / 4 % 4], letters[codon % 4]}).front();
            codes[codon] = residue == '*' ? Scoring::fence : residueCode(residue);
        }
        return codes;
    }();
    return residues;
}

struct BaseCounts {
    float aligned = 0;
    float matching = 0;
    float keepingGaps = 0;
    float shiftingGaps = 0;
    float netShift = 0;
};

struct CodonCounts {
    float compared = 0;
    float silent = 0;
    float replacing = 0;
    float similarity = 0; ///< BLOSUM62, summed over the replacements.
    float stops = 0;
    std::array<float, 3> mismatches{};

    /// How many deviations more the third place changes than the other two.
    [[nodiscard]] float wobble() const {
        return (mismatches[2] - (mismatches[0] + mismatches[1]) / 2) /
               std::sqrt(mismatches[0] + mismatches[1] + mismatches[2] + 2);
    }
    [[nodiscard]] float silence() const { return excess(silent, silent + replacing, 0.35F); }
};

/// The target's strand and the informant beside it.
class Pairing {
public:
    Pairing(const StrandWindow& window, const Informant& informant, const MarkovModel& chains)
        : chains_(chains), opposite_(window.opposite(informant)), own_(encodeDna(window.letters())),
          other_(encodeDna(opposite_.letters)), ownWords_(wordsOf(own_)), before_(own_.size() + 1) {
        // The informant is read with the target's bases where it has none, so that differences come from changes alone.
        Codes filled(own_.size());
        std::ranges::transform(other_, own_, filled.begin(), [](std::uint8_t other, std::uint8_t own) {
            return other == base::unknown ? own : other;
        });
        otherWords_ = wordsOf(filled);
        Position deleted = 0;
        for (std::size_t at = 0; at < own_.size(); ++at) {
            BaseCounts counts = before_[at];
            const char letter = opposite_.letters[at];
            counts.aligned += flag(letter != ' ');
            counts.matching += flag(other_[at] == own_[at] && own_[at] != base::unknown);
            deleted = letter == '-' ? deleted + 1 : 0;
            const bool deletionEnds = at + 1 == own_.size() || opposite_.letters[at + 1] != '-';
            if (const Position shift = opposite_.inserted[at] - (deletionEnds ? deleted : 0); shift != 0) {
                (shift % 3 == 0 ? counts.keepingGaps : counts.shiftingGaps) += 1;
                counts.netShift += static_cast<float>(shift % 3);
            }
            before_[at + 1] = counts;
        }
    }

    [[nodiscard]] BaseCounts basesIn(Interval stretch) const {
        const BaseCounts& low = before_[stretch.begin];
        const BaseCounts& high = before_[stretch.end];
        return {high.aligned - low.aligned, high.matching - low.matching, high.keepingGaps - low.keepingGaps,
                high.shiftingGaps - low.shiftingGaps, high.netShift - low.netShift};
    }

    /// Of the whole codons in `stretch`.
    [[nodiscard]] CodonCounts codonsIn(Interval stretch, Position codonStart) const {
        CodonCounts counts;
        if (basesIn(stretch).aligned == 0) {
            return counts;
        }
        const Scoring& blosum = proteinScoring();
        const auto& residues = residuesOfCodons();
        for (Position at = stretch.begin + ((codonStart - stretch.begin) % 3 + 3) % 3; at + 3 <= stretch.end; at += 3) {
            if ((other_[at] | other_[at + 1] | other_[at + 2]) >= base::unknown) {
                continue;
            }
            ++counts.compared;
            const std::size_t ownCodon = ownWords_[at + 2] % tripletCount;
            const std::size_t otherCodon = otherWords_[at + 2] % tripletCount;
            if (ownCodon == otherCodon) {
                continue;
            }
            for (Position place = 0; place < 3; ++place) {
                counts.mismatches[place] += flag(own_[at + place] != other_[at + place]);
            }
            if (residues[ownCodon] == residues[otherCodon]) {
                ++counts.silent;
            } else if (std::max(residues[ownCodon], residues[otherCodon]) == Scoring::fence) {
                counts.stops += flag(residues[otherCodon] == Scoring::fence);
            } else {
                ++counts.replacing;
                counts.similarity += static_cast<float>(blosum(residues[ownCodon], residues[otherCodon]));
            }
        }
        return counts;
    }

    /// How much more the informant's bases look like coding DNA than the target's do.
    [[nodiscard]] float codingGain(Interval stretch, Position codonStart) const {
        float gain = 0;
        const Position end = basesIn(stretch).aligned == 0 ? stretch.begin : stretch.end;
        for (Position at = stretch.begin; at < end; ++at) {
            const float* const scores = chains_.coding.data() + (at - codonStart + 3) % 3 * wordCount;
            gain += scores[otherWords_[at]] - scores[ownWords_[at]];
        }
        return gain;
    }

    /// Whether the signal is kept, whether it is lost, and how its score changes.
    [[nodiscard]] std::array<float, 3> site(Signal signal, Position boundary) const {
        const Interval core = coreOf(signal).shifted(boundary);
        const bool aligned = basesIn(core).aligned == static_cast<float>(core.length());
        const bool kept = allows(signal, other_, boundary);
        const float change =
            chains_.signalScore(signal, otherWords_, boundary) - chains_.signalScore(signal, ownWords_, boundary);
        return {flag(kept), flag(aligned && !kept), kept ? std::clamp(change / 4, -2.0F, 1.0F) : 0};
    }

private:
    const MarkovModel& chains_;
    Opposite opposite_;
    Codes own_;
    Codes other_;
    Words ownWords_;
    Words otherWords_;
    std::vector<BaseCounts> before_;
};

class RowWriter {
public:
    explicit RowWriter(float* row) : next_(row) {}

    void add(std::initializer_list<float> values) { next_ = std::ranges::copy(values, next_).out; }

    void addConservation(const BaseCounts& counts, Interval stretch) {
        add({counts.aligned / static_cast<float>(stretch.length()), excess(counts.matching, counts.aligned, 0.72F)});
    }

private:
    float* next_;
};

void describeBody(RowWriter& row, const Pairing& pairing, const Exon& exon, Interval place) {
    const Position codonStart = place.begin + exon.phase;
    const Interval body{place.begin, place.end - (hasStop(exon.kind) ? 3 : 0)};
    const BaseCounts bases = pairing.basesIn(place);
    const CodonCounts codons = pairing.codonsIn(body, codonStart);
    row.addConservation(bases, place);
    row.add(
        {std::log1p(codons.compared) / 3, codons.wobble() / 2, codons.silence(),
         excess(codons.replacing, codons.compared, 0.3F),
         (codons.similarity + codons.replacing / 2) / std::sqrt(codons.replacing + 2) / 2,
         (codons.mismatches[0] - codons.mismatches[1]) / std::sqrt(codons.mismatches[0] + codons.mismatches[1] + 2),
         (codons.silent - 0.35F * (codons.silent + codons.replacing)) / std::sqrt(codons.silent + codons.replacing + 2),
         std::log1p(codons.stops), std::log1p(bases.shiftingGaps), std::log1p(bases.keepingGaps),
         flag(std::lround(bases.netShift) % 3 != 0),
         pairing.codingGain(bodyOf(exon, place), codonStart) / std::sqrt(bases.aligned + 20)});
}

/// `inside` and `outside` meet at the boundary.
void describeBoundary(RowWriter& row, const Pairing& pairing, Signal signal, Interval inside, Interval outside,
                      Position codonStart) {
    const Position boundary = inside.begin == outside.end ? inside.begin : inside.end;
    const auto [kept, lost, change] = pairing.site(signal, boundary);
    const float splice = flag(signal == Signal::acceptor || signal == Signal::donor);
    const CodonCounts within = pairing.codonsIn(inside, codonStart);
    const CodonCounts beyond = pairing.codonsIn(outside, codonStart);
    const BaseCounts outer = pairing.basesIn(outside);
    row.add({1 - splice, splice * kept, splice * lost, (1 - splice) * kept, (1 - splice) * lost, change,
             within.wobble(), beyond.wobble(), beyond.silence(), std::log1p(beyond.stops + outer.shiftingGaps)});
    row.addConservation(pairing.basesIn(inside), inside);
    row.addConservation(outer, outside);
}

/// An informant as close as another primate has changed too little to tell, and one without this part of the
/// genome, or unrelated to it, says nothing by not aligning.
float weightAt(const Informant& informant, Locus exon) {
    constexpr Position grid = 4096;
    constexpr Position reach = 6 * grid;
    const Position middle = exon.interval.middle() / grid * grid;
    const auto aligned =
        static_cast<float>(informant.alignedBases({exon.sequence, {middle - reach, middle + grid + reach}}));
    const auto changed = static_cast<float>(1 - informant.summary().identity);
    return std::clamp((changed - 0.05F) / 0.15F, 0.05F, 1.0F) * std::clamp((aligned - 100) / 400, 0.0F, 1.0F);
}

} // namespace

InformantFeatures describeInformant(std::span<const Exon> exons, const StrandWindow& window, const Informant& informant,
                                    const MarkovModel& chains) {
    constexpr Position near = 45;
    const Pairing pairing(window, informant, chains);
    InformantFeatures features{Rows(exons.size(), informantFeatureCount), {}};
    for (const Exon& exon : exons) {
        const Interval place = window.toWindow(exon.interval);
        const Position codonStart = place.begin + exon.phase;
        RowWriter row(features.rows.row(std::ssize(features.scores)).data());
        const Locus wide{window.sequence(), exon.interval.widened(5'000)};
        row.add({1, 3 * (static_cast<float>(informant.summary().divergence) - 0.7F),
                 std::log(static_cast<float>(place.length()) / 120), flag(exon.kind == ExonKind::single),
                 flag(exon.kind == ExonKind::internal),
                 2 * static_cast<float>(informant.alignedBases(wide)) / static_cast<float>(wide.interval.length())});
        for (const Interval side :
             {Interval{place.begin - informantMargin, place.begin}, Interval{place.end, place.end + informantMargin}}) {
            row.addConservation(pairing.basesIn(side), side);
        }
        describeBody(row, pairing, exon, place);
        describeBoundary(row, pairing, exon.opening(), Interval{place.begin, place.begin + near}.clippedTo(place),
                         {place.begin - near, place.begin}, codonStart);
        describeBoundary(row, pairing, exon.closing(), Interval{place.end - near, place.end}.clippedTo(place),
                         {place.end, place.end + near}, codonStart);

        constexpr Position flank = 80;
        const float matching = pairing.basesIn(place.widened(flank)).matching - pairing.basesIn(place).matching;
        features.scores.push_back({0, weightAt(informant, {window.sequence(), exon.interval}),
                                   pairing.basesIn(place).aligned / static_cast<float>(place.length()),
                                   matching / (2 * flank)});
    }
    return features;
}

Rows describePool(const ScoredLattice& lattice, std::span<const InformantScores* const> informants) {
    Rows rows = Rows::Zero(std::ssize(lattice.exons), poolFeatureCount);
    for (Eigen::Index index = 0; index < rows.rows(); ++index) {
        float weight = 0;
        float sum = 0;
        float missing = 0;
        float best = 0;
        float worst = 0;
        for (const InformantScores* scores : informants) {
            const InformantScore& score = (*scores)[index];
            const float there = std::min(1.0F, 2 * score.aligned);
            const float said = score.weight * there * score.logOdds / 3;
            missing += score.weight * (1 - there);
            weight += score.weight;
            sum += said;
            best = std::max(best, said);
            worst = std::min(worst, said);
        }
        // Related informants say much the same, so each further one counts for less.
        const float presence = weight / (weight + 0.25F);
        const float mean = sum / (weight + 0.25F);
        const float absence = missing / (weight + 0.25F);
        const float growing = mean * std::log1p(std::min(weight, 8.0F));
        const ExonKind kind = lattice.exons[index].kind;
        const DnaScore& dna = lattice.scores[index];
        const auto features = featuresOf(lattice).row(index);
        RowWriter row(rows.row(index).data());
        row.add({features[exon_feature::masked], mean, growing, best, worst, presence * dna.opening / 3,
                 presence * dna.closing / 3, presence * features[exon_feature::codingSum], presence * dna.other / 3,
                 presence * features[exon_feature::logLength], absence * std::log1p(std::min(weight, 8.0F)),
                 absence * std::max(0.0F, dna.opening + dna.closing) / 6});
        for (const ExonKind own : {ExonKind::single, ExonKind::initial, ExonKind::internal, ExonKind::terminal}) {
            row.add({flag(own == kind) * presence, flag(own == kind) * growing, flag(own == kind) * absence});
        }
    }
    return rows;
}

} // namespace spliceglass::genes
