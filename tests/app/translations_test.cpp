#include "app/window/language.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/terms.hpp"
#include "tests/app/session.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>
#include <QTabWidget>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

/// What translations/check says of the files, which is nothing if it passes them.
QString complaintOf(const QStringList& files) {
    QProcess check;
    check.start(nameOf(sourceFile("translations/check")), files);
    check.waitForFinished(-1);
    return check.error() == QProcess::UnknownError && check.exitCode() == 0
               ? QString()
               : "failed: " + QString(check.readAllStandardError());
}

QStringList textsOf(const QList<QAction*>& actions) {
    QStringList texts;
    std::ranges::transform(actions, std::back_inserter(texts), &QAction::text);
    return texts;
}

/// Of the buttons, tabs and labelled fields that can be seen.
QStringList captionsIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisibleTo(&window) || widget->window() != &window) {
            continue;
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            texts << button->text();
        } else if (const auto* label = qobject_cast<const QLabel*>(widget);
                   label != nullptr && label->buddy() != nullptr) {
            texts << label->text();
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                texts << tabs->tabText(tab);
            }
        } else if (const auto* bar = qobject_cast<const QMenuBar*>(widget)) {
            texts << textsOf(bar->actions());
        }
    }
    return texts;
}

/// Texts that are on offer together: each menu, each dialog, and the window with each of its tabs in front.
std::vector<QStringList> captionGroupsOf(const Session& session) {
    std::vector<QStringList> groups;
    for (const QMenu* menu : session.window.findChildren<QMenu*>()) {
        groups.push_back(textsOf(menu->actions()));
    }
    for (const QDialog* dialog : session.window.findChildren<QDialog*>()) {
        groups.push_back(captionsIn(*dialog) << dialog->windowTitle());
    }
    const auto visit = [&](QTabWidget& tabs, const auto& look) {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            groups.push_back(captionsIn(session.window));
            look(*tabs.currentWidget());
        }
    };
    visit(*session.window.centralWidget()->findChild<QTabWidget*>(), [&](const QWidget& page) {
        for (QTabWidget* panels : page.findChildren<QTabWidget*>()) {
            visit(*panels, [](const QWidget&) {});
        }
    });
    return groups;
}

QStringList hintsAndHeadingsOf(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->property("placeholderText").toString();
    }
    for (const ListTable* table : window.findChildren<ListTable*>()) {
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            texts << table->model()->headerData(column, Qt::Horizontal).toString();
        }
    }
    return texts;
}

void openDialogs(const Session& session) {
    for (const char* entry : {"&Figure…", "&Predict…"}) {
        session.trigger(MainWindow::tr(entry));
    }
    session.trigger(QCoreApplication::translate("Menus", "A &Pair by Hand…"));
    session.trigger(QCoreApplication::translate("Help", "&Manual"));
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void everyTextIsTranslated() { QCOMPARE(complaintOf({}), ""); }

    void theCheckFindsEachFault_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("empty") << ">Cancelar<" << "><" << "untranslated: 'Cancel'";
        QTest::newRow("unfinished") << "<translation>Cancelar<" << "<translation type=\"unfinished\">Cancelar<"
                                    << "untranslated: 'Cancel'";
        QTest::newRow("new in the window") << ">Cancel<" << ">Abort<" << "missing: 'Cancel'";
        QTest::newRow("new in core") << ">Indexing<" << ">Sorting<" << "missing: 'Indexing'";
        QTest::newRow("outdated") << ">Cancel<" << ">Abort<" << "outdated: 'Abort'";
        QTest::newRow("Qt's placeholder") << "umbral %1" << "umbral %2" << "other placeholders";
        QTest::newRow("core's placeholder") << "Leyendo {0}" << "Leyendo {0" << "other placeholders";
        QTest::newRow("file pattern") << "Tabla (*.tsv)" << "Tabla" << "other file patterns";
        QTest::newRow("mnemonic") << "&amp;Salir" << "Salir" << "other mnemonics";
    }
    void theCheckFindsEachFault() {
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        QFETCH(const QString, complaint);
        const Scratch scratch;
        const std::string spoilt =
            replaced(contentOf(sourceFile("translations/spliceglass_es.ts")), right.toStdString(), wrong.toStdString());
        QVERIFY(complaintOf({nameOf(scratch.file("spoilt.ts", spoilt))}).contains(complaint));
    }

    void theSystemChoosesUnlessTheUserHas() {
        QCOMPARE(languageFor({"es-MX", "en"}), "es");
        QCOMPARE(languageFor({"ca-ES", "es"}), "es");
        QCOMPARE(languageFor({"en-GB", "es"}), "en");
        QCOMPARE(languageFor({"zh-TW"}), "en");
        QCOMPARE(languageFor({"C"}), "en");
        QCOMPARE(languageFor({"zh-SG"}), hasFontFor("zh_CN") ? "zh_CN" : "en");
        const Session session([](MainWindow&) {});
        session.trigger("Español");
        QCOMPARE(languageFor({"en-GB"}), "es");
        session.trigger("As the System");
        QCOMPARE(languageFor({"en-GB"}), "en");
    }

    void coreAndQtSpeakTheLanguage() {
        const auto cancel = [] {
            return withoutMnemonic(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text());
        };
        {
            const Language spanish("es");
            QCOMPARE(worded(term::retainedIntron) + ", " + cancel(), "intrón retenido, Cancelar");
        }
        {
            const Language chinese("zh_CN");
            QCOMPARE(worded(Message(msg::downloadIncomplete, 3, 8)) + cancel(), "8 个条目中只收到 3 个；请重试取消");
        }
        QCOMPARE(worded(term::retainedIntron) + ", " + cancel(), "retained intron, Cancel");
    }

    void noEnglishIsLeftInTheChineseWindow() {
        const Language chinese("zh_CN");
        const Session session;
        openDialogs(session);
        QStringList texts;
        std::ranges::for_each(captionGroupsOf(session), [&](const QStringList& group) { texts << group; });
        session.settle();
        texts << hintsAndHeadingsOf(session.window);
        QVERIFY(texts.size() > 300);
        const QRegularExpression word("[a-z]{3}");
        const QRegularExpression han(R"(\p{Han})");
        const QRegularExpression name("^(English|Español|P14618, .*|[A-Z]\\. [a-z ]+)$");
        texts.removeIf(
            [&](const QString& text) { return !text.contains(word) || text.contains(han) || text.contains(name); });
        QCOMPARE(texts.join(" | "), "");
    }

    void noMnemonicIsOfferedTwice_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : shippedLanguages()) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }
    void noMnemonicIsOfferedTwice() {
        QFETCH(const QString, code);
        const Language language(code);
        const Session session;
        openDialogs(session);
        QStringList clashes;
        for (const QStringList& group : captionGroupsOf(session)) {
            std::map<QKeySequence, QString> owners;
            for (const QString& text : group) {
                const QKeySequence key = QKeySequence::mnemonic(text);
                if (!key.isEmpty() && !owners.emplace(key, text).second) {
                    clashes << owners[key] + " and " + text;
                }
            }
        }
        clashes.removeDuplicates();
        QCOMPARE(clashes.join("; "), "");
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
