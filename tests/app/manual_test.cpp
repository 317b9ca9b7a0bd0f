#include "tests/app/session.hpp"
#include "tests/helpers/example_queue.hpp"
#include "widgets/markdown_view.hpp"

#include <QDirIterator>
#include <QProcess>
#include <QTextBlock>
#include <QToolBar>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

/// By their paths in the source, which are also those in the program.
QStringList pages() {
    QStringList paths{"README.md"};
    const QDir root(nameOf(sourceFile("")));
    for (QDirIterator page(root.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         page.hasNext();) {
        paths << root.relativeFilePath(page.next());
    }
    paths.sort();
    return paths;
}

QUrl urlOf(const QString& page) {
    return {"qrc:/manual/" + page};
}

/// The page's blocks of shell that call the program, as one script.
QString commandsOf(const QString& page) {
    const QRegularExpression block("^```sh\n(.*?)^```", QRegularExpression::MultilineOption |
                                                            QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpression call("^spliceglass ", QRegularExpression::MultilineOption);
    QString script;
    for (const QRegularExpressionMatch& match : block.globalMatch(toQt(contentOf(sourceFile(page.toStdString()))))) {
        script += match.captured(1).contains(call) ? match.captured(1) : QString();
    }
    return script;
}

std::vector<QTextCharFormat> formatsIn(const QTextDocument& document) {
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        std::ranges::transform(block.textFormats(), std::back_inserter(formats), &QTextLayout::FormatRange::format);
    }
    return formats;
}

/// As written, before the view drops any.
QList<QUrl> linksOf(const QString& page) {
    QTextDocument document;
    document.setMarkdown(toQt(contentOf(sourceFile(page.toStdString()))));
    QList<QUrl> links;
    for (const QTextCharFormat& format : formatsIn(document)) {
        if (const QUrl link(format.anchorHref()); !link.isEmpty() && link.isRelative()) {
            links << urlOf(page).resolved(link);
        }
    }
    return links;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandsRunOnTheExample_data() {
        // Theirs need public data sets, a cluster or an installation.
        const QStringList elsewhere{"docs/accuracy.md", "docs/clusters.md", "docs/install.md", "docs/performance.md"};
        QTest::addColumn<QString>("script");
        for (const QString& page : pages()) {
            if (const QString script = commandsOf(page); !script.isEmpty() && !elsewhere.contains(page)) {
                QTest::newRow(qPrintable(page)) << script;
            }
        }
    }
    void theCommandsRunOnTheExample() {
        QFETCH(const QString, script);
        const Scratch scratch;
        fs::copy(exampleFile(""), scratch.path(""));
        {
            // The first curation makes this in the window.
            project::Project first(scratch.path("first.spliceglass"), project::Access::create);
            first.add(exampleItems());
            first.edit(std::array<std::size_t, 1>{0}, [](std::size_t, project::Judgement& judgement) {
                judgement.decide(project::Verdict::accepted);
            });
        }
        const std::size_t given = scratch.fileCount();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(programPath()).path() + QDir::listSeparator() + environment.value("PATH"));
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(nameOf(scratch.path("")));
        shell.start("bash", {"-exc", script});
        QVERIFY(shell.waitForFinished(-1));
        QVERIFY2(shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0,
                 shell.readAllStandardError().right(800));
        QVERIFY(scratch.fileCount() > given);
    }

    void everyLinkLeadsSomewhereAndEveryImageShows() {
        MarkdownView view;
        int images = 0;
        for (const QString& page : pages()) {
            view.setSource(urlOf(page));
            QVERIFY2(view.document()->blockCount() > 1, qPrintable(page));
            for (const QTextCharFormat& format : formatsIn(*view.document())) {
                if (format.isImageFormat()) {
                    const QString name = format.toImageFormat().name();
                    QVERIFY2(!view.document()->resource(QTextDocument::ImageResource, name).value<QImage>().isNull(),
                             qPrintable(name));
                    ++images;
                }
            }
            for (const QUrl& link : linksOf(page)) {
                const QByteArray place = (page + " links to " + link.toString()).toUtf8();
                QVERIFY2(fs::exists(sourceFile(link.path().section('/', 2).toStdString())), place);
                if (link.hasFragment()) {
                    view.setSource(link);
                    QVERIFY2(std::ranges::any_of(formatsIn(*view.document()),
                                                 [&](const QTextCharFormat& format) {
                                                     return format.anchorNames().contains(link.fragment());
                                                 }),
                             place);
                }
            }
        }
        QVERIFY(images >= 3);
    }

    void theReadmeListsEveryPage() {
        const QList<QUrl> listed = linksOf("README.md");
        for (const QString& page : pages()) {
            QVERIFY2(page == "README.md" || listed.contains(urlOf(page)), qPrintable(page));
        }
    }

    void helpOpensTheManualAndItsLinksCanBeFollowed() {
        Session session([](MainWindow&) {});
        QTest::keyClick(&session.window, Qt::Key_F1);
        auto& view = session.find<MarkdownView>();
        QVERIFY(view.isVisible() && view.toPlainText().contains("A first curation"));
        // Tab steps through the links.
        while (view.textCursor().selectedText() != "A first curation") {
            const int before = view.textCursor().position();
            QTest::keyClick(&view, Qt::Key_Tab);
            QVERIFY(view.textCursor().position() > before);
        }
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(view.source(), urlOf("docs/curation.md"));
        view.setSource(urlOf("docs/files.md#genomes"));
        QCOMPARE(view.cursorForPosition({40, 12}).block().text(), "Genomes");
        view.window()->findChild<QToolBar*>()->actions().front()->trigger();
        QCOMPARE(view.source(), urlOf("docs/curation.md"));
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
