#include "core/sequence/changes.hpp"
#include "tests/helpers/fixtures.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

std::vector<std::string> labels(const Isoform& a, const Isoform& b) {
    std::vector<std::string> found;
    std::ranges::transform(changesBetween(a, b), std::back_inserter(found),
                           [](const Change& change) { return labelOf(change); });
    return found;
}

Isoform protein(std::string residues) {
    return {.id = "x", .residues = std::move(residues)};
}

using Labels = std::vector<std::string>;
const std::string head = "MSTKLVNRDEAQGHWYFCPI";
const std::string middle = "GYNDWQTHECKFRSAVLPMI";
const std::string tail = "RFQDYHNWSTGAEKCVPLIM";

} // namespace

class ChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void skippedStretchesAreFoundOneByOne() {
        QCOMPARE(labels(protein(head + "AAAAA" + middle + tail), protein(head + middle + "WWW" + tail)),
                 (Labels{"21-25>none", "none>41-43"}));
    }

    void chanceIdentitiesDoNotSplitASubstitution() {
        QCOMPARE(labels(protein(head + "AAAAKLMAAA" + tail), protein(head + "CCKLMCCCCCCC" + tail)),
                 Labels{"21-30>21-32"});
    }

    void nearlyIdenticalExonsAreOneChange() {
        QCOMPARE(labels(protein(head + "V" + middle + "TV" + tail), protein(head + "L" + middle + "AA" + tail)),
                 Labels{"21-43>21-43"});
    }

    void aLaterStartLosesTheFirstResidues() {
        QCOMPARE(labels(protein("MAAAA" + head), protein(head)), Labels{"1-5>none"});
    }

    void theMissingEndOfAFragmentIsNoChange() {
        Isoform fragment = protein(head + middle);
        QCOMPARE(labels(protein(head + "AAA" + middle + tail), fragment), (Labels{"21-23>none", "44-63>none"}));
        fragment.missingEnd = true;
        QCOMPARE(labels(protein(head + "AAA" + middle + tail), fragment), Labels{"21-23>none"});
    }

    void declaredVariantsKeepTheirBoundariesAndSharedOnesCancel() {
        const Variant shared{{2, 4}, "W"};
        Isoform a = protein("MSWLVNRDEAQGHWYFCPI");
        Isoform b = protein("MSWLVNRDEAQCHWYFCPI");
        a.derivation = {"P1", {shared}};
        b.derivation = {"P1", {shared, {{8, 15}, "DEAQCHW"}}};
        QCOMPARE(labels(a, b), Labels{"8-14>8-14"});
    }

    void applyingTheChangesToOneIsoformGivesTheOther() {
        Random random(7);
        for (int round = 0; round < 300; ++round) {
            const std::string_view alphabet = round % 3 == 0 ? "AG" : aminoAcids;
            const Isoform a = protein(randomLetters(random, alphabet, 1 + random.below(400)));
            const Isoform b = protein(mutated(random, a.residues, alphabet, 0.005, 0.02));
            std::vector<Change> changes = changesBetween(a, b);
            std::string rebuilt = a.residues;
            for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
                rebuilt.replace(change->a.begin, change->a.length(), slice(b.residues, change->b));
            }
            QCOMPARE(rebuilt, b.residues);
            std::ranges::transform(changes, changes.begin(), &Change::swapped);
            QVERIFY(changes == changesBetween(b, a));
        }
    }
};

QTEST_GUILESS_MAIN(ChangesTest)
#include "changes_test.moc"
