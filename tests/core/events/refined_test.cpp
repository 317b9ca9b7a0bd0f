#include "core/events/evaluation_report.hpp"
#include "core/events/evolution.hpp"
#include "core/events/families.hpp"
#include "core/events/gene_comparison.hpp"
#include "core/events/search.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/support/assignment.hpp"
#include "tests/helpers/fixtures.hpp"

#include <numeric>
#include <sstream>

using namespace spliceglass;
using namespace spliceglass::events;
using namespace spliceglass::testing;

namespace {

/// Exons named by letters, from which isoforms are spelled.
struct Exons {
    std::map<char, std::string> byName;

    /// Upper case exons are long, and digits are microexons of that many residues.
    explicit Exons(Random& random) {
        for (const char name : std::string_view("ABCDEFXY")) {
            byName[name] = randomResidues(45 + random.below(30), random);
        }
        byName['A'].front() = 'M';
        for (const char name : std::string_view("146")) {
            byName[name] = randomLetters(random, "WCH", name - '0');
        }
    }

    [[nodiscard]] Exons diverged(Random& random, double rate) const {
        Exons copy = *this;
        for (auto& [name, residues] : copy.byName) {
            residues =
                name >= 'A' ? residues.front() + mutated(random, residues.substr(1), aminoAcids, rate) : residues;
        }
        return copy;
    }

    /// Each isoform's id is the gene's name and its exons.
    [[nodiscard]] std::string gene(const std::string& name, const std::string& species,
                                   std::initializer_list<std::string> isoforms) const {
        std::string fasta;
        for (const std::string& exons : isoforms) {
            fasta += fmt::format(">{0}:{1} OS={2} GN={0}\n", name, exons, species);
            std::ranges::for_each(exons, [&](char exon) { fasta += byName.at(exon); });
            fasta += '\n';
        }
        return fasta;
    }
};

const Ensemble& shipped() {
    static const Ensemble ensemble = loadEnsemble({}, {}, {});
    return ensemble;
}

std::vector<Candidate> candidatesOf(const IndexedDatabase& database, std::string_view a, std::string_view b) {
    return searchEvent(database, findPair(database.isoforms(), a, b).pair, shipped(), {.rejected = true}, {})
        .candidates;
}

/// The best candidate as "C,D outcome link,link".
std::string bestOf(const std::string& fasta, std::string_view a, std::string_view b) {
    const IndexedDatabase database(databaseOf(fasta), {});
    const std::vector<Candidate> candidates = candidatesOf(database, a, b);
    if (candidates.empty() || candidates[0].outcome > Outcome::partial) {
        return "none";
    }
    const Candidate& best = candidates[0];
    std::string text = fmt::format("{},{} {}", database.isoforms()[best.pair.a].id, database.isoforms()[best.pair.b].id,
                                   best.outcome == Outcome::accepted ? "accepted" : "partial");
    for (const Link& link : best.links) {
        text += std::string(" ") + nameOf(link.kind).id;
    }
    return text;
}

/// Runs `check(human, mouse, random)` on several random genes.
template <typename Check>
void forSeveralGenes(const Check& check) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Exons human(random);
        check(human, human.diverged(random, 0.06), random);
    }
}

} // namespace

class RefinedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSharedDomainMakesNoOrthologue() {
        Random random(1);
        const std::string domain = randomLetters(random, aminoAcids, 100);
        const auto relationWith = [&](std::size_t ownResidues) {
            const std::string one = domain + randomLetters(random, aminoAcids, ownResidues);
            const std::string other = domain + randomLetters(random, aminoAcids, ownResidues);
            return IndexedDatabase(databaseOf(fmt::format(">a OS=One GN=g\n{}\n>b OS=Other GN=h\n{}\n", one, other)),
                                   {})
                .relationOf(GeneIndex{0}, GeneIndex{1}, {});
        };
        QCOMPARE(relationWith(50), Relation::orthologue);
        QCOMPARE(relationWith(900), Relation::unknown);
    }

    void nearlyIdenticalExclusiveExonsAreMatchedTheRightWayRound() {
        forSeveralGenes([](Exons human, const Exons&, Random& random) {
            std::string& twin = human.byName['Y'] = human.byName['X'];
            for (const std::size_t at : {4, 29, 30}) {
                twin[at] = twin[at] == 'A' ? 'V' : 'A';
            }
            Exons mouse = human.diverged(random, 0.01);
            mouse.byName['X'] = human.byName['X'];
            mouse.byName['Y'] = twin;
            const std::string fasta =
                human.gene("h", "human", {"AXB", "AYB"}) + mouse.gene("m", "mouse", {"AYB", "AXB"});
            QCOMPARE(bestOf(fasta, "h:AXB", "h:AYB"), "m:AXB,m:AYB accepted same");
            QCOMPARE(bestOf(fasta, "h:AYB", "h:AXB"), "m:AYB,m:AXB accepted same");
        });
    }

    void aLongAndShortPairWithOtherChangesIsNotAccepted() {
        forSeveralGenes([](const Exons& human, const Exons& mouse, Random&) {
            const std::string fasta =
                human.gene("h", "human", {"ABCDEF", "ABCX"}) + mouse.gene("m", "mouse", {"ABCDEF", "ABCY"});
            QCOMPARE(bestOf(fasta, "h:ABCDEF", "h:ABCX"), "m:ABCDEF,m:ABCY partial overlapping");
        });
    }

    void microexonsAndSingleResiduesAreFound() {
        forSeveralGenes([](const Exons& human, const Exons& mouse, Random&) {
            const std::string fasta =
                human.gene("h", "human", {"A1BC", "AB4C", "ABC"}) + mouse.gene("m", "mouse", {"ABC", "AB4C", "A1BC"});
            QCOMPARE(bestOf(fasta, "h:A1BC", "h:ABC"), "m:A1BC,m:ABC accepted same");
            QCOMPARE(bestOf(fasta, "h:ABC", "h:AB4C"), "m:ABC,m:AB4C accepted same");
        });
    }

    void aMicroexonMissingBesideALargeSharedChangeIsAPartialMatch() {
        forSeveralGenes([](const Exons& human, const Exons& mouse, Random&) {
            const std::string other = mouse.gene("m", "mouse", {"AXBC", "ABC"});
            QCOMPARE(bestOf(human.gene("h", "human", {"AXB4C", "ABC"}) + other, "h:AXB4C", "h:ABC"),
                     "m:AXBC,m:ABC partial same query_only");
            QCOMPARE(bestOf(human.gene("h", "human", {"AX6BC", "ABC"}) + other, "h:AX6BC", "h:ABC"),
                     "m:AXBC,m:ABC partial overlapping");
        });
    }

    void aChangeElsewhereInAParalogueIsNoMatch() {
        forSeveralGenes([](const Exons& human, const Exons&, Random& random) {
            QCOMPARE(bestOf(human.gene("h", "human", {"ABCDE", "ACDE"}) +
                                human.diverged(random, 0.3).gene("p", "human", {"ABCDE", "ABCE"}),
                            "h:ABCDE", "h:ACDE"),
                     "none");
        });
    }

    void hitsSayWhetherTheyAreOrthologuesAndWhetherTheyAreBeyondValidation() {
        Random random(1);
        const Exons human(random);
        const Exons paralogue = human.diverged(random, 0.35);
        const Exons fish = human.diverged(random, 0.2);
        const auto gene = [&](const Exons& exons, const std::string& name, const std::string& species) {
            return exons.diverged(random, 0.03).gene(name, species, {"ABCD", "ABD"});
        };
        IndexedDatabase database(databaseOf(gene(human, "h", "human") + gene(paralogue, "h2", "human") +
                                            gene(human, "m", "mouse") + gene(paralogue, "m2", "mouse") +
                                            gene(fish, "fa", "fish") + gene(fish, "fb", "fish")),
                                 {});
        const auto relations = [&] {
            std::map<std::string, std::string> found;
            for (const Candidate& hit : candidatesOf(database, "h:ABCD", "h:ABD")) {
                if (hit.outcome == Outcome::accepted) {
                    found[database.isoforms().geneOf(hit.pair.a).name] =
                        std::string(nameOf(hit.relation).id) + (hit.validated ? "" : "?");
                }
            }
            return found;
        };
        QVERIFY((relations() == std::map<std::string, std::string>{{"h2", "paralogue?"},
                                                                   {"m", "orthologue"},
                                                                   {"m2", "paralogue?"},
                                                                   {"fa", "orthologue?"},
                                                                   {"fb", "orthologue?"}}));
        const Scratch scratch;
        database.readOrthologues(scratch.file("table", "H,m2:ABD\n"), {});
        QCOMPARE(relations()["m2"], "orthologue?");
        QCOMPARE(relations()["m"], "paralogue");
    }

    void theMatrixCountsOrthologuesAndTellsItsFourCasesApart() {
        Random random(2);
        const Exons human(random);
        const auto near = [&] { return human.diverged(random, 0.05); };
        const Exons paralogue = human.diverged(random, 0.35);
        const IndexedDatabase database(
            databaseOf(human.gene("h", "human", {"ABXYCD", "ABCD"}) + paralogue.gene("h2", "human", {"ABCD"}) +
                       near().gene("c", "cow", {"ABC4D", "ABXYCD"}) + near().gene("d", "dog", {"ABCD"}) +
                       paralogue.gene("f", "frog", {"ABXYCD", "ABCD"}) + near().gene("m", "mouse", {"ABXCD", "ABCD"})),
            {});
        const GeneComparison comparison =
            compareGene(database, findGenes(database.isoforms(), "H").at(0), shipped(), {});
        std::ostringstream matrix;
        writeChangeMatrix(matrix, database.isoforms(), {&comparison, 1});
        QVERIFY(contains(matrix.str(), "\tcow\tdog\tfrog\thuman\tmouse\n"));
        QVERIFY2(matrix.str().ends_with("\tfound\tone_form_known\tno_orthologue\tquery\tpartly_found\n"),
                 matrix.str().c_str());
        std::ostringstream map;
        writeIsoformMaps(map, database.isoforms(), {&comparison, 1});
        QVERIFY(contains(map.str(), "h:ABCD\tcow\tc\torthologue\tc:ABC4D\t"));
        QVERIFY(contains(map.str(), "h:ABXYCD\tdog\td\torthologue\t\t\t\n"));
    }

    void theAssignmentIsThatOfExhaustiveSearch() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            std::vector<std::vector<double>> weights(1 + random.below(5), std::vector<double>(1 + random.below(5)));
            std::ranges::for_each(
                weights, [&](auto& row) { std::ranges::generate(row, [&] { return random.between(-9, 0); }); });
            const auto total = [&](const auto& columnOf) {
                double sum = 0;
                for (std::size_t row = 0; row < weights.size(); ++row) {
                    sum += columnOf(row) < weights[0].size() ? weights[row][columnOf(row)] : 0;
                }
                return sum;
            };
            std::vector<std::size_t> order(std::max(weights.size(), weights[0].size()));
            std::iota(order.begin(), order.end(), 0);
            double best = -1e9;
            do {
                best = std::max(best, total([&](std::size_t row) { return order[row]; }));
            } while (std::ranges::next_permutation(order).found);
            const auto assigned = bestAssignment(weights, {});
            QCOMPARE(total([&](std::size_t row) { return assigned[row].value_or(99); }), best);
        }
    }

    void familiesHoldHomologousEventsTheSameWayRound() {
        Random random(4);
        const Exons human(random);
        const IndexedDatabase database(databaseOf(human.gene("h", "human", {"ABC", "AC"}) +
                                                  human.diverged(random, 0.05).gene("m", "mouse", {"AC", "ABC"}) +
                                                  Exons(random).gene("x", "mouse", {"ABC", "AC"})),
                                       {});
        EventFamilies families;
        searchEvents(database, pairsOf(database.isoforms(), splicedGenes(database.isoforms()), {}), shipped(), {}, {},
                     [&](const SearchResult& result) { families.add(result); });
        std::ostringstream out;
        families.write(out, database.isoforms());
        QCOMPARE(std::ranges::count(out.str(), '\n'), 3);
        QVERIFY(contains(out.str(), "1\thuman\th\th:ABC\th:AC\t") && contains(out.str(), "1\tmouse\tm\tm:ABC\tm:AC\t"));
    }

    void evaluationKeepsFamiliesApartAndCountsEachSetting() {
        std::string fasta;
        std::string table;
        std::string hard;
        for (std::uint64_t family = 0; family < 8; ++family) {
            Random random(family);
            const Exons human(random);
            for (const char* species : {"h", "m", "r"}) {
                fasta += human.diverged(random, 0.04)
                             .gene(species + std::to_string(family), species, {"ABCD", "ABD", "AXD"});
            }
            table +=
                fmt::format("h{0}:ABCD h{0}:ABD m{0}:ABCD m{0}:ABD\nm{0}:ABCD m{0}:ABD r{0}:ABCD r{0}:ABD\n", family);
            hard += fmt::format("h{0}:ABCD h{0}:ABD m{0}:ABCD m{0}:AXD\n", family);
        }
        const IsoformDatabase database = databaseOf(fasta);
        const Scratch scratch;
        const std::vector<LabelledPair> pairs = readLabelledPairs(scratch.file("pairs", table), database, {});
        QVERIFY(pairs[0].family == pairs[1].family && pairs[1].family != pairs[2].family);
        const auto tablesOf = [&](Method method) {
            return reportTables(evaluateOnPairs(database, pairs,
                                                readLabelledPairs(scratch.file("hard", hard), database, {}), {method},
                                                {}),
                                database);
        };
        using Row = std::vector<std::string>;
        const auto start = [](const Row& row, std::ptrdiff_t cells) { return Row(row.begin(), row.begin() + cells); };
        const std::vector<ReportTable> refined = tablesOf(Method::refined);
        QCOMPARE(start(refined[0].rows.at(1), 2), (Row{"built", "128"}));
        QCOMPARE(start(refined[0].rows.at(2), 2), (Row{"hard", "48"}));
        QCOMPARE(start(refined[1].rows.at(1), 7), (Row{"all", "32", "1.000", "0.000", "1.000", "0.000", "1.000"}));
        QCOMPARE(start(refined[2].rows.at(1), 4), (Row{"one isoform", "all", "64", "1.000"}));
        const std::vector<ReportTable> control = tablesOf(Method::control);
        QCOMPARE(control[0].rows.size(), 1U);
        QCOMPARE(start(control[1].rows.at(1), 2), (Row{"all", "32"}));
    }

    void curvesFollowFromTheCases() {
        EventEvaluation evaluation;
        using enum AskedCase::Setting;
        for (const auto& [setting, probability, right] :
             {std::tuple(present, 0.95, true), {oneMissing, 0.91, false}, {present, 0.2, true}}) {
            evaluation.cases.push_back({setting, 0, {}, {}, 1, {}, probability, right});
        }
        QCOMPARE(precisionRecall(evaluation).at(1).precision, 0.5);
        QCOMPARE(precisionRecall(evaluation).at(2).recall, 1);
        QCOMPARE(calibration(evaluation).at(1).probability, 0.93);
        QCOMPARE(calibration(evaluation).at(1).shareRight, 0.5);
    }

    void calciumPumpParaloguesAndPyruvateKinaseOrthologuesAreFound() {
        if (!fs::exists(sharedFile("proteins"))) {
            QSKIP("the shared data is absent");
        }
        const IndexedDatabase database(readIsoformDatabase({{sharedFile("proteins/swissprot_human_isoforms.xml.gz"),
                                                             sharedFile("proteins/swissprot_mouse_isoforms.xml.gz")}},
                                                           {}),
                                       {});
        const auto relationOfHit = [&](const char* a, const char* b, const char* c, const char* d) {
            const std::vector<Candidate> candidates = candidatesOf(database, a, b);
            const auto hit = std::ranges::find(candidates, findPair(database.isoforms(), c, d).pair, &Candidate::pair);
            return hit != candidates.end() && hit->outcome == Outcome::accepted ? hit->relation : Relation::unknown;
        };
        QVERIFY(relationOfHit("Q16720-1", "Q16720-2", "P20020-3", "P20020-2") == Relation::paralogue);
        QVERIFY(relationOfHit("P14618-1", "P14618-2", "P52480-1", "P52480-2") == Relation::orthologue);
    }
};

QTEST_GUILESS_MAIN(RefinedTest)
#include "refined_test.moc"
