#include "core/events/training.hpp"
#include "core/formats/table.hpp"
#include "core/project/exports.hpp"
#include "core/project/transfer.hpp"
#include "tests/helpers/example_queue.hpp"
#include "tests/helpers/fixtures.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

using namespace spliceglass::project;

/// The homologue lacks the query's first five residues, and has W for its residue 31. B and D lack 41 to 60 of A.
PairEvidence pairKnowing(std::vector<Statement> statements) {
    Random random(1);
    std::string a = randomLetters(random, aminoAcids, 100);
    a[30] = 'G';
    std::string c = a.substr(5);
    c[25] = 'W';
    PairEvidence pair{{events::eventOf({"P11111-1", a}, {"P11111-2", std::string(a).erase(40, 20), "Short"})},
                      {events::eventOf({"Q22222-1", c}, {"Q22222-2", std::string(c).erase(35, 20)})},
                      {std::move(statements), {{"Q22222-1", c}}},
                      {},
                      {}};
    pair.judged.relation = events::Relation::orthologue;
    return pair;
}

Statement site(Position residue, const std::string& evidence = "ECO:0000269|PubMed:1") {
    return {Statement::Kind::site, "Zinc", "Q22222-1", Interval{residue, residue + 1}, {evidence}};
}

Offer offerOf(const Statement& statement) {
    return offersOf(pairKnowing({statement}), {}).at(0);
}

std::string written(Export write, const std::string& name, const std::vector<Curated>& curated) {
    std::ostringstream out;
    write(out, name, curated);
    return out.str();
}

Curated exampleHit(std::size_t index, Verdict verdict) {
    const NewItem& made = exampleItems()[index];
    return {made.item,
            decodeEvidence(made.evidence, [&](const std::string& checksum) { return made.parts.at(checksum); }),
            {{verdict, std::string(awkwardNote)}}};
}

} // namespace

class CurationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theQueueHasOneItemForEachChangeAndGene() {
        std::set<std::tuple<Change, std::string, std::string>> distinct;
        for (const NewItem& made : exampleItems()) {
            distinct.emplace(made.item.change, made.item.otherSpecies, made.item.otherGene);
        }
        QCOMPARE(distinct.size(), exampleItems().size());
        QVERIFY(distinct.contains({{{620, 737}, {620, 631}}, "Mus musculus", "ADD1"}));
    }

    void placesAreMappedAndTheirResiduesChecked() {
        QVERIFY(offerOf(site(10)).standing == Standing::sound &&
                offerOf(site(10)).transfer.place == (Interval{15, 16}));
        QCOMPARE(offerOf(site(25)).standing, Standing::residuesDiffer);
        QCOMPARE(offerOf({Statement::Kind::tissue, "Brain", "Q22222-2"}).transfer.isoform, "P11111-2");
        QVERIFY(offersOf(pairKnowing({{Statement::Kind::tissue, "Brain", "Q22222-3"}}), {}).empty());
        const auto removed = splicedFeatures(pairKnowing({site(10), site(45)}), {});
        QVERIFY(removed.size() == 1 && !removed[0].onD && removed[0].place.begin == 45);
    }

    void onlyExperimentsInOrthologuesAreSoundAndNothingReturnsToItsSource() {
        QCOMPARE(offerOf(site(10, "ECO:0000250|UniProtKB:P99999")).standing, Standing::notExperimental);
        PairEvidence paralogue = pairKnowing({site(10)});
        paralogue.judged.relation = events::Relation::paralogue;
        QCOMPARE(offersOf(paralogue, {}).at(0).standing, Standing::notOrthologue);
        Judgement judgement;
        QCOMPARE(errorOf([&] { copyToQuery(judgement, offerOf(site(10, "ECO:0000250|UniProtKB:P11111"))); }),
                 "not_transferable@0");
    }

    void transfersExportAndARejectionWithdrawsThem() {
        Curated one{{}, pairKnowing({}), {}};
        copyToQuery(one.judgement, offerOf(site(10)));
        copyToQuery(one.judgement, offerOf({Statement::Kind::tissue, "Brain", "Q22222-2"}));
        QCOMPARE(written(writeTransfers, "t.txt", {one}),
                 "AC   P11111;\n"
                 "CC   -!- TISSUE SPECIFICITY: [Isoform Short]: Brain.\nCC       {ECO:0000250|UniProtKB:Q22222}.\n"
                 "FT   SITE            P11111-1:16\nFT                   /note=\"Zinc\"\nFT                   "
                 "/evidence=\"ECO:0000250|UniProtKB:Q22222\"\n//\n");
        QVERIFY(contains(written(writeTransfers, "t.tsv", {one}), "P11111-1\tsite\t16\t16\tZinc\t"));
        one.judgement.decide(Verdict::rejected);
        QCOMPARE(written(writeTransfers, "t.txt", {one}), "");
        QCOMPARE(errorOf([&] { copyToQuery(one.judgement, offerOf(site(10))); }), "match_is_rejected@0");
    }

    void verdictsComeBackAsTypedAndTrainAModel() {
        const Scratch scratch;
        const std::vector all{exampleHit(0, Verdict::accepted), exampleHit(1, Verdict::rejected),
                              exampleHit(2, Verdict::unsure)};
        const std::string table = written(writeVerdicts, "v.tsv", all);
        QVERIFY(contains(table, "\t\"'=SUM(A1)"));
        QCOMPARE(readTable(scratch.file("v.tsv", table), {{"verdict", "note"}}, {}).at(1).cells,
                 (std::vector<std::string>{"rejected", std::string(awkwardNote)}));
        QCOMPARE(
            QJsonDocument::fromJson(written(writeVerdicts, "v.json", all).c_str())[0]["note"].toString().toStdString(),
            awkwardNote);
        const auto pairs = events::readLabelledPairs(scratch.file("p.tsv", written(writeTrainingPairs, "p.tsv", all)),
                                                     exampleDatabase().isoforms(), {});
        QVERIFY(pairs.size() == 2 && pairs[0].homologous != pairs[1].homologous);
    }

    void onlyAcceptedTranscriptsAreExported() {
        const auto judged = [](const std::string& id, Verdict verdict) {
            return Curated{
                {},
                TranscriptEvidence{
                    {{id, "g", "", "s", Strand::forward, {{0, 9}}, CodingRegion{{0, 9}}}, {"dog"}, 0.5}, "MK", {}},
                {{verdict}}};
        };
        const std::vector all{judged("good", Verdict::accepted), judged("bad", Verdict::unsure)};
        QCOMPARE(written(writeAcceptedTranscripts, "t.faa", all), ">good GN=g\nMK\n");
        const std::string gff = written(writeAcceptedTranscripts, "t.gff3", all);
        QVERIFY(contains(gff, "transcript_id=good") && contains(gff, "informants=dog") && !contains(gff, "bad"));
    }

    void typedCitationsAndBoundariesAreUnderstood() {
        QCOMPARE(parseCitations(
                     "123, PMID: 123, https://pubmed.ncbi.nlm.nih.gov/45/, https://doi.org/10.1/x, 10.2/y, Smith 2001"),
                 (std::vector<std::string>{"PubMed:123", "PubMed:45", "DOI:10.1/x", "DOI:10.2/y", "Smith 2001"}));
        const events::Event event = pairKnowing({}).query.event;
        QVERIFY(parseChanges(events::labelOf(event.changes), event) == event.changes);
        QVERIFY(parseChanges("1-10>none, none>21-22", event) ==
                (std::vector<Change>{{{0, 10}, {0, 0}}, {{30, 30}, {20, 22}}}));
        for (const char* bad : {"90-101>none", "none>none", "9-3>1", "20>20,10>10", "x"}) {
            QCOMPARE(errorOf([&] { std::ignore = parseChanges(bad, event); }), "bad_boundaries@0");
        }
    }
};

QTEST_GUILESS_MAIN(CurationTest)
#include "curation_test.moc"
