#include "core/discovery/conservation.hpp"
#include "core/discovery/orthologues.hpp"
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
