#include "app/window/figure_dialog.hpp"
#include "tests/app/session.hpp"
#include "tests/helpers/example_queue.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/program.hpp"
#include "widgets/alignment_view.hpp"
#include "widgets/banner.hpp"

#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QXmlStreamReader>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

void press(const Session& session, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(&session.find<ListTable>("queue"), key, modifiers);
    session.settle();
}

void fillForm(const Session& session, const QStringList& values) {
    const QList<QLineEdit*> edits = session.find<QDialog>("form").findChildren<QLineEdit*>();
    for (qsizetype index = 0; index < values.size(); ++index) {
        edits[index]->setText(values[index]);
    }
    QTest::keyClick(edits.front(), Qt::Key_Return);
    session.settle();
}

/// All the text of an SVG or HTML file, or nothing if it is not well formed or holds a bitmap.
QString textOf(const fs::path& path) {
    QXmlStreamReader reader(QByteArray::fromStdString(contentOf(path)));
    QString text;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters && !reader.isWhitespace()) {
            text += reader.text();
        }
        if (reader.name() == u"image") {
            return {};
        }
    }
    return reader.hasError() ? QString() : text;
}

} // namespace

class CurationWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysJudgeAndUnnamedWorkIsRecoveredWithItsUndo() {
        const QString note = QString::fromUtf8(awkwardNote.data());
        {
            const Session session;
            session.trigger("All Listed Events");
            QVERIFY(std::abs(session.cell("queue", 0, 1).toDouble() - 0.5) <
                    std::abs(session.cell("queue", 3, 1).toDouble() - 0.5));
            QCOMPARE(session.find<AlignmentView>().rows().size(), 4U);
            press(session, Qt::Key_A);
            press(session, Qt::Key_R);
            press(session, Qt::Key_N);
            session.find<QPlainTextEdit>("note").insertPlainText(note);
            // The window is never closed, as in a crash.
            QTRY_VERIFY(!session.find<QLabel>("opinions").text().isEmpty());
        }
        Session session(&MainWindow::resume);
        QVERIFY(session.find<Banner>().text().contains("no name yet"));
        QCOMPARE(session.cell("queue", 0, 0) + session.cell("queue", 1, 0), "✓ accepted✗ rejected");
        session.clickRow("queue", 2);
        QCOMPARE(session.find<QPlainTextEdit>("note").toPlainText(), note);
        press(session, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.find<QPlainTextEdit>("note").toPlainText(), "");
        press(session, Qt::Key_A, Qt::ControlModifier);
        press(session, Qt::Key_U);
        QCOMPARE(session.cell("queue", 0, 0) + session.cell("queue", 3, 0), "? unsure? unsure");
        const fs::path unnamed = session.window.session().project()->path();
        const Scratch scratch;
        session.window.session().saveAs(scratch.path("named.spliceglass"));
        session.settle();
        QVERIFY(!fs::exists(unnamed) && session.window.windowTitle().startsWith("named"));
        press(session, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.cell("queue", 1, 0), "✗ rejected");
    }

    void aLetterTypedIntoAMenuGivesNoVerdict() {
        const Session session;
        session.trigger("The Shown Gene");
        QMenu menu;
        menu.addAction("&Report");
        menu.popup({});
        QTest::keyClick(session.window.windowHandle(), Qt::Key_R);
        QVERIFY(!menu.isVisible());
        QCOMPARE(session.cell("queue", 0, 0), "open");
    }

    void aPairIsMadeByHandAndItsBoundariesCorrected() {
        const Session session;
        session.trigger("A Pair by Hand…");
        fillForm(session, {"P35611-1", "P35611-2", "P35612-1", "nonsense"});
        QVERIFY(session.find<QDialog>("form").isVisible());
        fillForm(session, {"P35611-1", "P35611-2", "P35612-1", "P35612-2"});
        QCOMPARE(session.cell("queue", 0, 0) + session.cell("queue", 0, 5), "✓ acceptedH. sapiens ADD2");
        session.trigger("Correct Boundaries…");
        fillForm(session, {"630-737>630-631"});
        QCOMPARE(session.find<AlignmentView>().rows()[0].stretches.at(0), (Interval{629, 737}));
        session.trigger("Undo");
        session.trigger("Undo");
        QCOMPARE(session.find<ListTable>("queue").model()->rowCount(), 0);
    }

    void aMovedProjectOpensAndItsInputIsLocatedAgain() {
        const Scratch scratch;
        {
            project::Project made(scratch.path("p.spliceglass"), project::Access::create);
            made.add(exampleItems());
            made.setInputs({{project::InputRole::isoforms, scratch.path("gone.dat.gz")}});
        }
        Session session([&](MainWindow& window) { window.open({scratch.path("p.spliceglass")}); });
        QVERIFY(session.find<Banner>().text().contains("gone.dat.gz is missing"));
        QCOMPARE(session.find<AlignmentView>().rows().size(), 4U);
        session.window.session().locateMissingInput(exampleFile("swissprot.dat.gz"));
        session.settle();
        QVERIFY(session.find<ListTable>("events").model()->rowCount() > 100 &&
                !session.window.session().missingInput());
    }

    void aFigureIsWhiteUnderADarkThemeAndHasTheChosenWidth() {
        const QPalette usual = QApplication::palette();
        QApplication::setPalette(QPalette(Qt::black, Qt::black));
        const Session session;
        const Scratch scratch;
        session.trigger("Figure…");
        session.find<QSpinBox>("figureWidth").setValue(127);
        session.click("copyFigure");
        session.find<FigureDialog>().save(scratch.path("hit.svg"));
        session.settle();
        QApplication::setPalette(usual);
        const QImage image = QApplication::clipboard()->image();
        QCOMPARE(image.width(), 1500);
        QCOMPARE(image.pixelColor(750, image.height() - 120), QColor(Qt::white));
        QVERIFY(contains(contentOf(scratch.path("hit.svg")), "width=\"127mm\""));
        const QString text = textOf(scratch.path("hit.svg"));
        for (const char* part : {"ADD1 of Homo sapiens", "Residue of A", "spliced into A, C", "GDGCAREYLLP",
                                 "columns without a change", "networks in favour"}) {
            QVERIFY2(text.contains(part), part);
        }
    }

    void everyJudgedItemOfALongQueueIsCheckedAgainstTheDatabase() {
        const Scratch scratch;
        std::vector<project::NewItem> items(250, exampleItems().front());
        std::ranges::for_each(items,
                              [key = 0](project::NewItem& one) mutable { one.item.key = std::to_string(++key); });
        {
            project::Project made(scratch.path("p.spliceglass"), project::Access::create);
            made.edit(made.add(items),
                      [](std::size_t, project::Judgement& judgement) { judgement.decide(project::Verdict::accepted); });
        }
        Session session([&](MainWindow& window) { window.open({scratch.path("p.spliceglass")}); });
        session.drop(scratch.file("other.fa", ">P35611-1 GN=ADD1\nMKLEF\n"));
        session.settle();
        QVERIFY(session.find<Banner>().text().contains("differ in this database: 250."));
        QVERIFY(std::ranges::all_of(session.window.session().project()->items(), &project::Item::sequenceChanged));
    }

    void oneCommandDrawsAProjectWithoutADisplay() {
        const Scratch scratch;
        const std::string path = scratch.path("p.spliceglass");
        {
            project::Project made(path, project::Access::create);
            made.add(exampleItems());
            made.edit(std::array<std::size_t, 2>{0, 1}, [](std::size_t, project::Judgement& judgement) {
                judgement.own = {project::Verdict::accepted, std::string(awkwardNote)};
            });
        }
        QCOMPARE(runProgram({path, scratch.path("hit.pdf")}, "figure --project $1 --out $2").errors, "");
        QVERIFY(contentOf(scratch.path("hit_1_P35611-1_P35611-2_Q63028-1_Q63028-2.pdf")).starts_with("%PDF"));
        QCOMPARE(scratch.fileCount(), 3U);
        QCOMPARE(runProgram({path, scratch.path("r.html")}, "figure --project $1 --out $2").status, 0);
        const QString report = textOf(scratch.path("r.html"));
        QVERIFY(report.contains(QString::fromUtf8(awkwardNote.data())) && report.contains("GDGCAREYLLP"));
        QCOMPARE(runProgram({path, scratch.path("hit.jpg")}, "figure --project $1 --out $2").status, 1);
    }

    void namesStayTextAndLongAlignmentsWrap() {
        const Scratch scratch;
        Random random(1);
        const std::string protein = randomLetters(random, aminoAcids, 2000);
        const std::string db =
            scratch.file("db.fa", fmt::format(">a OS=<b>&外 GN=</text>\n{}\n>b OS=<b>&外 GN=</text>\n{}\n", protein,
                                              std::string(protein).erase(900, 30)));
        QCOMPARE(
            runProgram({db, scratch.path("f.svg")}, "figure --db $1 --query a,b --unfold --width 85 --out $2").errors,
            "");
        const QString text = textOf(scratch.path("f.svg"));
        QVERIFY(text.contains("</text> of <b>&外") && text.contains(protein.substr(0, 10).c_str()) &&
                !text.contains(protein.substr(0, 60).c_str()));
        QCOMPARE(runProgram({exampleFile("human.fa.gz"), exampleFile("dog.fa.gz"), scratch.path("g.svg")},
                            "figure --target $1 --informant $2 --region chr16:80,000-100,000 --out $3")
                     .errors,
                 "");
        QVERIFY(textOf(scratch.path("g.svg")).contains("90 kb") &&
                textOf(scratch.path("g.svg")).contains("predicted with dog"));
    }
};

QTEST_MAIN(CurationWindowTest)
#include "curation_window_test.moc"
