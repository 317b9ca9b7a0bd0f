#include "app/window/events_page.hpp"
#include "app/window/genome_page.hpp"
#include "app/window/main_window.hpp"
#include "core/formats/isoform_files.hpp"
#include "tests/app/session.hpp"
#include "tests/helpers/loopback_server.hpp"
#include "widgets/alignment_view.hpp"
#include "widgets/banner.hpp"
#include "widgets/genome_details.hpp"
#include "widgets/list_table.hpp"
#include "widgets/track_view.hpp"
#include "widgets/vote_plot.hpp"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

#include <numeric>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

void drag(QWidget* widget, QPoint from, QPoint to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filteringAndChoosingAnEventShowsItsHomologues() {
        Session session;
        QCOMPARE(session.find<Banner>().text(), "");
        session.findByTyping("abcc9 sapiens");
        QCOMPARE(session.find<ListTable>("events").model()->rowCount(), 1);
        QVERIFY(session.find<QLabel>("queryTitle").text().startsWith("ABCC9 · Homo sapiens"));
        QCOMPARE(session.cell("candidates", 0, 1), "ABCC9");
        QVERIFY(session.find<QLabel>("verdict").text().contains("Accepted"));

        const std::vector<AlignmentRow>& rows = session.find<AlignmentView>().rows();
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[0].stretches.at(0), (Interval{1507, 1549}));
        QVERIFY(session.find<AlignmentView>().columnsInView().contains(rows[0].columns[1507]));
        const QList<double> counts = session.find<VotePlot>().counts();
        QCOMPARE(std::reduce(counts.begin(), counts.end()), 100);
        QVERIFY(session.find<ListTable>("inputs").model()->rowCount() >= 12);

        QTest::mouseClick(session.find<AlignmentView>().viewport(), Qt::LeftButton, {}, {5, 15});
        QCOMPARE(session.find<AlignmentView>().columnsInView().begin, 0);
    }

    void theWholeGeneShowsItsChangesBySpecies() {
        const Session session;
        QCOMPARE(session.cell("candidates", 0, 2), "orthologue");
        QCOMPARE(session.cell("links", 0, 0), "1 = same");
        QTabBar* const tabs = session.find<QTabWidget>("scope").tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        session.settle();
        const QAbstractItemModel& matrix = *session.find<ListTable>("changeMatrix").model();
        int mouse = 0;
        while (mouse < matrix.columnCount() && matrix.headerData(mouse, Qt::Horizontal) != "M. musculus") {
            ++mouse;
        }
        QCOMPARE(session.cell("changeMatrix", 0, mouse), "● found");
        QCOMPARE(session.cell("changeMatrix", 1, mouse), "○ one form known");
        QCOMPARE(session.cell("isoformMaps", 0, 2), "orthologue");
        session.clickRow("changeMatrix", 1);
        QTest::keyClick(&session.find<ListTable>("changeMatrix"), Qt::Key_Return);
        session.settle();
        QCOMPARE(session.find<AlignmentView>().rows().at(1).id, "P35611-3");
    }

    void aRejectedCandidateSaysWhy() {
        const Session session;
        session.clickRow("candidates", 0);
        QTest::keyClick(&session.find<ListTable>("candidates"), Qt::Key_End, Qt::ControlModifier);
        session.settle();
        QVERIFY(session.find<QLabel>("verdict").text().contains(QRegularExpression("Rejected\\. \\w+")));
        const int last = session.find<ListTable>("candidates").model()->rowCount() - 1;
        QCOMPARE(session.find<AlignmentView>().rows().at(2).id, session.cell("candidates", last, 3).toStdString());
    }

    void ownSequencesAreSearched() {
        const IsoformDatabase database = readIsoformDatabase({{exampleFile("swissprot.dat.gz")}}, {});
        const Session session;
        session.click("ownSequences");
        QTest::keyClicks(&session.find<QPlainTextEdit>("ownA"), database[database.find("P23795-1")].residues.c_str());
        QTest::keyClicks(&session.find<QPlainTextEdit>("ownB"), database[database.find("P23795-2")].residues.c_str());
        session.click("searchOwn");
        session.settle();
        QCOMPARE(session.cell("candidates", 0, 1), "ACHE");
        QCOMPARE(session.find<AlignmentView>().rows().at(0).id, "A");
    }

    void theGenomeViewFollowsKeysAndMouse() {
        Session session;
        TrackView& view = session.showGenome();
        QCOMPARE(view.scene()->tracks().size(), 8U);
        QCOMPARE(view.locus().interval, (Interval{0, 210'155}));
        session.findByTyping("chr16:100,001-101,000");
        QCOMPARE(view.locus().interval, (Interval{100'000, 101'000}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QCOMPARE(view.locus().interval, (Interval{100'150, 101'150}));
        session.window.findChild<QAction*>("zoomIn")->trigger();
        QCOMPARE(session.find<QLineEdit>("locus").text(), "chr16:100,401-100,900");
        drag(view.viewport(), {700, 300}, {400, 300});
        QVERIFY(view.locus().interval.begin > 100'500 && view.locus().interval.length() == 500);
        drag(view.viewport(), {500, 10}, {600, 10});
        QVERIFY(view.locus().interval.length() < 100);
        QVERIFY(!view.grab().isNull());
        session.window.findChild<QAction*>("wholeSequence")->trigger();
        QCOMPARE(view.locus().interval.length(), 210'155);
    }

    void clickingATranscriptShowsItsProtein() {
        Session session;
        const TrackView& view = session.showGenome();
        session.findByTyping("mrpl28");
        const std::span<const TrackGene> genes = view.scene()->tracks()[0].genes->all();
        QTest::mouseClick(
            view.viewport(), Qt::LeftButton, {},
            view.areaOf(std::ranges::find(genes, "MRPL28", &TrackGene::label)->items[0]).center().toPoint());
        const QString details = session.find<GenomeDetails>().toPlainText();
        QVERIFY(details.contains("NM_006428") && details.contains("MPLHKYPVWLWKRLQLREGICSRLPGHYLRSLEEE"));
        session.findByTyping("nonsense");
        QVERIFY(session.find<Banner>().text().contains("nonsense"));
    }

    void aBadFileLeavesWhatWasOpenAndAGoodOneReplacesIt() {
        Session session;
        const Scratch scratch;
        const int rows = session.find<ListTable>("events").model()->rowCount();
        session.drop(scratch.file("bad.fa", ">a\nMKLEF\nM?L\n"));
        session.settle();
        QVERIFY(session.find<Banner>().text().contains("bad.fa:3"));
        QCOMPARE(session.find<ListTable>("events").model()->rowCount(), rows);

        session.drop(scratch.file("good.fa", ">a GN=<b>x\nMKLEFWWWYHIK\n>b GN=<b>x\nMKLEFYHIK\n"));
        session.settle();
        QCOMPARE(session.cell("events", 0, 0), "<b>x");
        QVERIFY(session.find<QLabel>("queryTitle").textFormat() == Qt::PlainText);
    }

    void anAccessionTypedIntoTheWindowIsDownloaded() {
        LoopbackServer server;
        qputenv("SPLICEGLASS_UNIPROT_URL", server.url().toEncoded());
        const Scratch cache;
        qputenv("XDG_CACHE_HOME", cache.path("").c_str());
        Session session;
        QVERIFY(server.requests().isEmpty());
        server.queue("200 OK", uniProtEntry("P12345"));
        QTest::keyClick(&session.window, Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(&session.find<QLineEdit>("uniProtTerms"), "P12345");
        QTest::keyClick(&session.find<QLineEdit>("uniProtTerms"), Qt::Key_Return);
        session.settle();
        QCOMPARE(server.requests(), QStringList{"/uniprotkb/P12345.txt"});
        QVERIFY(session.find<Banner>().text().contains("No gene has two isoforms"));
    }

    void returnInThePredictDialogPredicts() {
        const Session session;
        const Scratch scratch;
        Random random(1);
        auto& target = session.find<QLineEdit>("target");
        target.window()->show();
        target.setText(scratch.file("own.fa", ">own\n" + randomLetters(random, bases, 5'000)).c_str());
        const auto shown = session.find<TrackView>().scene();
        QTest::keyClick(&target, Qt::Key_Return);
        session.settle();
        QVERIFY(session.find<TrackView>().scene() != shown);
    }

    void cancelStopsAJobAndKeepsWhatWasShown() {
        const Session session;
        const auto shown = session.find<TrackView>().scene();
        Random random(1);
        const Scratch scratch;
        const fs::path dna = scratch.file("long.fa", ">s\n" + randomLetters(random, bases, 30'000'000));
        session.find<GenomePage>().predict({dna, {{"a", dna}, {"b", dna}}});
        QTRY_VERIFY(session.find<QPushButton>("cancel").isVisible());
        session.click("cancel");
        QVERIFY(!session.window.jobs().isBusy());
        QTRY_VERIFY_WITH_TIMEOUT(!session.window.jobs().hasThreadsAtWork(), 60'000);
        QVERIFY(session.find<TrackView>().scene() == shown);
    }

    void exportsHoldWhatIsShown() {
        const Session session;
        const Scratch scratch;
        session.find<EventsPage>().exportHits(scratch.path("hits.tsv"));
        session.find<GenomePage>().exportTranscripts(scratch.path("genes.gtf"));
        session.settle();
        QVERIFY(contains(contentOf(scratch.path("hits.tsv")), "P35611-1\tP35611-2\tMus musculus\tADD1"));
        QVERIFY(contains(contentOf(scratch.path("genes.gtf")), "\tstop_codon\t180712\t180714\t"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
