#include "core/genes/decoder.hpp"
#include "core/sequence/dna.hpp"
#include "tests/helpers/fixtures.hpp"

#include <cmath>
#include <map>

using namespace spliceglass;
using namespace spliceglass::genes;
using namespace spliceglass::testing;

namespace {

constexpr std::size_t components = GapLengths::componentCount;

/// A tiny lattice with the bases of each exon, and scores from first principles for every subset of its exons.
struct Puzzle {
    Lattice lattice{{0, 90}, {}};
    std::string dna;
    PathScores scores;
    GapModel gaps{3, {}, {}, -1};

    explicit Puzzle(Random& random) : dna(randomLetters(random, "TTAAGC", 90)) {
        for (GapLengths* lengths : {&gaps.introns, &gaps.intergenic}) {
            std::ranges::generate(lengths->perBase, [&] { return static_cast<float>(random.between(-0.3, -0.01)); });
            for (GapLengths::Components& opening : lengths->opening) {
                std::ranges::generate(opening, [&] { return static_cast<float>(random.between(-3, 0)); });
            }
        }
        const Strand usual = random.below(2) == 0 ? Strand::forward : Strand::reverse;
        while (lattice.exons.size() < 11) {
            const auto begin = static_cast<Position>(random.below(80));
            const auto kind = static_cast<ExonKind>(random.below(2) == 0 ? 2 : random.below(4));
            CandidateExon exon{{{begin, begin + 3 + static_cast<Position>(random.below(6))},
                                random.below(5) == 0 ? Strand::reverse : usual,
                                kind,
                                static_cast<std::uint8_t>(hasStart(kind) ? 0 : random.below(3))},
                               static_cast<std::uint8_t>(random.below(isochoreCount))};
            if (!hasStop(kind) || (exon.interval.length() - exon.phase) % 3 == 0) {
                connect(exon, encodeDna(basesOf(exon)));
                lattice.exons.push_back(exon);
                scores.exons.push_back(random.between(-1, 7));
            }
        }
        std::ranges::sort(lattice.exons, {}, &Exon::interval);
        for (std::size_t left = 0; left < 5; ++left) {
            const Interval intron{lattice.exons[left].interval.end, lattice.exons[5 + random.below(6)].interval.begin};
            if (std::ranges::find(scores.introns, intron, &FavouredIntron::interval) == scores.introns.end()) {
                scores.introns.push_back({intron, random.between(0.1, 4)});
            }
        }
        std::ranges::sort(scores.introns, {}, &FavouredIntron::interval);
    }

    [[nodiscard]] std::string basesOf(const Exon& exon) const {
        return exon.strand == Strand::forward ? std::string(slice(dna, exon.interval))
                                              : reverseComplement(slice(dna, exon.interval));
    }
    static bool intronOnRight(const Exon& exon) {
        return exon.strand == Strand::forward ? !hasStop(exon.kind) : !hasStart(exon.kind);
    }
    static bool intronOnLeft(const Exon& exon) {
        return exon.strand == Strand::forward ? !hasStart(exon.kind) : !hasStop(exon.kind);
    }

    [[nodiscard]] bool mayJoin(const Exon& left, const Exon& right) const {
        if (right.interval.begin - left.interval.end < gaps.shortest || intronOnRight(left) != intronOnLeft(right)) {
            return false;
        }
        const Exon& upstream = left.strand == Strand::forward ? left : right;
        const Exon& downstream = left.strand == Strand::forward ? right : left;
        const Position over = (upstream.interval.length() - upstream.phase) % 3;
        const std::string codon = basesOf(upstream).substr(upstream.interval.length() - over) +
                                  basesOf(downstream).substr(0, downstream.phase);
        return !intronOnRight(left) ||
               (left.strand == right.strand && codon.size() % 3 == 0 && translate(codon) != "*");
    }

    /// The best and the summed weight of the gap between two exons; null stands for an end of the sequence.
    [[nodiscard]] std::pair<double, double> gapWeights(const CandidateExon* left, const CandidateExon* right,
                                                       bool intron) const {

        const GapLengths& lengths = intron ? gaps.introns : gaps.intergenic;
        const Position length =
            (right != nullptr ? right->interval.begin : lattice.span.end) - (left != nullptr ? left->interval.end : 0);
        std::pair<double, double> weights{0, 0};
        for (std::size_t component = 0; component < components; ++component) {
            double score = lengths.perBase[component] * static_cast<double>(length);
            score += left != nullptr ? lengths.opening[left->isochore][component]
                                     : -2.0 * static_cast<double>(components - 1 - component);
            score += right != nullptr ? 0 : -std::log(-lengths.perBase[component]);
            score +=
                intron ? gaps.cutGene * static_cast<float>((left == nullptr ? 1 : 0) + (right == nullptr ? 1 : 0)) : 0;
            weights = {std::max(weights.first, std::exp(score)), weights.second + std::exp(score)};
        }
        // The unseen exon before the sequence may have left any of the split codons that fit.
        return {weights.first,
                weights.second * (left == nullptr && right != nullptr ? std::popcount(right->toTheLeft) : 1)};
    }

    /// Every possible path, with its best and its summed weight.
    [[nodiscard]] std::map<ExonPath, std::pair<double, double>> allPaths() const {
        const auto [noGene, noGeneSum] = gapWeights(nullptr, nullptr, false);
        const auto [allIntron, allIntronSum] = gapWeights(nullptr, nullptr, true);
        std::map<ExonPath, std::pair<double, double>> paths{
            {{}, {std::max(noGene, allIntron), noGeneSum + (gapStateCount - 1) * allIntronSum}}};
        for (std::uint32_t subset = 1; subset < 1U << lattice.exons.size(); ++subset) {
            ExonPath path;
            std::pair<double, double> weights{1, 1};
            const CandidateExon* last = nullptr;
            const auto step = [&](const CandidateExon* next, double score) {
                const auto [best, sum] =
                    gapWeights(last, next, last != nullptr ? intronOnRight(*last) : intronOnLeft(*next));
                for (const auto& [intron, bonus] : scores.introns) {
                    score += last != nullptr && next != nullptr && intronOnRight(*last) &&
                                     intron == Interval{last->interval.end, next->interval.begin}
                                 ? bonus
                                 : 0;
                }
                const double factor = last == nullptr || next == nullptr || mayJoin(*last, *next) ? std::exp(score) : 0;
                weights = {weights.first * best * factor, weights.second * sum * factor};
                last = next;
            };
            for (std::uint32_t rest = subset; rest != 0; rest &= rest - 1) {
                path.push_back(std::countr_zero(rest));
                step(&lattice.exons[path.back()], scores.exons[path.back()]);
            }
            step(nullptr, 0);
            if (weights.first > 0) {
                paths[path] = weights;
            }
        }
        return paths;
    }
};

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bestPathsAndSumsAreThoseOfExhaustiveSearch() {
        Random random(1);
        std::size_t introns = 0;
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle(random);
            const Decoder decoder(puzzle.lattice, puzzle.gaps, puzzle.scores, {});
            const auto paths = puzzle.allPaths();
            const ExonPath best = decoder.bestPath({});
            QCOMPARE(best,
                     std::ranges::max_element(paths, {}, [](const auto& entry) { return entry.second.first; })->first);

            double total = 0;
            std::vector<double> byExon(puzzle.scores.exons.size());
            std::map<ExonPath, double> byGene;
            for (const auto& [path, weights] : paths) {
                total += weights.second;
                for (const std::uint32_t exon : path) {
                    byExon[exon] += weights.second;
                }
                for (const ExonPath& gene : genesOf(puzzle.lattice, path)) {
                    byGene[gene] += weights.second;
                }
            }
            for (std::uint32_t exon = 0; exon < byExon.size(); ++exon) {
                QVERIFY(std::abs(std::exp(decoder.logChanceOf(exon)) - byExon[exon] / total) < 1e-6);
            }
            for (const ExonPath& gene : genesOf(puzzle.lattice, best)) {
                QVERIFY(std::abs(std::exp(decoder.logChanceOf(gene)) - byGene[gene] / total) < 1e-6);
                introns += gene.size() - 1;
            }
        }
        QVERIFY(introns > 200);
    }
};

QTEST_GUILESS_MAIN(DecoderTest)
#include "decoder_test.moc"
