#include "core/formats/dna_files.hpp"
#include "core/genes/cautions.hpp"
#include "core/genes/evidence_files.hpp"
#include "core/genes/prediction.hpp"
#include "core/genes/summary.hpp"
#include "core/genes/training.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"
#include "tests/helpers/fixtures.hpp"

#include <set>
#include <sstream>

using namespace spliceglass;
using namespace spliceglass::genes;
using namespace spliceglass::testing;

namespace {

GenomeFiles exampleFiles(std::initializer_list<std::string> informants) {
    GenomeFiles files{exampleFile("human.fa.gz")};
    for (const std::string& name : informants) {
        files.informants.push_back({name, exampleFile(name + ".fa.gz")});
    }
    return files;
}

const GeneModel& shipped() {
    static const GeneModel model = loadGeneModel({}, {});
    return model;
}

PredictionOptions by(std::optional<Method> method) {
    PredictionOptions options;
    options.method = method;
    return options;
}

std::vector<Transcript> predicted(const Evidence& evidence, std::optional<Method> method = {},
                                  const GeneModel& model = shipped()) {
    return predictGenes(evidence, model, by(method), {}).transcripts();
}

std::vector<Transcript> predictedIn(const std::string& letters, Method method = Method::joint) {
    return predicted({dnaOf({{"s", letters}}), {}, {}}, method);
}

std::string exampleLetters() {
    const auto dna = openDna(exampleFile("human.fa.gz"), {}, {});
    return dna->fetch(dna->whole(0));
}

Evaluation scored(std::span<const Transcript> transcripts) {
    return evaluate({readAnnotation(exampleFile("refseq.gtf.gz"), {}).transcripts}, transcripts);
}

Transcript coding(std::string gene, std::vector<Interval> exons, Strand strand = Strand::forward) {
    Transcript transcript{.geneId = std::move(gene), .sequence = "s", .strand = strand, .exons = std::move(exons)};
    transcript.coding = {transcript.span()};
    return transcript;
}

} // namespace

class PredictionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void informantsFindMoreOfALocusThatTheModelNeverSaw() {
        const Evidence none = gatherEvidence(exampleFiles({}), "", {});
        const Evidence four = gatherEvidence(exampleFiles({"mouse", "dog", "opossum", "chicken"}), "", {});
        for (const Method method : methods) {
            const Evaluation alone = scored(predicted(none, method));
            const Evaluation helped = scored(predicted(four, method));
            QVERIFY(alone.exons.sensitivity() > 0.6);
            QVERIFY(helped.exons.sensitivity() > std::max(0.8, alone.exons.sensitivity()));
            QVERIFY(helped.genes.found >= (method == Method::joint ? 6U : 2U));
        }
        QVERIFY(scored(predicted(four)).exons.f1() > 0.9);
    }

    void unrelatedAndNearlyIdenticalInformantsChangeLittle() {
        Random random(2);
        const Scratch scratch;
        GenomeFiles files = exampleFiles({"mouse", "dog"});
        const double before = scored(predicted(gatherEvidence(files, "", {}))).exons.f1();
        files.informants.push_back({"unrelated", scratch.file("a", ">a\n" + randomLetters(random, bases, 200'000))});
        files.informants.push_back(
            {"ape", scratch.file("b", ">b\n" + mutated(random, upperCase(exampleLetters()), bases, 0.03))});
        QVERIFY(scored(predicted(gatherEvidence(files, "", {}))).exons.f1() > before - 0.015);
    }

    void speciesArePickedByNameFromOneAlignment() {
        const Scratch scratch;
        const Evidence aligned = gatherEvidence(exampleFiles({"mouse", "dog", "chicken"}), "", {});
        std::ostringstream maf;
        writeEvidence(maf, "all.maf", aligned);
        GenomeFiles files = exampleFiles({});
        files.alignments = {{"chicken", scratch.file("all.maf", maf.str())}, {"mouse", scratch.path("all.maf")}};
        const Evidence picked = gatherEvidence(files, "", {});
        QCOMPARE(picked.informants.size(), 2U);
        QCOMPARE(picked.informants[0]->summary().alignedShare, aligned.informants[2]->summary().alignedShare);
        QCOMPARE(picked.informants[1]->summary().alignedShare, aligned.informants[0]->summary().alignedShare);
        files.alignments.push_back({"frog", scratch.path("all.maf")});
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = gatherEvidence(files, "", {}));
    }

    void keptScoresGiveWhatAFreshRunGives() {
        const Evidence all = gatherEvidence(exampleFiles({"mouse", "dog", "chicken"}), "", {});
        Evidence some = all;
        some.informants.erase(some.informants.begin());
        KeptScores kept;
        for (const Method method : methods) {
            for (const Evidence& evidence : {some, all}) {
                QVERIFY(predictGenes(evidence, shipped(), by(method), {}, &kept).transcripts() ==
                        predicted(evidence, method));
            }
        }
    }

    void aHigherProbabilityKeepsFewerAndConsensusKeepsOneEach() {
        const Evidence evidence = gatherEvidence(exampleFiles({"mouse", "dog", "chicken"}), "", {});
        Prediction prediction = predictGenes(evidence, shipped(), {}, {});
        prediction.regroup({.leastProbability = 0.03});
        const std::vector<Transcript> many = prediction.transcripts();
        prediction.regroup({.leastProbability = 0.6});
        QVERIFY(many.size() > prediction.transcripts().size() + 5);
        const StructureSet among(many);
        QVERIFY(
            std::ranges::all_of(prediction.transcripts(), [&](const Transcript& one) { return among.contains(one); }));
        const Prediction consensus = predictGenes(evidence, shipped(), by(Method::consensus), {});
        QCOMPARE(consensus.transcripts().size(), consensus.genes.size());
    }

    void junctionsBringBackTheSkippedExonOfAxin1() {
        Evidence evidence = gatherEvidence(exampleFiles({"mouse"}), "", {});
        const std::vector<Transcript> reference = readAnnotation(exampleFile("refseq.gtf.gz"), {}).transcripts;
        const Transcript& skipping = *std::ranges::find(reference, "NM_181050", &Transcript::id);
        const std::vector<Transcript> without = predicted(evidence);
        QVERIFY(!StructureSet(without).contains(skipping));
        std::vector<Junction> junctions;
        for (const Transcript& transcript : reference) {
            std::ranges::transform(intronsBetween(transcript.exons), std::back_inserter(junctions),
                                   [](Interval intron) { return Junction{{0, intron}, 40}; });
        }
        evidence.junctions = std::make_shared<Junctions>(junctions);
        const std::vector<Transcript> with = predicted(evidence);
        QVERIFY(StructureSet(with).contains(skipping));
        // The intron of its leader has reads too, and must not move the start.
        QVERIFY(StructureSet(with).contains(*std::ranges::find(reference, "NM_003502", &Transcript::id)));
    }

    void aCopyOfAMessengerIsFlaggedAndAFungusLikeTargetIsWarnedOf() {
        const auto human = openDna(exampleFile("human.fa.gz"), {}, {});
        const std::vector<Transcript> reference = readAnnotation(exampleFile("refseq.gtf.gz"), {}).transcripts;
        const std::string copy = codingDna(*std::ranges::find(reference, "NM_006849", &Transcript::id), *human);
        Random random(3);
        const Scratch scratch;
        GenomeFiles files = exampleFiles({});
        files.informants.push_back(
            {"parent", std::exchange(files.target, scratch.file("t", ">t\n" + randomLetters(random, bases, 3'000) +
                                                                         copy + randomLetters(random, bases, 3'000)))});
        const Evidence evidence = gatherEvidence(files, "", {});
        std::vector<PredictedTranscript> transcripts{{coding("g", {Interval{0, std::ssize(copy)}.shifted(3'000)}), {}}};
        transcripts[0].sequence = "t";
        addCautions(transcripts, evidence);
        QCOMPARE(transcripts[0].caution, Caution::retrocopy);

        const Evidence none{evidence.target, {}, {}};
        QVERIFY(summarise({}, none, {5'000'000, 0.41, 0}, shipped()).warnings.empty());
        QVERIFY(summarise({}, none, {5'000'000, 0.53, 0}, shipped()).warnings.at(0).is(msg::unlikeGcContent));
    }

    void transcriptsReadFromStartToStopAndAvoidHoles() {
        Random random(1);
        std::size_t complete = 0;
        for (int round = 0; round < 6; ++round) {
            std::string letters = mutated(random, upperCase(exampleLetters()), bases, 0.03, 0.001);
            for (int hole = 0; hole < 100; ++hole) {
                letters.replace(random.below(letters.size() - 20), 20, 20, 'N');
            }
            const auto dna = dnaOf({{"s", letters}});
            for (const Transcript& transcript : predictedIn(letters, round % 2 == 0 ? Method::joint : Method::mars)) {
                const std::string protein = proteinOf(transcript, *dna);
                QVERIFY(!contains(codingDna(transcript, *dna), "NN"));
                QCOMPARE(protein.find('*'), transcript.coding->hasStop ? protein.size() - 1 : std::string::npos);
                QVERIFY(!transcript.coding->hasStart || protein.starts_with('M'));
                complete += transcript.isComplete() ? 1 : 0;
            }
        }
        QVERIFY(complete > 20);
    }

    void bothStrandsAreReadAlike() {
        const std::string letters = exampleLetters();
        std::set<Interval> exons;
        for (const Transcript& transcript : predictedIn(letters)) {
            exons.insert(transcript.exons.begin(), transcript.exons.end());
        }
        std::size_t mirrored = 0;
        for (const Transcript& transcript : predictedIn(reverseComplement(letters))) {
            mirrored += std::ranges::count_if(
                transcript.exons, [&](Interval exon) { return exons.contains(exon.mirrored(std::ssize(letters))); });
        }
        // GC classes lie on a grid that starts at the left end, so the two may differ a little.
        QVERIFY(exons.size() > 50 && mirrored * 100 >= exons.size() * 90);
    }

    void aGeneAcrossTheSeamOfTwoWindowsIsTheSame() {
        const auto shiftedBack = [](Position padding) {
            std::vector<Interval> exons;
            for (const Transcript& transcript : predictedIn(std::string(padding, 'N') + exampleLetters())) {
                std::ranges::transform(transcript.exons, std::back_inserter(exons),
                                       [&](Interval exon) { return exon.shifted(-padding); });
            }
            return exons;
        };
        // A seam at 262,144 then falls inside the largest exon of AXIN1.
        QCOMPARE(shiftedBack(100 * 1024), shiftedBack(40 * 1024));
    }

    void aRegionGivesTheTranscriptsOfTheWholeRun() {
        std::vector<Transcript> whole = predicted(gatherEvidence(exampleFiles({"mouse"}), "", {}));
        std::erase_if(whole,
                      [](const Transcript& transcript) { return !transcript.span().overlaps({180'000, 190'000}); });
        QVERIFY(!whole.empty());
        QVERIFY(predicted(gatherEvidence(exampleFiles({"mouse"}), "chr16:180,001-190,000", {})) == whole);
    }

    void sectionsGiveTheTranscriptsOfTheWholeSequence() {
        const Evidence evidence = gatherEvidence(exampleFiles({"mouse", "dog"}), "", {});
        for (const Method method : {Method::joint, Method::mars}) {
            PredictionOptions options = by(method);
            options.sections = {.own = 40'000, .before = 60'000, .after = 100'000};
            QVERIFY(sectionsOf(evidence.lociToDecode(), options.sections).size() > 4);
            QVERIFY(predictGenes(evidence, shipped(), options, {}).transcripts() == predicted(evidence, method));
        }
    }

    void tinyAndEmptyDnaGiveNoGenes() {
        QVERIFY(predictedIn("A").empty());
        QVERIFY(predictedIn(std::string(10'000, 'N')).empty());
    }

    void anInformantOfAnotherNameGetsTheNearestModel() {
        GenomeFiles files = exampleFiles({"dog", "chicken"});
        files.informants[0].name = "near";
        files.informants[1].name = "far";
        const Evidence evidence = gatherEvidence(files, "", {});
        const GeneModel model = loadGeneModel({}, {});
        QVERIFY(model.modelFor(*evidence.informants[0])->divergence <
                model.modelFor(*evidence.informants[1])->divergence);
        for (const ConservationModel& own : model.conservation) {
            QVERIFY(std::ranges::find(own.trainedOn, "chr16") == own.trainedOn.end());
        }
    }

    void identicalTranscriptsMergeAndOverlapMakesGenes() {
        const auto pass = [](const std::string& name, const std::vector<Transcript>& transcripts) {
            Pass made{name, name, {}};
            for (const Transcript& transcript : transcripts) {
                made.transcripts.push_back({transcript, {name}, 0.6});
            }
            return made;
        };
        const Transcript shared = coding("", {{0, 30}, {200, 230}});
        const std::vector<Pass> all{
            pass("mouse", {shared}), pass("dog", {shared}),
            pass("frog", {coding("", {{60, 90}}), coding("", {{229, 259}}), coding("", {{0, 30}}, Strand::reverse)})};
        const std::array passes{all.data(), &all[1], &all[2]};
        const std::vector<PredictedGene> genes = cluster(passes, {});
        QCOMPARE(genes.size(), 3U);
        QCOMPARE(genes[1].transcripts.size(), 2U);
        QCOMPARE(supportOf(genes[1].transcripts[0]), "mouse,dog");
        QCOMPARE(genes[1].transcripts[0].probability, 0.4);
        QCOMPARE(cluster(passes, {.leastSupport = 2}).size(), 1U);
    }

    void evaluationCountsAsEgaspDoes() {
        const Transcript right = coding("a", {{0, 30}, {100, 130}});
        const Transcript neutral = coding("p", {{900, 930}});
        const Reference reference{{right, coding("a", {{0, 30}, {150, 180}}), coding("b", {{500, 530}})}, {neutral}};
        const Evaluation evaluation = evaluate(
            reference, {{right, right, coding("x", {{0, 30}, {100, 133}}), coding("y", {{700, 730}}), neutral}});
        std::ostringstream out;
        writeEvaluationJson(out, evaluation);
        QCOMPARE(
            out.str(),
            R"({"exon": {"sn": 50.0, "sp": 50.0, "f1": 50.0}, "transcript": {"sn": 33.3, "sp": 33.3, "f1": 33.3}, )"
            R"("gene": {"sn": 50.0, "sp": 50.0, "f1": 50.0}, "alt_genes": [0, 1]})"
            "\n");
    }

    /// A check of the plumbing and no measure of accuracy, since the model has seen this locus.
    void aTrainedModelSurvivesItsFileAndFitsItsLocus() {
        const TrainedModel trained =
            trainGeneModel({{{"example", exampleFiles({"dog"}), exampleFile("refseq.gtf.gz"), {}}}},
                           {.passes = 20, .holdsOut = false}, {});
        const GeneModel& model = trained.model;
        std::ostringstream out;
        writeGeneModel(out, model);
        const Scratch scratch;
        const Evidence evidence = gatherEvidence(exampleFiles({"dog"}), "", {});
        QVERIFY(!trained.heldOut);
        const GeneModel read = loadGeneModel(scratch.file("model", out.str()), {});
        for (const Method method : {Method::joint, Method::mars}) {
            QVERIFY(predicted(evidence, method, read) == predicted(evidence, method, model));
            QVERIFY(scored(predicted(evidence, method, model)).exons.sensitivity() > 0.7);
        }
        QCOMPARE(errorOf([&] { std::ignore = loadGeneModel(scratch.file("cut", out.str().substr(0, 5'000)), {}); }),
                 "damaged_model@0");
        QCOMPARE(errorOf([&] { std::ignore = loadGeneModel(sourceFile("resources/models/published.json"), {}); }),
                 "wrong_model_kind@0");
    }
};

QTEST_GUILESS_MAIN(PredictionTest)
#include "prediction_test.moc"
