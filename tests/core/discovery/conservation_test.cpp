#include "core/discovery/conservation.hpp"
#include "core/discovery/species_names.hpp"
#include "core/genes/exon_fit.hpp"
#include "core/project/queue.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/toy_gene.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

using namespace spliceglass::discovery;

struct Case {
    Random random{7};
    ToyGene gene;
    std::string informant = gene.relative(random, 0.2);
    std::string database{};
    std::vector<Transcript> annotation{gene.transcript()};
    Scratch scratch{};

    explicit Case(bool mirrored = false) : gene(random, mirrored) {}

    [[nodiscard]] std::string proteinWithout(std::initializer_list<std::size_t> skipped) const {
        return residuesOf(gene.transcript(skipped),
                          *dnaOf({{"s", gene.isMirrored ? reverseComplement(gene.dna) : gene.dna}}));
    }
    void know(const std::string& protein, const std::string& name = "Toy",
              const std::string& species = "Mus musculus") {
        database += fmt::format(">p{} OS={} GN={}\n{}\n", database.size(), species, name, protein);
    }

    [[nodiscard]] ResultTable tableFor(const std::string& list) const {
        const genes::Evidence evidence = gene.alignedWith(informant, scratch);
        const ExonList exons = readExonList(scratch.file("list", list), {});
        const auto indexed =
            database.empty() ? nullptr : std::make_unique<events::IndexedDatabase>(databaseOf(database), Job());
        return conservationOf(exons, formsOf(exons, annotation, *evidence.target, {}), evidence, annotation,
                              indexed.get(), {})
            .table(*evidence.target);
    }
    /// The cells of the first row under these headings.
    [[nodiscard]] std::string answerTo(const std::string& list, std::initializer_list<std::string> headings) const {
        const ResultTable table = tableFor(list);
        std::string cells;
        for (const std::string& heading : headings) {
            cells += textOf(table.rows.at(0).at(std::ranges::find(table.headings, heading, textOf) -
                                                table.headings.begin())) +
                     ";";
        }
        return cells;
    }
    [[nodiscard]] std::string bedOf(std::size_t exon) const {
        return fmt::format("s\t{}\t{}\tmine\t0.25\n", gene.placed(gene.exons[exon]).begin,
                           gene.placed(gene.exons[exon]).end);
    }
};

} // namespace

class ConservationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dnaIsIntactOrBrokenByWhatWasDestroyed() {
        for (const bool mirrored : {false, true}) {
            Case test(mirrored);
            const std::string sound = test.informant;
            const auto after = [&](Position at, std::size_t count, const std::string& letters) {
                test.informant = std::string(sound).replace(at, count, letters);
                return test.answerTo(test.bedOf(1), {"dna", "broken_by", "isoforms"});
            };
            QCOMPARE(test.answerTo(test.bedOf(1),
                                   {"id", "species", "dna", "coordinates", "strand", "effect", "input_score"}),
                     "mine;mouse;intact;m:901-990;+;in_frame;0.25;");
            QCOMPARE(after(898, 2, "CC"), "broken;acceptor;;");
            QCOMPARE(after(990, 2, "CC"), "broken;donor;;");
            QCOMPARE(after(940, 1, ""), "broken;frameshift;;");
            QCOMPARE(after(939, 3, "TGA"), "broken;early_stop;;");
            QCOMPARE(after(939, 6, ""), "intact;;;");
            QCOMPARE(after(700, 500, randomLetters(test.random, bases, 500)), "unaligned;;;");
        }
    }

    void aMicroexonIsFoundWhereNothingAligns() {
        Case test;
        test.informant = test.gene.relative(test.random, 1);
        test.informant.insert(1'200, "ACGTTGCA");
        for (const Position at : {1'496, 1'502, 1'524}) {
            test.informant[at] = test.informant[at] == 'A' ? 'C' : 'A';
        }
        QCOMPARE(test.answerTo(test.bedOf(2), {"dna", "coordinates"}), "intact;m:1509-1517;");
    }

    void aGaplessMatchIsFoundAtAnyOffsetAndLength() {
        Random random(1);
        const std::string region = randomLetters(random, bases, 1'000);
        for (const Position length : {40, 255, 256, 600}) {
            for (const Position offset : {Position{0}, Position{63}, Position{64}, 1'000 - length}) {
                const auto match = genes::findWithoutGaps(slice(region, {offset, offset + length}), region, 0);
                QCOMPARE(match.value_or(genes::GaplessMatch{-1}).offset, offset);
            }
        }
        QVERIFY(!genes::findWithoutGaps(std::string(50, 'N'), std::string(500, 'N'), 10));
    }

    void aMarginalMatchNeverShowsAnExonBroken() {
        Case test;
        const Interval exon = test.gene.exons[2];
        const auto answerWith = [&](Position keptBefore) {
            test.informant = test.gene.relative(test.random, 1);
            // Near the exon, all differs but the exon and what is kept of the intron before it.
            for (Position at = exon.begin - 40; at < exon.end + 40; ++at) {
                const bool isKept = at >= exon.begin - keptBefore && at < exon.end && at != exon.begin - 8;
                test.informant[at] = isKept ? test.gene.dna[at] : "CATC"[baseCode(test.gene.dna[at])];
            }
            return test.answerTo(test.bedOf(2), {"dna", "broken_by"});
        };
        QCOMPARE(answerWith(5), "unaligned;;");
        QCOMPARE(answerWith(16), "broken;donor;");
    }

    void bothFirstOrLastExonsMustSurvive() {
        for (const bool mirrored : {false, true}) {
            Case test(mirrored);
            // A second start at 600, and a second stop at 3,500.
            test.gene.dna.replace(600, 32, "ATGGCCGAGCTGAAGCCCTGCCACGACTTCGT");
            test.gene.dna.replace(3'498, 32, "AGGCCTGGGAGCTGAAGCCCTGCCACGACTGA");
            test.informant = test.gene.dna;
            Transcript shorter = test.gene.transcript();
            shorter.exons = basesOnlyIn(shorter.exons, {test.gene.placed({0, 900})});
            shorter.exons.push_back(test.gene.placed({600, 630}));
            std::ranges::sort(shorter.exons);
            shorter.coding = {shorter.span()};
            const std::string first =
                mirrored ? "g;AF:s:4100-4371:4400:4100-4521:4700:-" : "g;AF:s:301:480-901:601:630-901:+";
            const std::string last =
                mirrored ? "g;AL:s:801:1100-1621:1471:1500-1621:-" : "g;AL:s:3380-3501:3530:3380-3901:4200:+";
            QCOMPARE(test.answerTo(first, {"effect", "dna"}), "start_removed;intact;");

            test.annotation.push_back(shorter);
            test.know(test.proteinWithout({}));
            const auto answerTo = [&](const std::string& list) {
                return test.answerTo(list, {"kind", "effect", "dna", "broken_by", "coordinates", "isoforms"});
            };
            QCOMPARE(answerTo(first), "alternative_first_exon;in_frame;intact;;m:301-480;one;");
            QCOMPARE(answerTo(last), "alternative_last_exon;in_frame;intact;;m:3901-4200;one;");

            test.know("MAELKPCHDF" + test.proteinWithout({}).substr(60, 153) + "AWELKPCHD");
            test.informant.replace(630, 2, "CC").replace(3'498, 2, "CC");
            QCOMPARE(answerTo(first), "alternative_first_exon;in_frame;broken;donor;m:301-480;both;");
            QCOMPARE(answerTo(last), "alternative_last_exon;in_frame;broken;acceptor;m:3901-4200;both;");
        }
    }

    void anExonWithTwoRivalsTakesTwoVerdicts() {
        const Scratch scratch;
        const Conservation conservation{
            readExonList(
                scratch.file("list",
                             "g;MX:1:100-151:180-401:100-201:230-401:+\ng;MX:1:100-151:180-401:100-301:330-401:+\n"
                             "h;MX:chr1:100-151:180-401:100-201:230-401:+\n"),
                {}),
            {},
            {"mouse"},
            {}};
        QVERIFY(project::keyOf(conservation, 0) != project::keyOf(conservation, 1));
        QCOMPARE(project::keyOf(conservation, 0), project::keyOf(conservation, 2));
    }

    void isoformsAreAboutTheUsersOwnExon_data() {
        QTest::addColumn<int>("exon");
        QTest::newRow("cassette") << 1;
        QTest::newRow("microexon") << 2;
    }

    void isoformsAreAboutTheUsersOwnExon() {
        QFETCH(const int, exon);
        const auto own = static_cast<std::size_t>(exon);
        const auto answerWith = [&](std::initializer_list<std::initializer_list<std::size_t>> isoforms) {
            Case test;
            std::ranges::for_each(
                isoforms, [&](std::initializer_list<std::size_t> skipped) { test.know(test.proteinWithout(skipped)); });
            return test.answerTo(test.bedOf(own), {"isoforms", "form_found"});
        };
        QCOMPARE(answerWith({{}, {own}}), "both;;");
        QCOMPARE(answerWith({{}}), "one;inclusion;");
        QCOMPARE(answerWith({{own}}), "one;exclusion;");
        QCOMPARE(answerWith({{}, {4, 5}}), "one;inclusion;");
        QCOMPARE(answerWith({{4, 5}, {own}}), "both;;");
    }

    void anotherExonInItsPlaceIsNeither() {
        Case test;
        test.know(test.proteinWithout({}).replace(60, 30, randomLetters(test.random, aminoAcids, 30)));
        QCOMPARE(test.answerTo(test.bedOf(1), {"isoforms", "orthologue"}), "neither;Toy;");
    }

    void aParalogueAloneIsNoGene() {
        Case test;
        const std::string paralogue = mutated(test.random, test.proteinWithout({}), aminoAcids, 0.35);
        test.know(paralogue, "Other");
        test.know(mutated(test.random, paralogue, aminoAcids, 0.05), "Other", "Canis lupus");
        test.know(mutated(test.random, test.proteinWithout({}), aminoAcids, 0.05), "Toy", "Canis lupus");
        QCOMPARE(test.answerTo(test.bedOf(1), {"species", "isoforms"}), "mouse;no_gene;");
        QCOMPARE(textOf(test.tableFor(test.bedOf(1)).rows.at(1).at(2)), "one");
    }

    void everyRowSaysWhatItDoesToTheProtein() {
        Case test;
        QCOMPARE(test.answerTo(test.bedOf(4), {"effect", "dna"}), "frameshift;intact;");
        test.annotation = {test.gene.transcript({1})};
        QCOMPARE(test.answerTo(test.bedOf(1), {"effect", "dna"}), "in_frame;intact;");
        QCOMPARE(test.answerTo("g;RI:s:2101:2280-2701:2800:+", {"effect", "kind"}), "early_stop;retained_intron;");
        test.annotation[0].coding->span.begin = 2'100;
        QCOMPARE(test.answerTo(test.bedOf(1), {"effect", "dna"}), "utr;intact;");
        test.annotation[0].coding.reset();
        QCOMPARE(test.answerTo(test.bedOf(1), {"effect"}), "non_coding;");
        test.annotation[0].exons.resize(1);
        QCOMPARE(test.answerTo(test.bedOf(1), {"effect", "dna"}), "no_transcript;;");
        QCOMPARE(test.tableFor(test.bedOf(1) + "elsewhere\t5\t50\n" + test.bedOf(1)).rows.size(), 3U);
    }

    void aListOnAnotherAssemblyIsRefused() {
        const Case test;
        QCOMPARE(errorOf([&] { std::ignore = test.tableFor("s\t1037\t1127\ns\t1637\t1646\ns\t2237\t2417\n"); }),
                 "list_on_other_assembly@0");
        QCOMPARE(errorOf([&] { std::ignore = test.tableFor("s\t901\t990\ns\t1501\t1509\ns\t2101\t2280\n"); }),
                 "list_off_by_one@0");
    }

    void informantsMeetTheirSpeciesUnderUsualNames() {
        QVERIFY(namesSpecies("mm39", "Mus musculus") && namesSpecies("danRer11", "Danio rerio") &&
                namesSpecies("dog", "Canis lupus familiaris") && namesSpecies("Bos_taurus", "Bos taurus"));
        QVERIFY(!namesSpecies("mouse", "Rattus norvegicus") && !namesSpecies("species1", "species2") &&
                !namesSpecies("", ""));
    }
};

QTEST_GUILESS_MAIN(ConservationTest)
#include "conservation_test.moc"
