#include "core/formats/exon_lists.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/junction_files.hpp"
#include "core/formats/value_files.hpp"
#include "tests/helpers/fixtures.hpp"

#include <bigWig.h>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

/// With an intron from 10 to 30.
std::shared_ptr<const DnaSource> genome() {
    return dnaOf({{"chr1", std::string(10, 'C') + "GT" + std::string(16, 'C') + "AG" + std::string(70, 'C')}});
}

std::string eventsIn(const std::string& text) {
    const Scratch scratch;
    std::string described;
    for (const ListedEvent& event : readExonList(scratch.file("list", text), {}).events) {
        described +=
            fmt::format("{} {}-{}", event.kind ? nameOf(*event.kind).id : "none", event.own.begin, event.own.end);
        for (const std::vector<Interval>& form : event.introns) {
            described += " |";
            std::ranges::for_each(
                form, [&](Interval intron) { described += fmt::format(" {}-{}", intron.begin, intron.end); });
        }
    }
    return described;
}

void writeBigWig(const fs::path& path, std::uint32_t length) {
    bwInit(1 << 17);
    bigWigFile_t* const file = bwOpen(path.c_str(), nullptr, "w");
    const std::array names{"1", "1"};
    bwCreateHdr(file, 0);
    file->cl = bwCreateChromList(names.data(), &length, 1);
    bwWriteHdr(file);
    bwAddIntervals(file, names.data(), std::array{0U, 30U}.data(), std::array{10U, 50U}.data(),
                   std::array{5.0F, -1.0F}.data(), 2);
    bwClose(file);
    bwCleanup();
}

} // namespace

class TrackFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySpellingOfAJunctionIsTheSameIntron() {
        const Scratch scratch;
        for (const auto& [name, text] :
             {std::pair("SJ.out.tab", "chr1\t11\t30\t1\t1\t0\t7\t2\t20\r\nchr1\t41\t60\t0\t0\t0\t0\t3\t9\n"),
              std::pair("junctions.bed", "1 10 30 j 7 +\n"),
              std::pair("tophat.bed",
                        "track name=junctions\nchr1\t4\t38\tJUNC01\t7\t+\t4\t38\t255,0,0\t2\t6,8\t0,26\n")}) {
            QCOMPARE(kindOf(InputFile(scratch.file(name, text), {})), FileKind::junctions);
            QVERIFY((readJunctions(scratch.path(name), *genome(), {}) == std::vector<Junction>{{{0, {10, 30}}, 7}}));
        }
        const auto errorIn = [&](const std::string& text) {
            return errorOf([&] { std::ignore = readJunctions(scratch.file("bad", text), *genome(), {}); });
        };
        QCOMPARE(errorIn("chr1\t11\t31\n"), "junctions_do_not_fit@0");
        QCOMPARE(errorIn("chr1\t10\t30\nchr1\t10\t300\n"), "row_off_sequence@2");
        QCOMPARE(errorIn("chr2\t10\t30\n"), "no_sequence_in_common@0");
    }

    void bedGraphAndBigWigGiveTheSameMeans() {
        const Scratch scratch;
        writeBigWig(scratch.path("a.bw"), 100);
        for (const fs::path& path :
             {scratch.path("a.bw"),
              scratch.file("a.txt", "track type=bedGraph\nchr1\t30\t50\t-1\nchr1\t0\t10\t5\nchr1\t60\t90\tnan\n")}) {
            QCOMPARE(kindOf(InputFile(path, {})), FileKind::values);
            QCOMPARE(readValues(path, *genome(), {}, {}).means({0, {0, 100}}, 5),
                     (std::vector{2.5F, -0.5F, -0.5F, 0.0F, 0.0F}));
        }
        const std::string whole = contentOf(scratch.path("a.bw"));
        QCOMPARE(errorOf([&] {
                     std::ignore =
                         readValues(scratch.file("cut.bw", whole.substr(0, whole.size() / 2)), *genome(), {}, {});
                 }),
                 "damaged_big_wig@0");
        writeBigWig(scratch.path("other.bw"), 200);
        QCOMPARE(errorOf([&] { std::ignore = readValues(scratch.path("other.bw"), *genome(), {}, {}); }),
                 "no_sequence_in_common@0");
    }

    void meansOverManyStepsAreThoseOfEachBase() {
        Random random(1);
        std::vector<float> byBase(3'000);
        ValueTrack track;
        for (Position at = 0; at + 9 < std::ssize(byBase); at += 9) {
            const Interval step{at, at + 1 + static_cast<Position>(random.below(9))};
            const auto value = static_cast<float>(random.below(9));
            std::fill_n(byBase.begin() + at, step.length(), value);
            track.add({0, step}, value);
        }
        track.finish();
        QCOMPARE(track.means({0, {0, 3'000}}, 3'000), byBase);
    }

    void eachToolsCoordinatesGiveTheSameEvent_data() {
        QTest::addColumn<QStringList>("spellings");
        QTest::addColumn<QString>("expected");
        const QString flanks = "\tupstreamES\tupstreamEE\tdownstreamES\tdownstreamEE\n1\tchr1\t";
        const QString sites =
            "ID\tchr\tstrand\tlongExonStart_0base\tlongExonEnd\tshortES\tshortEE\tflankingES\tflankingEE\n1\tchr1\t";
        const QString vast = "GENE\tEVENT\tCOORD\tLENGTH\tFullCO\tCOMPLEX\ng\t";
        const QString fromSpreadsheet = "My exons\n\n\"\";\"chr\";\"strand\";\"exonStart_0base\";\"exonEnd\";"
                                        "\"upstreamEE\";\"downstreamES\"\r\n1;chr1;-;2e+02;230;100;300\r\n";
        QTest::newRow("skipped")
            << QStringList{"ID\tchr\tstrand\texonStart_0base\texonEnd" + flanks + "-\t200\t230\t50\t100\t300\t350",
                           fromSpreadsheet, vast + "HsaEX1\tchr1:201-230\t30\tchr1:301,201-230,100+90\tS",
                           "g;SE:1:100-201:230-301:-", "dPSI\tp\ng;SE:1:100-201:230-301:-\t0.2\t0.01"}
            << "skipped_exon 200-230 | 100-200 230-300 | 100-300";
        QTest::newRow("exon") << QStringList{"chr1\t200\t230", "chrom,start,end\nchr1,200,230",
                                             "track name=a\nchr1 200 230 e 0 +"}
                              << "skipped_exon 200-230 | |";
        QTest::newRow("exclusive")
            << QStringList{"ID\tchr\tstrand\t1stExonStart_0base\t1stExonEnd\t2ndExonStart_0base\t2ndExonEnd" + flanks +
                               "+\t150\t180\t200\t230\t50\t100\t300\t350",
                           "g;MX:1:100-151:180-301:100-201:230-301:+"}
            << "mutually_exclusive_exons 150-180 | 100-150 180-300 | 100-200 230-300";
        QTest::newRow("donor") << QStringList{sites + "+\t50\t109\t50\t100\t300\t350",
                                              vast + "HsaALTD1-2/2\tchr1:51-109\t9\tchr1:51-100+109,301\tAlt5",
                                              "g;A5:1:109-301:100-301:+"}
                               << "alternative_donor 100-109 | 109-300 | 100-300";
        QTest::newRow("acceptor") << QStringList{sites + "-\t50\t109\t50\t100\t300\t350",
                                                 vast + "HsaALTA1-2/2\tchr1:51-109\t9\tchr1:301,51-100+109\tAlt3",
                                                 "g;A3:1:109-301:100-301:-"}
                                  << "alternative_acceptor 100-109 | 109-300 | 100-300";
        QTest::newRow("retained") << QStringList{"ID\tchr\tstrand\triExonStart_0base\triExonEnd" + flanks +
                                                     "+\t50\t350\t50\t100\t300\t350",
                                                 vast + "HsaINT1\tchr1:101-300\t200\tchr1:51-100=301-350:+\tIR",
                                                 "g;RI:1:51:100-301:350:+"}
                                  << "retained_intron 100-300 | | 100-300";
        QTest::newRow("first") << QStringList{"g;AF:1:51:100-301:151:180-301:+", "g;AF:1:151:180-301:51:100-301:+"}
                               << "alternative_first_exon 50-100 | 100-300 | 180-300";
        QTest::newRow("first, reverse") << QStringList{"g;AF:1:100-151:180:100-301:350:-"}
                                        << "alternative_first_exon 300-350 | 100-300 | 100-150";
        QTest::newRow("last") << QStringList{"g;AL:1:100-151:180:100-301:350:+"}
                              << "alternative_last_exon 300-350 | 100-300 | 100-150";
        QTest::newRow("last, reverse") << QStringList{"g;AL:1:51:100-301:151:180-301:-"}
                                       << "alternative_last_exon 50-100 | 100-300 | 180-300";
        QTest::newRow("unsupported") << QStringList{"g;XX:1:100-301:+", "g;AF:1:51:100-301:151:180-401:+",
                                                    "g;AL:1:100-151:400:100-301:350:+"}
                                     << "none 0-0 | |";
    }

    void eachToolsCoordinatesGiveTheSameEvent() {
        QFETCH(const QStringList, spellings);
        QFETCH(const QString, expected);
        for (const QString& text : spellings) {
            QCOMPARE(QString::fromStdString(eventsIn(text.toStdString())), expected);
        }
    }

    void badListsNameTheirFault() {
        const auto errorIn = [](const std::string& text) { return errorOf([&] { std::ignore = eventsIn(text); }); };
        QCOMPARE(errorIn("chr1\t200\t230\nchr1\t3x0\t400\n"), "not_a_coordinate@2");
        QCOMPARE(errorIn("chr1\t230\t200\n"), "bad_coordinates@1");
        QCOMPARE(errorIn("chr\tstrand\texonStart_0base\nchr1\t+\t5\n"), "list_lacks_column@1");
        QCOMPARE(errorIn("chr\texonStart_0base\nchr\texonStart_0base\n"), "empty_file@0");
        QCOMPARE(errorIn("PKM\nTPM1\n"), "not_an_exon_list@0");
    }
};

QTEST_GUILESS_MAIN(TrackFilesTest)
#include "track_files_test.moc"
