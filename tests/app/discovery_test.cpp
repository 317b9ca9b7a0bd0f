#include "app/programs/primer3.hpp"
#include "core/discovery/decay.hpp"
#include "core/formats/dna_files.hpp"
#include "core/project/project.hpp"
#include "core/support/catalogue.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/program.hpp"
#include "tests/helpers/toy_gene.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

using namespace spliceglass::discovery;

/// The sizes of products by exact search, on the given strand alone.
std::vector<Position> amplified(const PrimerPair& primers, const std::string& dna) {
    std::vector<Position> sizes;
    for (const auto& [left, right] : {std::pair(primers[0], primers[1]), std::pair(primers[1], primers[0])}) {
        const std::size_t begin = dna.find(left);
        if (const std::size_t end = dna.find(reverseComplement(right), begin); end != std::string::npos) {
            sizes.push_back(static_cast<Position>(end + right.size() - begin));
        }
    }
    return sizes;
}

Discovery discoveryOf(const genes::Evidence& evidence, const std::vector<Transcript>& reference,
                      const events::IndexedDatabase* database = nullptr) {
    static const genes::GeneModel model = genes::loadGeneModel({}, {});
    genes::KeptScores kept;
    return discover({evidence, model, reference, database}, {}, kept);
}

const Candidate& knownOne(const Discovery& discovery) {
    return *std::ranges::find(discovery.candidates, std::optional(true), &Candidate::isKnown);
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPairAmplifiesItsStatedSizesOnBothStrands() {
        const genes::Evidence evidence = genes::gatherEvidence(
            {exampleFile("human.fa.gz"), {{"mouse", exampleFile("mouse.fa.gz")}, {"dog", exampleFile("dog.fa.gz")}}},
            "", {});
        const Discovery found = discoveryOf(evidence, readGenes(exampleFile("refseq.gtf.gz"), *evidence.target, {}));
        const std::span best = std::span(found.candidates).first(14);
        const std::vector<Assay> assays = designPrimers(best, *evidence.target, programs::runPrimer3, {});
        std::set<std::pair<Strand, bool>> kinds;
        for (std::size_t index = 0; index < assays.size(); ++index) {
            const Assay& assay = assays[index];
            for (std::size_t form = 0; form < 2 && !assay.failure; ++form) {
                const Transcript& transcript = best[index / 3].forms.at(form);
                const std::string messenger = splicedDna(transcript, transcript.exons, *evidence.target);
                const std::vector<Position> stated =
                    assay.products.at(form) ? std::vector{*assay.products.at(form)} : std::vector<Position>();
                QCOMPARE(stated.size(), assay.onlyForm.value_or(form) == form ? 1U : 0U);
                QCOMPARE(amplified(assay.primers, messenger), stated);
                QCOMPARE(amplified(assay.primers, reverseComplement(messenger)), stated);
                kinds.emplace(best[index / 3].event.strand, assay.onlyForm.has_value());
            }
        }
        QCOMPARE(kinds.size(), 4U);
    }

    void whereNoPrimerFitsTheReasonIsGiven() {
        Random random(1);
        ToyGene gene(random);
        const Scratch scratch;
        const auto flankingFailure = [&](const genes::Evidence& evidence) {
            const Discovery found = discoveryOf(evidence, {gene.transcript(), gene.transcript({1})});
            return std::string(designPrimers({&knownOne(found), 1}, *evidence.target, programs::runPrimer3, {})[0]
                                   .failure.value_or(msg::found)
                                   .phrase()
                                   .id);
        };
        QCOMPARE(flankingFailure(gene.alignedWith(gene.dna, scratch)), "found");
        const std::string messenger = codingDna(gene.transcript({1}), *dnaOf({{"s", gene.dna}}));
        QCOMPARE(flankingFailure({dnaOf({{"s", gene.dna}, {"retrocopy", messenger}}), {}, {}}), "primers_not_specific");
        gene.dna.replace(303, 177, 177, 'A');
        QCOMPARE(flankingFailure(gene.alignedWith(gene.dna, scratch)), "no_primer_fits");
    }

    void eachPartOfTheEvidenceRaisesOrLowersTheScore() {
        Random random(2);
        const ToyGene gene(random, true);
        const Scratch scratch;
        const std::vector reference{gene.transcript(), gene.transcript({1})};
        std::string informant = gene.relative(random, 0.2);
        const genes::Evidence evidence = gene.alignedWith(informant, scratch);
        const Candidate intact = knownOne(discoveryOf(evidence, reference));
        QVERIFY(intact.event.kind == SpliceKind::skippedExon && intact.projected.at(0).fate == genes::Fate::intact &&
                !intact.shiftsFrame && !intact.likelyDecays);
        QCOMPARE(events::labelOf(intact.changes), "61-90>none");

        const events::IndexedDatabase database(
            databaseOf(fmt::format(">a OS=Mus musculus GN=Toy\n{}\n>b OS=Mus musculus GN=Toy\n{}\n",
                                   residuesOf(reference[0], *evidence.target),
                                   residuesOf(reference[1], *evidence.target))),
            {});
        const Candidate matched = knownOne(discoveryOf(evidence, reference, &database));
        QVERIFY(matched.matches.at(0).gene == "Toy" && matched.score > intact.score + 1);

        const Candidate broken =
            knownOne(discoveryOf(gene.alignedWith(informant.replace(990, 2, "AA"), scratch), reference));
        QVERIFY(broken.projected.at(0).damage == genes::Damage::donor && broken.score < intact.score);
        QCOMPARE(broken.projected.at(0).damagedAt, gene.placed({990, 992}));
    }

    void aStopFarBeforeAJunctionIsLikelyToDecay() {
        Random random(3);
        const ToyGene gene(random);
        const auto endingAt = [&](Position stop) {
            Transcript shortened = gene.transcript();
            shortened.exons = basesOnlyIn(shortened.exons, {{stop, ToyGene::length}});
            shortened.coding = {shortened.span()};
            return likelyDecays(shortened, {{gene.transcript()}});
        };
        QVERIFY(endingAt(2'200) && endingAt(3'329));
        QVERIFY(!endingAt(3'330) && !endingAt(4'000));
    }

    void theCommandWritesItsFolderAndNeverReplacesItsProject() {
        const Scratch scratch;
        const std::vector<std::string> files{exampleFile("human.fa.gz"), exampleFile("mouse.fa.gz"),
                                             exampleFile("dog.fa.gz"), scratch.path("found")};
        const std::string command = "discover --target $1 --informant $2 $3 --top 2 --out $4";
        QCOMPARE(runProgram(files, command).status, 0);
        QVERIFY(contentOf(scratch.path("found/candidates.tsv")).starts_with("rank\tgene\tkind"));
        QVERIFY(contains(contentOf(scratch.path("found/primers.tsv")), "_F\t") &&
                contains(contentOf(scratch.path("found/projected.gtf")), "informant \"dog\""));
        QCOMPARE(std::distance(fs::directory_iterator(scratch.path("found/figures")), {}), 2);
        const fs::path path = scratch.path("found/discovery.spliceglass");
        QVERIFY(
            project::Project(path, project::Access::edit).edit({{0}}, [](std::size_t, project::Judgement& judgement) {
                judgement.decide(project::Verdict::accepted);
            }));
        const std::string judged = contentOf(path);
        QVERIFY(contains(runProgram(files, command).errors, "is there already"));
        QVERIFY(contentOf(path) == judged);
    }

    void oneCommandWritesThePapersTablesAndFigures() {
        const Scratch scratch;
        const std::vector<std::string> files{exampleFile("human.fa.gz"),   exampleFile("mouse.fa.gz"),
                                             exampleFile("dog.fa.gz"),     exampleFile("chicken.fa.gz"),
                                             exampleFile("refseq.gtf.gz"), scratch.path("")};
        QCOMPARE(runProgram(files,
                            "genes analyse --target $1 --informant $2 $3 $4 --reference $5 --group mouse,dog --out $6")
                     .status,
                 0);
        QCOMPARE(scratch.fileCount(), 12U);
        QVERIFY(contains(contentOf(scratch.path("common_sets.tsv")), "\ncommon_in_group\t") &&
                contains(contentOf(scratch.path("accuracy.svg")), ">chicken<"));
        QVERIFY(contains(
            runProgram(files, "genes analyse --target $1 --informant $2 --reference $5 --group cat --out $6").errors,
            "no informant 'cat'"));
    }
};

QTEST_MAIN(DiscoveryTest)
#include "discovery_test.moc"
