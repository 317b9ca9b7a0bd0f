#include "core/align/global_alignment.hpp"
#include "core/align/protein_search.hpp"
#include "core/align/statistics.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/reference_aligner.hpp"

#include <hwy/targets.h>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

/// The score that a path really has, and whether it spans what it claims.
bool isConsistent(const LocalAlignment& alignment, std::string_view first, std::string_view second) {
    std::int32_t score = 0;
    IntervalPair last;
    alignment.path.walk(
        alignment.span.first.begin, alignment.span.second.begin, [&](Column column, const IntervalPair& run) {
            score -= column == Column::both ? 0 : proteinScoring().gapCost(run.first.length() + run.second.length());
            last = run;
        });
    alignment.path.forEachPair(alignment.span.first.begin, alignment.span.second.begin,
                               [&](Position one, Position other) {
                                   score += proteinScoring()(residueCode(first[one]), residueCode(second[other]));
                               });
    return score == alignment.score && last.first.end == alignment.span.first.end &&
           last.second.end == alignment.span.second.end;
}

Codes encodeProtein(std::string_view residues) {
    Codes codes(residues.size());
    std::ranges::transform(residues, codes.begin(), residueCode);
    return codes;
}

} // namespace

class ProteinAlignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void globalScoresAreOptimalOnEveryProcessor() {
        Random random(1);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        for (int round = 0; round < 200; ++round) {
            const std::string first = randomLetters(random, aminoAcids, 1 + random.below(300));
            const std::string second = round % 4 == 0 ? randomLetters(random, aminoAcids, 1 + random.below(300))
                                                      : mutated(random, first, aminoAcids, 0.4, 0.05);
            const GlobalAlignment alignment = alignGlobally(first, second, {});
            hwy::SetSupportedTargetsForTest(targets[round % targets.size()]);
            const GlobalAlignment elsewhere = alignGlobally(first, second, {});
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY(elsewhere.path == alignment.path);
            QCOMPARE(alignment.score, referenceGlobalProteinScore(first, second));
            QVERIFY(isConsistent({{{0, std::ssize(first)}, {0, std::ssize(second)}}, alignment.path, alignment.score},
                                 first, second));
        }
    }

    void proteinsTooLongForOneTableAreStillAlignedOptimally() {
        Random random(2);
        const std::string first = randomLetters(random, aminoAcids, 9'000);
        const std::string second = mutated(random, first, aminoAcids, 0.1, 0.005).erase(3'000, 1'500);
        QCOMPARE(alignGlobally(first, second, {}).score, referenceGlobalProteinScore(first, second));
    }

    void aGapInARepeatGoesToItsStart() {
        const std::vector<ColumnRun> expected{{Column::both, 2}, {Column::firstOnly, 2}, {Column::both, 5}};
        QVERIFY(alignGlobally("MWAAAAAWC", "MWAAAWC", {}).path.runs() == expected);
    }

    void theHighestAndLowestScoresFitTheTable() {
        QCOMPARE(alignGlobally(std::string(3'999, 'W'), std::string(3'999, 'D'), {}).score, -2 * (11 + 3'999));
        const std::string first(3'999, 'W');
        QCOMPARE(alignGlobally(first, first + "A", {}).score, 3'999 * 11 - 12);
    }

    void identityCountsOnlyColumnsWithTwoResidues() {
        const std::string_view first = "MKWCHYFPAAAAAWCHYDE";
        const std::string_view second = "MKWCHYFPWCHYDQ";
        const Identities identities(first, second, alignGlobally(first, second, {}).path);
        QCOMPARE(identities.global(), 13.0 / 14);
        QCOMPARE(identities.within({6, 16}), 0.5);
    }

    void searchFindsEachHomologueWithItsOptimalScoreOnEveryProcessor() {
        Random random(3);
        std::vector<std::string> queries;
        std::string fasta;
        for (int family = 0; family < 60; ++family) {
            queries.push_back(randomLetters(random, aminoAcids, 150 + random.below(400)));
            fasta += fmt::format(">s{}\n{}{}\n", family, randomLetters(random, aminoAcids, 40),
                                 mutated(random, queries.back(), aminoAcids, 0.4, 0.02));
        }
        const IsoformDatabase database = databaseOf(fasta);
        const ProteinIndex index(database, {});
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (std::size_t family = 0; family < queries.size(); ++family) {
                const std::vector<ProteinHit> hits = searchProtein(index, queries[family], {});
                QCOMPARE(hits.size(), 1U);
                const Isoform& subject = database[hits[0].subject];
                QCOMPARE(subject.id, fmt::format("s{}", family));
                QCOMPARE(hits[0].score, referenceLocalProteinScore(queries[family], subject.residues));
                QVERIFY(isConsistent(hits[0], queries[family], subject.residues));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
        QVERIFY(searchProtein(index, randomLetters(random, aminoAcids, 500), {}).empty());
        QVERIFY(searchProtein(index, "M", {}).empty());
    }

    void hitsDependNeitherOnOtherQueriesNorOnTheProcessor() {
        Random random(5);
        const std::string domain = randomLetters(random, aminoAcids, 60);
        const std::string ancestor =
            randomLetters(random, aminoAcids, 200) + domain + domain + randomLetters(random, aminoAcids, 300);
        const auto spliced = [&](std::string protein) {
            return protein.replace(random.below(protein.size()), random.below(70),
                                   randomLetters(random, aminoAcids, random.below(3) * 20));
        };
        std::string fasta;
        for (int subject = 0; subject < 120; ++subject) {
            fasta += fmt::format(">s{}\n{}\n", subject,
                                 spliced(mutated(random, ancestor, aminoAcids, 0.006 * subject, 0.02)));
        }
        const ProteinIndex index(databaseOf(fasta), {});
        const auto targets = hwy::SupportedAndGeneratedTargets();
        std::vector<std::string> isoforms;
        while (isoforms.size() < 30) {
            isoforms.push_back(spliced(ancestor).substr(0, 620 - isoforms.size() % 3 * random.below(200)));
        }
        const auto together =
            searchProteins(index, std::vector<std::string_view>(isoforms.begin(), isoforms.end()), {});
        for (std::size_t round = 0; round < isoforms.size(); ++round) {
            const std::vector<ProteinHit>& hits = together[round];
            QVERIFY(hits.size() > 100);
            hwy::SetSupportedTargetsForTest(targets[round % targets.size()]);
            QVERIFY(std::ranges::equal(
                hits, searchProtein(index, isoforms[round], {}),
                [](const LocalAlignment& one, const LocalAlignment& other) { return one == other; }));
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void extensionsThroughRepeatsReportTheScoreOfTheirPath() {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            const std::string first = randomLetters(random, "GPW", 1 + random.below(200));
            const std::string second = randomLetters(random, "GPWA", 1 + random.below(200));
            std::array seeds{Segment{static_cast<Position>(random.below(first.size())),
                                     static_cast<Position>(random.below(second.size())), 1, round % 2}};
            const Codes firstCodes = encodeProtein(first);
            const Codes secondCodes = encodeProtein(second);
            const LocalAlignment found =
                extendSegments({{{firstCodes, secondCodes, seeds}}},
                               {.scoring = proteinScoring(), .dropOff = 64, .strongScore = 1}, {})
                    .front()
                    .front();
            QVERIFY(found.path.runs().empty() || isConsistent(found, first, second));
            QVERIFY(found.score <= referenceLocalProteinScore(first, second));
        }
    }

    /// The expected values are those of blastp 2.12 with -comp_based_stats 0.
    void statisticsAreBlasts() {
        const auto near = [](double value, double expected) { return std::abs(value / expected - 1) < 0.005; };
        QVERIFY(near(bitScore(178), 73.2));
        QVERIFY(near(eValue(178, {485, 443, 59'643'293}), 3.73e-13));
        QVERIFY(near(eValue(121, {247, 1'967, 59'643'293}), 1.13e-6));
        QVERIFY(near(eValue(269, {70, 136, 59'643'293}), 1.25e-31));
    }
};

QTEST_GUILESS_MAIN(ProteinAlignmentTest)
#include "protein_alignment_test.moc"
