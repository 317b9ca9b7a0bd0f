#include "app/window/genome_page.hpp"
#include "app/window/language.hpp"
#include "tests/app/session.hpp"
#include "tests/helpers/fixtures.hpp"
#include "widgets/alignment_view.hpp"
#include "widgets/banner.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/genome_details.hpp"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QSlider>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

const TrackGene& geneNamed(const TrackView& view, const QString& name) {
    return *std::ranges::find(view.scene()->study().reference->all(), name, &TrackGene::label);
}

void showPanel(Session& session, const QString& name) {
    session.showGenome();
    session.find<GenomePage>().showPanel(name);
    session.settle();
}

void clickCell(const Session& session, const QString& name, int row, int column) {
    const auto& table = session.find<ListTable>(name);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
    session.settle();
}

} // namespace

class GenomeWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void shrinkingKeepsExonsAndFlippingMirrors() {
        const ViewAxis axis({0, 10'000}, 100, 1'100, false, {{1'000, 1'100}, {1'050, 1'200}, {9'000, 9'100}});
        QVERIFY(axis.across({1'000, 1'200}, {}).width() > 300);
        QVERIFY(qFuzzyCompare(axis.across({1'000, 1'200}, {}).width(), 2 * axis.across({9'000, 9'100}, {}).width()));
        const ViewAxis flipped({0, 10'000}, 100, 1'100, true, {{1'000, 1'200}, {9'000, 9'100}});
        for (const Position at : {0, 700, 1'100, 5'000, 10'000}) {
            QVERIFY(std::abs(axis.positionAt(axis.xOf(at)) - static_cast<double>(at)) < 1e-6);
            QVERIFY(qFuzzyCompare(axis.xOf(at) + flipped.xOf(at), 1'200));
        }
    }

    void keysStepThroughGenesAndHistory() {
        Session session;
        TrackView& view = session.showGenome();
        const auto press = [&](Qt::Key key, Qt::KeyboardModifier modifier = Qt::NoModifier) {
            QTest::keyClick(&view, key, modifier);
        };
        const std::span<const TrackGene> genes = view.scene()->predictedGenes().all();
        press(Qt::Key_F);
        QVERIFY(view.locus().interval.contains(genes[0].span) && view.locus().interval.length() < 50'000);
        press(Qt::Key_F);
        const Locus second = view.locus();
        QVERIFY(second.interval.contains(genes[1].span));
        press(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(view.locus().interval.length() < 500);
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(view.locus(), second);
        press(Qt::Key_D);
        QVERIFY(std::ranges::any_of(view.scene()->disagreements(),
                                    [&](Locus place) { return view.locus().interval.contains(place.interval); }));
        press(Qt::Key_S);
        press(Qt::Key_R);
        QVERIFY(view.options().shrinksIntrons && view.options().flipped);
        for (int colouring = 0; colouring < 4; ++colouring) {
            const QImage before = view.grab().toImage();
            session.find<QComboBox>("colouring").setCurrentIndex((colouring + 1) % 4);
            QVERIFY(view.grab().toImage() != before);
        }
    }

    void aLetterTypedIntoAMenuChoosesFromItAndLeavesTheView() {
        Session session;
        const TrackView& view = session.showGenome();
        const Locus before = view.locus();
        QTest::keyClick(session.window.windowHandle(), Qt::Key_C, Qt::AltModifier);
        QTest::keyClick(session.window.windowHandle(), Qt::Key_D);
        QCOMPARE(view.locus(), before);
        QCOMPARE(qobject_cast<QMenu*>(QApplication::activePopupWidget())->title(), "A&dd to Queue");
    }

    void theDialogShowsTheFieldsOfEachPurpose() {
        const Session session([](MainWindow&) {});
        for (const auto& [entry, fields] : {std::pair("Predict…", "Target Informants Reference Region Model"),
                                            std::pair("Train a Model…", "Target Informants Reference"),
                                            std::pair("Find Conserved Exons…", "Exons Target Informants Reference")}) {
            session.trigger(entry);
            QCoreApplication::processEvents();
            auto& dialog = session.find<PredictDialog>();
            QStringList shown;
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                if (label->buddy() != nullptr && dialog.childAt(label->geometry().center()) == label) {
                    shown << withoutMnemonic(label->text());
                }
            }
            QCOMPARE(shown.join(' '), fields);
            dialog.reject();
        }
    }

    void anExonShowsItsScoreAndATranscriptCopies() {
        Session session;
        const TrackView& view = session.showGenome();
        session.findByTyping("MRPL28");
        const TrackItem item =
            view.scene()->predictedGenes().near({0, geneNamed(view, "MRPL28").span}).front().items.front();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, (view.areaOf(item).topLeft() + QPointF(3, 4)).toPoint());
        const QString details = session.find<GenomeDetails>().toPlainText();
        QVERIFY(details.contains("Exon 5, probability") && details.contains("Stop codon") &&
                details.contains("opossum"));
        session.window.findChild<QAction*>("copyProtein")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().contains("\nMPLHKYPVWLWKRLQLREGICSRLPGHYLRSLEEE"));
    }

    void choicesRegroupTheGenes() {
        Session session;
        const TrackView& view = session.showGenome();
        const std::size_t usual = view.scene()->summary().transcripts;
        session.find<QSlider>("leastProbability").setValue(2);
        session.settle();
        QVERIFY(view.scene()->summary().transcripts > usual);
        const int rows = session.find<ListTable>("transcripts").model()->rowCount();
        session.find<QComboBox>("kindFilter").setCurrentIndex(2);
        QVERIFY(Interval({1, rows}).contains(session.find<ListTable>("transcripts").model()->rowCount()));
        session.find<QComboBox>("geneMethod").setCurrentText("mars");
        session.find<QListWidget>("informants").item(1)->setCheckState(Qt::Unchecked);
        session.settle();
        QCOMPARE(view.scene()->prediction().method, genes::Method::mars);
        QCOMPARE(view.scene()->prediction().passes.at(1).informant, "dog");

        const auto mouse = view.scene()->evidence().informants.front();
        session.find<GenomePage>().add({.informants = {{"again", exampleFile("rat.fa.gz")}}});
        session.settle();
        QVERIFY(view.scene()->evidence().informants.front() == mouse &&
                view.scene()->prediction().passes.back().informant == "again");
        session.findByTyping("MRPL28");
        session.click("predictHere");
        session.settle();
        QVERIFY(Interval({1, 4}).contains(std::ssize(view.scene()->prediction().genes)));
    }

    void droppedTracksShowAndMove() {
        Session session;
        TrackView& view = session.showGenome();
        const Scratch scratch;
        session.drop(scratch.file("depth.bedgraph", "chr16\t100\t50000\t12.5\n"));
        session.settle();
        session.drop(scratch.file("SJ.out.tab", "chr16\t102645\t104226\t2\t2\t1\t31\t0\t40\n"));
        session.settle();
        QCOMPARE(session.find<Banner>().text(), "");
        const std::vector<Track>& tracks = view.scene()->tracks();
        QCOMPARE(
            std::ranges::find(tracks, TrackKind::junctions, &Track::kind)->junctions->readsOf({0, {102'644, 104'226}}),
            31);
        view.moveTrack(*std::ranges::find(tracks, "depth", &Track::title), tracks.data());
        QCOMPARE(view.pickAt({20, 60}).track->title, "depth");
    }

    void twoTranscriptsAlignAndLightUpTheirExons() {
        Session session;
        const TrackView& view = session.showGenome();
        session.findByTyping("AXIN1");
        for (const TrackItem& item : geneNamed(view, "AXIN1").items) {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ControlModifier,
                              view.areaOf(item).center().toPoint());
        }
        session.window.findChild<QAction*>("findHomologues")->trigger();
        session.settle();
        auto& alignment = session.find<AlignmentView>("eventAlignment");
        QCOMPARE(alignment.rows().at(0).exonStarts.size() + alignment.rows().at(1).exonStarts.size(), 9U + 8U);
        Q_EMIT alignment.columnsSelected({0, 10});
        QCOMPARE(view.highlights().stretches.at(0).interval, (Interval{160'032, 160'062}));
    }

    void aCandidateGetsPrimersAndABenchResult() {
        Session session;
        showPanel(session, "informantPanel");
        QCOMPARE(session.cell("analysis", 4, 0), "chicken");
        showPanel(session, "discoveryPanel");
        session.clickRow("discovered", 0);
        session.click("designPrimers");
        session.settle();
        QVERIFY(session.find<ListTable>("primers").model()->rowCount() >= 3);
        session.click("accept");
        QVERIFY(session.cell("discovered", 0, 1).contains("accepted"));
        const project::Curated finding = session.window.session().project()->curated().at(0);
        QVERIFY(detailsOf(finding).startsWith("Rank: 1\nGene: "));
        {
            const window::Language spanish("es");
            QVERIFY(detailsOf(finding).contains("\nGen: "));
        }
        session.window.session().undo();
        QCOMPARE(session.cell("discovered", 0, 1), "");
    }

    void aDroppedExonListIsJudgedAndACellTakesAVerdict() {
        Session session;
        const Scratch scratch;
        session.drop(scratch.file("exons.bed", "chr16\t104226\t104334\tAXIN1_9\t0.31\t-\n"));
        session.settle();
        const auto& model = *session.find<ListTable>("heatMap").model();
        int dog = 0;
        while (dog < model.columnCount() && model.headerData(dog, Qt::Horizontal).toString() != "dog DNA") {
            ++dog;
        }
        QCOMPARE(session.cell("heatMap", 0, dog), "✓ intact");
        clickCell(session, "heatMap", 0, dog);
        QVERIFY(session.find<TrackView>().locus().interval.contains(Interval{104'226, 104'334}) &&
                session.find<AlignmentView>("eventAlignment").isVisible());
        session.click("unsure");
        QVERIFY(session.cell("heatMap", 0, dog).contains("unsure"));
        QVERIFY(session.find<ListTable>("heatMap").isVisible());
        QCOMPARE(session.find<GenomePage>().figures().front().name, "Heat map");
    }
};

QTEST_MAIN(GenomeWindowTest)
#include "genome_window_test.moc"
