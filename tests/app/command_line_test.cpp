#include "core/support/input_file.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/program.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

std::string example(const std::string& name) {
    return exampleFile(name).string();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandHasHelpWithAnExample() {
        for (const char* command :
             {"events list", "events search", "events align", "events train", "events evaluate", "proteins export",
              "proteins search", "genes align", "genes predict", "genes train", "genes evaluate", "genes convert"}) {
            const Run run = runProgram({}, std::string(command) + " --help");
            QCOMPARE(run.status, 0);
            QVERIFY(contains(run.out, std::string("Example:\n  spliceglass ") + command));
            QVERIFY(contains(run.out, "--threads"));
        }
    }

    void badUsageExitsWithTwo() {
        for (const char* arguments :
             {"events", "evnts list", "events list", "events list --db x --threads 0", "events search --db x --out -",
              "events search --db x --query a --out -", "genes predict --target x --method best --out -", ""}) {
            const Run run = runProgram({}, arguments);
            QVERIFY2(run.status == 2 && !run.errors.empty(), arguments);
        }
    }

    void badInputExitsWithOneNamesTheLineAndLeavesNoFile() {
        const Scratch scratch;
        const fs::path queries = scratch.file("queries.csv", "P35611-1,P35611-2\nP35611-1,nonsense\n");
        const Run run = runProgram({example("swissprot.dat.gz"), queries, scratch.path("hits")},
                                   "events search --db $1 --queries $2 --out $3");
        QCOMPARE(run.status, 1);
        QVERIFY(contains(run.errors, "queries.csv:2: the database has no isoform 'nonsense'"));
        QCOMPARE(scratch.fileCount(), 1U);
    }

    void anInputIsNeverOverwritten() {
        const Scratch scratch;
        const fs::path database = scratch.file("db.fa", ">a note\nMKL\n");
        QCOMPARE(runProgram({database}, "proteins export --db $1 --out $1").status, 1);
        QCOMPARE(contentOf(database), ">a note\nMKL\n");
    }

    void anEventIsFoundByItsIdsOrItsSequences() {
        const Scratch scratch;
        const std::string fasta = runProgram({example("swissprot.dat.gz")}, "proteins export --db $1 --out -").out;
        const std::size_t first = fasta.find(">P35611-1");
        const fs::path own = scratch.file("own.fa", fasta.substr(first, fasta.find(">P35611-3") - first));
        for (const std::string query : {"--query P35611-1,P35611-2", "--sequences $2"}) {
            const Run run = runProgram({example("swissprot.dat.gz"), own}, "events search --db $1 --out - " + query);
            QVERIFY(contains(run.out, "\nquery_a\tquery_b\tspecies\tgene\tcandidate_a\tcandidate_b\tvotes\tmean"));
            QVERIFY(contains(run.out, "P35611-1\tP35611-2\tMus musculus\tADD1\tQ9QYC0-1\tQ9QYC0-2\t"));
        }
        QVERIFY(
            contains(runProgram({example("swissprot.dat.gz"), own}, "proteins search --db $1 --queries $2 --out -").out,
                     "P35611-1\tP35611-1\t100.000\t737\t0\t0\t1\t737\t1\t737\t0.0\t"));
    }

    void evaluationWritesTablesAndPlotsWithoutADisplay() {
        const Scratch scratch;
        const fs::path pairs =
            scratch.file("pairs", "P35611-1 P35611-2 Q9QYC0-1 Q9QYC0-2\nO60706-1 O60706-2 P70170-1 P70170-2\n");
        QCOMPARE(runProgram({example("swissprot.dat.gz"), pairs, scratch.path("report")},
                            "events evaluate --db $1 --pairs $2 --out $3")
                     .status,
                 0);
        QVERIFY(contains(contentOf(scratch.path("report/table2_method.tsv")), "\nall\t4\t"));
        QVERIFY(contains(contentOf(scratch.path("report/precision_recall.svg")), ">Precision</text>"));
    }

    void theFormatOfAResultFollowsItsExtension() {
        const Scratch scratch;
        const auto written = [&](const std::string& command, const std::string& name) {
            const Run run = runProgram({example("swissprot.dat.gz"), example("human.fa.gz"), example("refseq.gtf.gz"),
                                        example("mouse.fa.gz"), scratch.path(name)},
                                       command + " --out $5");
            return run.status == 0 ? InputFile(scratch.path(name), {}).rest() : run.errors;
        };
        const QJsonObject hits =
            QJsonDocument::fromJson(written("events search --db $1 --query P35611-1,P35611-2", "hits.json").c_str())
                .object();
        QVERIFY(hits["spliceglass"]["model"].toString().startsWith("refined.json:"));
        QCOMPARE(hits["hits"][0]["gene"].toString(), "ADD1");
        QCOMPARE(hits["hits"][0]["links"][0]["query"]["residues"].toString(), "621-737>621-631");
        QVERIFY(hits["hits"][0]["mean"].toDouble() > 0.5);
        const std::string align = "events align --db $1 --query P35611-1,P35611-2 --candidate Q9QYC0-1,Q9QYC0-2";
        QVERIFY(contains(written(align, "a.aln"),
                         "\nQ9QYC0-2    MNGDTRAAVVTSPPPTTAPHKERYFDRVDENNPEYLRERNMAPDLRQDFNMMEQKKRVSM\n"));
        QCOMPARE(std::ranges::count(written(align, "a.fa"), '>'), 4);
        QVERIFY(
            contains(written("genes convert $3 --genome $2", "p.faa.gz"), ">NM_006428 GN=MRPL28\nMPLHKYPVWLWKRLQLREG"));
        QVERIFY(contentOf(scratch.path("p.faa.gz")).starts_with("\x1F\x8B"));
        QVERIFY(contains(written("genes convert $3", "p.faa"), "--genome"));
        QVERIFY(contains(written("genes predict --target $2 --informant $4 --min-support 1", "g.gff3"),
                         " method=joint model=human.json:"));
        const QString track = written("genes align --target $2 --informant $4", "c.bedGraph").c_str();
        QVERIFY(track.contains("\ntrack type=bedGraph name=\"mouse\"") &&
                track.contains(QRegularExpression("\nchr16\t183\\d\\d0\t183\\d\\d0\t0\\.9\n")));
    }

    void resultsDoNotDependOnThreads() {
        const std::vector<std::string> files{example("swissprot.dat.gz"), example("human.fa.gz"),
                                             example("mouse.fa.gz"), example("opossum.fa.gz")};
        for (const std::string command :
             {"events search --db $1 --all --rejected", "genes predict --target $2 --informant $3 --informant $4"}) {
            const Run one = runProgram(files, command + " --out - --threads 1");
            QVERIFY(one.out.size() > 10'000);
            QVERIFY(one.out == runProgram(files, command + " --out - --threads 4").out);
        }
    }

    void predictingFromOurOwnAlignmentChangesNothing() {
        const Scratch scratch;
        const std::vector<std::string> files{example("human.fa.gz"), example("mouse.fa.gz"), example("dog.fa.gz"),
                                             scratch.path("all.maf"), scratch.path("genes.gtf")};
        QCOMPARE(runProgram(files, "genes align --target $1 --informant mouse=$2 --informant dog=$3 --out $4").status,
                 0);
        QCOMPARE(runProgram(files, "genes predict --target $1 --alignment $4 --out $5").status, 0);
        QVERIFY(contains(contentOf(files[4]), "informants \"mouse,dog\"; probability \"0."));
        QVERIFY(contentOf(files[4]) ==
                runProgram(files, "genes predict --target $1 --informant mouse=$2 --informant dog=$3 --out -").out);
        QVERIFY(contains(runProgram(files, "genes evaluate --reference $5 --predicted $5").out,
                         "exon\t100.0\t100.0\t100.0"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
