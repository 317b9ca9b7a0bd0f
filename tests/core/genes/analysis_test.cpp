#include "core/genes/informant_analysis.hpp"
#include "core/genes/splicing.hpp"
#include "tests/helpers/fixtures.hpp"

using namespace spliceglass;
using namespace spliceglass::genes;
using namespace spliceglass::testing;

namespace {

Transcript coding(std::vector<Interval> exons, Strand strand = Strand::forward) {
    Transcript transcript{.sequence = "s", .strand = strand, .exons = std::move(exons)};
    transcript.coding = {transcript.span()};
    return transcript;
}

std::string kindsBetween(const Transcript& one, const Transcript& other) {
    std::string kinds;
    for (const SpliceEvent& event : eventsOf(std::array{&one, &other})) {
        kinds += fmt::format("{} {};", nameOf(event.kind).id, totalLength(event.ownParts[0]));
    }
    return kinds;
}

bool near(double value, double expected) {
    return std::abs(value - expected) < 1e-6;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eventsAreTypedOnBothStrands() {
        const std::vector<Interval> usual{{0, 30}, {100, 130}, {200, 230}, {300, 330}};
        const auto against = [&](const std::vector<Interval>& other, Strand strand = Strand::forward) {
            return kindsBetween(coding(usual, strand), coding(other, strand));
        };
        QCOMPARE(against(usual), "");
        QCOMPARE(against({{6, 30}, {100, 130}, {200, 230}, {300, 321}}), "");
        QCOMPARE(against({{0, 30}, {200, 230}, {300, 330}}), "skipped_exon 30;");
        QCOMPARE(against({{0, 30}, {300, 330}}), "skipped_exons 60;");
        QCOMPARE(against({{0, 30}, {100, 139}, {194, 230}, {300, 330}}), "complex 15;");
        QCOMPARE(against({{0, 39}, {100, 130}, {200, 230}, {303, 330}}), "alternative_donor 9;alternative_acceptor 3;");
        QCOMPARE(against({{0, 39}, {100, 130}, {200, 230}, {303, 330}}, Strand::reverse),
                 "alternative_acceptor 9;alternative_donor 3;");
        QCOMPARE(against({{0, 30}, {100, 130}, {200, 330}}), "retained_intron 70;");
        QCOMPARE(against({{0, 30}, {150, 183}, {200, 230}, {300, 330}}), "mutually_exclusive_exons 33;");
        QCOMPARE(against({{50, 62}, {100, 130}, {200, 230}, {300, 330}}), "alternative_first_exon 30;");
        QCOMPARE(against({{50, 62}, {100, 130}, {200, 230}, {300, 330}}, Strand::reverse), "alternative_last_exon 30;");
        Transcript fragment = coding({{110, 130}, {200, 230}, {300, 330}});
        fragment.coding->hasStart = false;
        QCOMPARE(kindsBetween(coding(usual), fragment), "");
    }

    void informationGainIsThatWorkedOutByHand() {
        // A symbol that settles a class of one base in four gains all of H(1/4) = 2 - (3/4) log2 3.
        QVERIFY(near(informationGain({{{6, 0, 0}, {0, 0, 2}}}), 0.811278));
        QVERIFY(near(informationGain({{{9, 3, 6}, {3, 1, 2}}}), 0));
        // H(1/2) - (1/2) H(1/4) - (1/2) H(3/4).
        QVERIFY(near(informationGain({{{3, 0, 1}, {1, 0, 3}}}), 0.188722));
    }

    void informationCountsTheBasesOfAnAlignment() {
        const std::string letters = std::string(40, 'A') + std::string(40, 'C');
        const auto target = dnaOf({{"s", letters}});
        AlignedBlock block{{{{40, 60}, {0, 20}}, {}, 20}, letters.substr(40, 20)};
        block.path.append(Column::both, 20);
        Chain chain{0, {"t", 20}, Strand::forward, {}};
        chain.blocks.push_back(block);
        const Informant informant({"one", {chain}}, *target, target->everything(), {});
        const Information information =
            informationOf(informant, *target, target->everything(), {{coding({{40, 80}})}}, {});
        QCOMPARE(information.alignedShare, 0.25);
        QCOMPARE(information.codingAlignedShare, 0.5);
        // H(1/2) - (3/4) H(1/3).
        QVERIFY(near(information.codingBits, 0.311278));
    }

    void subsetCurvesAreMeansOverAllSubsets() {
        // Three informants find the genes {a, b}, {b, c} and {d} of four.
        const std::array<std::set<char>, 3> finds{{{'a', 'b'}, {'b', 'c'}, {'d'}}};
        const SubsetJudge judge = [&](const Subset& subset) {
            std::set<char> found;
            std::ranges::for_each(subset,
                                  [&](std::size_t one) { found.insert(finds.at(one).begin(), finds.at(one).end()); });
            Performance performance;
            performance.accuracy[2] = {static_cast<double>(found.size()) / 4, subset.size() == 3 ? 0.1 : 1};
            return performance;
        };
        const std::vector<Performance> curve = performanceBySize(3, judge, {});
        QVERIFY(near(curve[0].accuracy[2][0], 5.0 / 12));
        QVERIFY(near(curve[1].accuracy[2][0], 9.0 / 12));
        QVERIFY(near(curve[2].accuracy[2][0], 1));
        const std::vector<Recommendation> order = recommend(3, judge);
        QVERIFY(order[0].informant == 0 && order[0].keep && order[1].keep && !order[2].keep);
    }

    void manyInformantsAreSampled() {
        std::size_t judged = 0;
        std::ignore = performanceBySize(20,
                                        [&](const Subset&) {
                                            ++judged;
                                            return Performance();
                                        },
                                        {});
        QCOMPARE(judged, 20U + 17 * 40 + 20 + 1);
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
