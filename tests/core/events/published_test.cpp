#include "core/events/event_alignment.hpp"
#include "core/events/listing.hpp"
#include "core/events/published.hpp"
#include "core/events/search.hpp"
#include "core/events/training.hpp"
#include "core/formats/isoform_files.hpp"
#include "tests/helpers/fixtures.hpp"

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::events;
using namespace spliceglass::testing;

namespace {

/// A gene of three parts, whose middle one is spliced out of the short isoform.
struct Cassette {
    std::string head, exon, tail;

    explicit Cassette(Random& random, std::size_t exonLength = 40)
        : head(randomLetters(random, aminoAcids, 100)), exon(randomLetters(random, aminoAcids, exonLength)),
          tail(randomLetters(random, aminoAcids, 60)) {}

    [[nodiscard]] Cassette diverged(Random& random, double rate) const {
        Cassette copy = *this;
        for (std::string* part : {&copy.head, &copy.exon, &copy.tail}) {
            *part = mutated(random, *part, aminoAcids, rate);
        }
        return copy;
    }
    [[nodiscard]] std::string fasta(const std::string& gene) const {
        return fmt::format(">{0}L OS={0} GN={0}\n{1}{2}{3}\n>{0}S OS={0} GN={0}\n{1}{3}\n", gene, head, exon, tail);
    }
};

/// "C,D:reason" for each candidate, in order.
std::vector<std::string> outcomes(const IndexedDatabase& database, std::string_view a, std::string_view b,
                                  const Ensemble& ensemble) {
    const IsoformPair query = findPair(database.isoforms(), a, b).pair;
    const SearchResult result = searchEvent(database, query, ensemble, {.rejected = true}, {});
    std::vector<std::string> found;
    found.reserve(result.candidates.size());
    for (const Candidate& candidate : result.candidates) {
        found.push_back(fmt::format("{},{}:{}", database.isoforms()[candidate.pair.a].id,
                                    database.isoforms()[candidate.pair.b].id, candidate.reason.phrase().id));
    }
    return result.setAside ? std::vector<std::string>{result.setAside->phrase().id} : found;
}

Ensemble shipped(Method method = Method::published) {
    return loadEnsemble(method, {}, {});
}

using Texts = std::vector<std::string>;

} // namespace

class PublishedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTwelveInputsAreThePapers() {
        const std::string head = "MKWCHYFPDE";
        const std::string tail = "RWCNHYQFTW";
        const Event query = eventOf({"a", head + "ILVMILVMIL" + tail}, {"b", head + tail});
        Comparisons comparisons({});
        const Inputs inputs =
            publishedInputs(query, {"c", head + "ILVMILVMVV" + tail}, {"d", head + tail}, comparisons);
        const Inputs expected{100 * 28.0 / 30, 100, 100, 100, 80, 0, 0, 0, 1, 20.0 / 30, 1.5, 1};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            QVERIFY(std::abs(inputs.at(index) - expected[index]) < 1e-9);
        }
    }

    void eachFilterRejectsWithItsOwnReason() {
        Random random(1);
        const Cassette human(random);
        Cassette otherExon = human.diverged(random, 0.05);
        otherExon.exon = mutated(random, human.exon, aminoAcids, 0.65);
        const std::string unrelated = fmt::format(">oneL OS=one GN=one\n{}\n>oneS OS=one GN=one\n{}\n",
                                                  human.head + human.exon + human.tail, human.head.substr(0, 50));
        const IndexedDatabase database(databaseOf(human.fasta("human") + human.diverged(random, 0.1).fasta("mouse") +
                                                  otherExon.fasta("fish") + unrelated),
                                       {});
        QCOMPARE(outcomes(database, "humanL", "humanS", shipped()),
                 (Texts{"mouseL,mouseS:", "oneL,oneL:same_best_hit", "fishL,fishS:low_local_identity"}));
        QCOMPARE(outcomes(database, "humanS", "humanL", shipped()).front(), "mouseS,mouseL:");
        QCOMPARE(outcomes(database, "humanL", "humanS", shipped(Method::control)),
                 (Texts{"mouseL,mouseS:", "fishL,fishS:", "oneL,oneL:same_best_hit"}));
    }

    void aMicroexonIsSetAside() {
        Random random(2);
        const Cassette gene(random, 9);
        const IndexedDatabase database(databaseOf(gene.fasta("human") + gene.fasta("mouse")), {});
        QCOMPARE(outcomes(database, "humanL", "humanS", shipped()), Texts{"micro_change"});
    }

    void aVoteNeedsHalfTheNetworksAndHalfTheMean() {
        QVERIFY((Vote{{0.9F, 0.2F}}.accepts()));
        QVERIFY(!(Vote{{0.6F, 0.1F}}.accepts()));
        QVERIFY(!(Vote{{1, 0.4F, 0.4F}}.accepts()));
    }

    void trainingGivesAHundredDifferentNetworksThatServeAnUnseenFamily() {
        Random random(3);
        std::string fasta;
        std::string pairs;
        for (int family = 0; family <= 12; ++family) {
            const Cassette gene(random, 15 + random.below(60));
            fasta +=
                gene.fasta(fmt::format("h{}", family)) + gene.diverged(random, 0.1).fasta(fmt::format("m{}", family));
            pairs += family == 0 ? "" : fmt::format("h{0}L,h{0}S,m{0}L,m{0}S\n", family);
        }
        const IndexedDatabase database(databaseOf(fasta), {});
        const Scratch scratch;
        const Ensemble trained =
            trainOnPairs(database.isoforms(), readLabelledPairs(scratch.file("pairs", pairs), database.isoforms(), {}),
                         Method::published, {});
        std::ostringstream out;
        writeEnsemble(out, trained);
        const Ensemble reread = loadEnsemble(Method::published, scratch.file("model", out.str()), {});
        QVERIFY(reread.parameters().networks == trained.parameters().networks);
        QCOMPARE(reread.parameters().networks.size(), 100U);
        QCOMPARE(reread.parameters().networks[0].size(), 29U);
        QVERIFY(reread.parameters().networks[0] != reread.parameters().networks[1]);
        QCOMPARE(outcomes(database, "h0L", "h0S", reread), Texts{"m0L,m0S:"});
    }

    void pairsThatCarryOneChangeAreListedOnce() {
        const IsoformDatabase database = databaseOf(
            ">a GN=g\nMSTKLVNRDEWWWWAQGHWYFCPIGYNDCCCCQTHECKFRS\n>b GN=g\nMSTKLVNRDEAQGHWYFCPIGYNDCCCCQTHECKFRS\n"
            ">c GN=g\nMSTKLVNRDEWWWWAQGHWYFCPIGYNDQTHECKFRS\n>d GN=g\nMSTKLVNRDEAQGHWYFCPIGYNDQTHECKFRS\n");
        QCOMPARE(pairsOf(database, splicedGenes(database), {}).size(), 6U);
        const std::vector<DistinctChange> changes = distinctChanges(database, {});
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(changes[0].pairCount, 4);
        QCOMPARE(changes[1].otherChanges, 0);
    }

    void splicedStretchesLieOppositeTheirCounterparts() {
        const Event query = eventOf({"a", "MKWCHYFPDEILVMRWCNHYQFTW"}, {"b", "MKWCHYFPDEGGRWCNHYQFTW"});
        const Event candidate = eventOf({"c", "MKWCHYFPEILVMRWCNHYQFTW"}, {"d", "MKWCHYFPEGGRWCNHYQFTW"});
        Texts letters;
        std::ranges::transform(alignEvents(query, candidate, {}), std::back_inserter(letters),
                               &AlignedIsoform::letters);
        QCOMPARE(letters, (Texts{"MKWCHYFPDEILVM--RWCNHYQFTW", "MKWCHYFPDE----GGRWCNHYQFTW",
                                 "MKWCHYFP-EILVM--RWCNHYQFTW", "MKWCHYFP-E----GGRWCNHYQFTW"}));
    }

    void humanPyruvateKinaseFindsTheMousesTheRightWayRound() {
        if (!fs::exists(sharedFile("proteins"))) {
            QSKIP("the shared data is absent");
        }
        const IndexedDatabase database(readIsoformDatabase({{sharedFile("proteins/swissprot_human_isoforms.xml.gz"),
                                                             sharedFile("proteins/swissprot_mouse_isoforms.xml.gz")}},
                                                           {}),
                                       {});
        QCOMPARE(outcomes(database, "P14618-1", "P14618-2", shipped()).front(), "P52480-1,P52480-2:");
    }
};

QTEST_GUILESS_MAIN(PublishedTest)
#include "published_test.moc"
