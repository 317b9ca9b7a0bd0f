#include "app/window/menus.hpp"

#include "app/window/events_page.hpp"
#include "app/window/file_dialogs.hpp"
#include "app/window/form_dialog.hpp"
#include "app/window/genome_page.hpp"
#include "app/window/language.hpp"
#include "app/window/queue_filler.hpp"
#include "app/window/recent_projects.hpp"
#include "core/project/exports.hpp"
#include "widgets/banner.hpp"
#include "widgets/project_report.hpp"
#include "widgets/track_view.hpp"
#include "widgets/wording.hpp"

#include <QActionGroup>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QSettings>

namespace spliceglass::window {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

using Path = std::filesystem::path;
using Condition = std::function<bool()>;

/// For entries without a shortcut, since it is only tested when the menu opens.
void addWhen(QMenu& menu, const QString& text, const Condition& available, const std::function<void()>& act) {
    QAction* const action = menu.addAction(text, &menu, act);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [=] { action->setEnabled(available()); });
}

void fillRecentMenu(QMenu& menu, ProjectSession& session) {
    menu.clear();
    for (const Path& path : recentProjects()) {
        menu.addAction(titleOfProject(path).replace('&', "&&"), &menu, [&session, path] { session.open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(Text::tr("None"))->setEnabled(false);
    }
}

class LetterKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*menu*/, QEvent* event) override {
        const auto* const key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr || key->modifiers() != Qt::NoModifier) {
            return false;
        }
        event->accept();
        return true;
    }
};

} // namespace

void addProjectActions(QMenu& menu, const Workbench& bench) {
    ProjectSession& session = bench.session;
    QWidget* const window = &bench.window;
    const QStringList format{Text::tr("Spliceglass project (*.spliceglass)")};
    const auto on = [&session](void (ProjectSession::*act)(const Path&)) { return std::bind_front(act, &session); };
    menu.addAction(Text::tr("&New Project"), QKeySequence::New, &session, &ProjectSession::close);
    menu.addAction(Text::tr("Open &Project…"), window,
                   [=] { askForFile(window, Text::tr("Open Project"), on(&ProjectSession::open)); });
    QMenu* const recent = menu.addMenu(Text::tr("&Recent Projects"));
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &session] { fillRecentMenu(*recent, session); });
    menu.addAction(Text::tr("&Save Project As…"), QKeySequence::Save, window,
                   [=] { askWhereToSave(window, Text::tr("Save Project As"), format, on(&ProjectSession::saveAs)); });
    addWhen(
        menu, Text::tr("Save a &Copy…"), [&session] { return session.project() != nullptr; },
        [=] { askWhereToSave(window, Text::tr("Save a Copy"), format, on(&ProjectSession::saveCopy)); });
    menu.addAction(Text::tr("&Merge a Project…"), window,
                   [=] { askForFile(window, Text::tr("Merge a Colleague's Project"), on(&ProjectSession::merge)); });
    addWhen(
        menu, Text::tr("&Locate Missing Input…"), [&session] { return session.missingInput().has_value(); },
        [=, &session] {
            const Path missing = session.missingInput().value_or(project::Input()).path;
            askForFile(window, Text::tr("Where is %1?").arg(widgets::nameOf(missing.filename())),
                       on(&ProjectSession::locateMissingInput));
        });
}

void addEditActions(QMenu& menu, const Workbench& bench) {
    ProjectSession& session = bench.session;
    QAction* const undo = menu.addAction(Text::tr("&Undo"), QKeySequence::Undo, &session, &ProjectSession::undo);
    QAction* const redo = menu.addAction(Text::tr("&Redo"), &session, &ProjectSession::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [=, &session] {
        undo->setEnabled(session.project() != nullptr && session.project()->canUndo());
        redo->setEnabled(session.project() != nullptr && session.project()->canRedo());
    };
    follow();
    QObject::connect(&session, &ProjectSession::changed, &menu, follow);
    QObject::connect(&session, &ProjectSession::replaced, &menu, follow);
    menu.addSeparator();
    menu.addAction(Text::tr("Your &Name…"), &menu, [window = &bench.window] {
        askFor(window,
               {Text::tr("Your Name"),
                Text::tr("It goes with your verdicts and notes."),
                {{Text::tr("&Name"), ProjectSession::author()}}},
               [](const std::vector<std::string>& typed) { QSettings().setValue("author", widgets::toQt(typed[0])); });
    });
}

void addQueueActions(QMenu& menu, const Workbench& bench, QueueFiller& filler) {
    const Condition loaded = [&events = bench.events] { return events.database() != nullptr; };
    const Condition chosen = [&events = bench.events] { return !events.chosenIsoform().empty(); };
    const Condition predicted = [&genome = bench.genome] { return genome.view().scene() != nullptr; };
    addWhen(menu, Text::tr("All &Listed Events"), loaded, [&filler] { filler.queueListedEvents(); });
    addWhen(menu, Text::tr("The Shown &Gene"), chosen, [&filler] { filler.queueShownGene(); });
    addWhen(menu, Text::tr("A &Pair by Hand…"), loaded, [&filler] { filler.askForHandPair(); });
    addWhen(menu, Text::tr("The Predicted &Transcripts"), predicted, [&filler] { filler.queueTranscripts(); });
    addWhen(menu, Text::tr("A &Bookmark of the Genome View"), predicted, [&filler] { filler.bookmarkShownPlace(); });
}

void addExportActions(QMenu& menu, const Workbench& bench) {
    const auto add = [&](const QString& text, const QStringList& formats, const Condition& available,
                         const std::function<void(const Path&)>& save) {
        addWhen(menu, text + "…", available,
                [=, window = &bench.window] { askWhereToSave(window, widgets::withoutMnemonic(text), formats, save); });
    };
    EventsPage* const events = &bench.events;
    GenomePage* const genome = &bench.genome;
    const Condition searched = [=] { return events->panel().search() != nullptr; };
    const Condition compared = [=] { return events->genePanel().shown() != nullptr; };
    const Condition predicted = [=] { return genome->view().scene() != nullptr; };
    const Condition curated = [&session = bench.session] { return session.project() != nullptr; };
    const auto fromProject = [bench](project::Export write) {
        return [bench, write](const Path& path) {
            bench.session.settle();
            bench.session.withProject([&](const project::Project& open) {
                bench.jobs.save(path,
                                [write, path, items = open.curated()](std::ostream& out) { write(out, path, items); });
            });
        };
    };
    const QString table = Text::tr("Table (*.tsv)");
    const QString json = Text::tr("JSON (*.json)");
    const QStringList annotation{Text::tr("GTF (*.gtf)"), Text::tr("GFF3 (*.gff3)"), Text::tr("BED12 (*.bed)"),
                                 Text::tr("Proteins (*.faa)")};
    add(Text::tr("&Candidates"), {table, json}, searched, [=](const Path& path) { events->exportHits(path); });
    add(Text::tr("&Aligned Isoforms"), {Text::tr("Clustal (*.aln)"), Text::tr("Aligned FASTA (*.fa)")}, searched,
        [=](const Path& path) { events->exportAlignment(path); });
    add(Text::tr("Change &Matrix"), {table}, compared,
        [=](const Path& path) { events->exportGene(path, events::writeChangeMatrix); });
    add(Text::tr("&Isoform Map"), {table}, compared,
        [=](const Path& path) { events->exportGene(path, events::writeIsoformMaps); });
    menu.addSeparator();
    add(Text::tr("&Transcripts"), annotation + QStringList{Text::tr("Coding sequences (*.fna)")}, predicted,
        [=](const Path& path) { genome->exportTranscripts(path); });
    add(Text::tr("&Genome Alignments"), {Text::tr("MAF (*.maf)"), Text::tr("Conservation (*.bedgraph)")}, predicted,
        [=](const Path& path) { genome->exportEvidence(path); });
    menu.addSeparator();
    add(Text::tr("&Verdicts"), {table, json}, curated, fromProject(project::writeVerdicts));
    add(Text::tr("&Pairs for Training"), {table}, curated, fromProject(project::writeTrainingPairs));
    add(Text::tr("Copied A&nnotation"), {table, Text::tr("UniProt lines (*.txt)")}, curated,
        fromProject(project::writeTransfers));
    add(Text::tr("Accepte&d Transcripts"), annotation, curated, fromProject(project::writeAcceptedTranscripts));
    add(Text::tr("&Report"), {Text::tr("Web page (*.html)")}, curated, fromProject(widgets::writeReport));
}

void addLanguageActions(QMenu& menu, widgets::Banner& banner) {
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& text, const QString& code) {
        QAction* const action = menu.addAction(text, &banner, [&banner, code] {
            chooseLanguage(code);
            banner.addNote(Text::tr("The language changes at the next start."));
        });
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        return group->addAction(action);
    };
    add(Text::tr("As the &System"), {});
    for (const QString& code : shippedLanguages()) {
        if (hasFontFor(code)) {
            add(nameOfLanguage(code), code)->setObjectName(code);
        } else {
            const QString name = QLocale::languageToString(QLocale(code).language());
            add(Text::tr("%1 (no font is installed)").arg(name), code)->setEnabled(false);
        }
    }
}

void keepLettersForMenus(QWidget& window) {
    auto* keeper = new LetterKeeper(&window);
    for (QMenu* menu : window.findChildren<QMenu*>()) {
        menu->installEventFilter(keeper);
    }
}

} // namespace spliceglass::window
