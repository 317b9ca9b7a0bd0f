#include "app/window/main_window.hpp"

#include "app/storage/folders.hpp"
#include "app/window/curate_page.hpp"
#include "app/window/download_dialog.hpp"
#include "app/window/events_page.hpp"
#include "app/window/example.hpp"
#include "app/window/genome_navigator.hpp"
#include "app/window/genome_page.hpp"
#include "app/window/help.hpp"
#include "app/window/job_status.hpp"
#include "app/window/menus.hpp"
#include "app/window/queue_filler.hpp"
#include "app/window/recent_projects.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/output_file.hpp"
#include "widgets/alignment_view.hpp"
#include "widgets/banner.hpp"
#include "widgets/theme.hpp"
#include "widgets/track_view.hpp"
#include "widgets/wording.hpp"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace spliceglass::window {

MainWindow::MainWindow()
    : banner_(new widgets::Banner), pages_(new QTabWidget), events_(new EventsPage(jobs_)),
      genome_(new GenomePage(jobs_)), session_(jobs_, *events_, *genome_),
      filler_(new QueueFiller(jobs_, session_, *events_, *genome_, this)),
      queueMenu_(new QMenu(tr("A&dd to Queue"), this)), curate_(new CuratePage(jobs_, session_, *filler_, queueMenu_)) {
    setWindowTitle("Spliceglass");
    setWindowIcon(QIcon(":/icons/spliceglass.svg"));
    setAcceptDrops(true);
    setLocale(widgets::numberLocale());
    pages_->setDocumentMode(true);
    pages_->addTab(events_, tr("&Events"));
    pages_->addTab(genome_, tr("&Genome"));
    pages_->addTab(curate_, tr("C&urate"));
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(pages_, 1);
    setCentralWidget(centre);
    makeFileMenu();
    makeOtherMenus();
    keepLettersForMenus(*this);
    showJobsIn(*statusBar(), jobs_);

    connect(&jobs_, &JobRunner::failed, banner_, &widgets::Banner::addError);
    connect(&jobs_, &JobRunner::noted, banner_, &widgets::Banner::addNote);
    connectGenome();
    connectProject();
    restoreLayout();
}

void MainWindow::connectGenome() {
    connect(genome_, &GenomePage::failed, banner_, &widgets::Banner::addError);
    connect(genome_, &GenomePage::started, banner_, &widgets::Banner::clear);
    connect(events_, &EventsPage::opened, this, [this] { genome_->setDatabase(events_->database()); });
    connect(&genome_->navigator().bookmarks(), &QMenu::aboutToShow, this, &MainWindow::fillBookmarks);
    connect(&genome_->findings(), &Findings::judged, filler_, &QueueFiller::judge);
    const auto showFindings = [this] {
        std::unordered_map<std::string, project::Judgement> byKey;
        if (const project::Project* const open = session_.project()) {
            for (const auto& [item, judgement] : open->judgements()) {
                if (open->items()[item].kind == project::ItemKind::finding) {
                    byKey.emplace(open->items()[item].key, judgement);
                }
            }
        }
        genome_->findings().setJudgements(std::move(byKey));
    };
    connect(&session_, &ProjectSession::changed, this, showFindings);
    connect(&session_, &ProjectSession::replaced, this, showFindings);
}

void MainWindow::fillBookmarks() {
    QMenu& menu = genome_->navigator().bookmarks();
    menu.clear();
    menu.addAction(tr("&Bookmark This Place"), filler_, &QueueFiller::bookmarkShownPlace)
        ->setEnabled(genome_->view().scene() != nullptr);
    menu.addSeparator();
    if (const project::Project* const open = session_.project()) {
        for (const auto& [item, judgement] : open->judgements()) {
            if (open->items()[item].kind == project::ItemKind::place && judgement.bookmarked) {
                const QString place = widgets::toQt(open->items()[item].gene);
                const QString note = widgets::toQt(judgement.own.note).simplified().left(40);
                menu.addAction(QString(place + "  " + note).replace('&', "&&"), this,
                               [this, place] { genome_->navigator().goTo(place); });
            }
        }
    }
}

void MainWindow::connectProject() {
    connect(&session_, &ProjectSession::failed, banner_, &widgets::Banner::addError);
    connect(&session_, &ProjectSession::noted, banner_, &widgets::Banner::addNote);
    connect(&session_, &ProjectSession::settling, this, [this] {
        session_.withProject([this](project::Project& open) {
            open.setSettings(
                {{"page", std::to_string(pages_->currentIndex())}, {"panel", genome_->shownPanel().toStdString()}});
        });
    });
    connect(&session_, &ProjectSession::replaced, this, [this] {
        const project::Project* const open = session_.project();
        setWindowTitle(open != nullptr ? tr("%1 – Spliceglass").arg(titleOfProject(open->path())) : "Spliceglass");
        // A first verdict makes an empty project, and must not take the user elsewhere.
        if (open != nullptr && !(open->items().empty() && open->setting("page").empty())) {
            const QString page = widgets::toQt(open->setting("page"));
            pages_->setCurrentIndex(page.isEmpty() ? pages_->indexOf(curate_) : page.toInt());
            genome_->showPanel(widgets::toQt(open->setting("panel")));
            pages_->currentWidget()->setFocus();
        }
    });
    connect(queueMenu_, &QMenu::triggered, this, [this] {
        pages_->setCurrentWidget(curate_);
        curate_->setFocus();
    });
    connect(curate_, &CuratePage::placeActivated, this, [this](const QString& place) {
        pages_->setCurrentWidget(genome_);
        genome_->navigator().goTo(place);
    });
}

void MainWindow::restoreLayout() {
    splitters_ = findChildren<QSplitter*>();
    const QVariantList states = QSettings().value("splitters").toList();
    for (qsizetype index = 0; states.size() == splitters_.size() && index < states.size(); ++index) {
        splitters_[index]->restoreState(states[index].toByteArray());
    }
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1440, 920).boundedTo(screen()->availableSize()));
    }
}

void MainWindow::makeFileMenu() {
    QMenu* const menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askForFiles(this, tr("Open Isoforms, DNA, Alignments, Annotation or Exons"),
                    [this](const Paths& paths) { sortAndOpen(paths, true); });
    });
    menu->addAction(tr("Open as &Isoforms…"), this, [this] {
        askForFiles(this, tr("Open Isoforms, or Annotations with Their Genomes"), [this](const Paths& paths) {
            banner_->clear();
            pages_->setCurrentWidget(events_);
            events_->open(paths);
        });
    });
    auto* download = new DownloadDialog(this);
    menu->addAction(tr("&Download from UniProt…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, download, &QWidget::show);
    connect(download, &DownloadDialog::asked, this, [this](const QStringList& terms, bool addToOpen, bool refresh) {
        banner_->clear();
        pages_->setCurrentWidget(events_);
        events_->download(terms, addToOpen, refresh);
    });
    menu->addAction(tr("Open &Example"), this, &MainWindow::openExample);
    const Workbench bench{*this, jobs_, *events_, *genome_, session_};
    menu->addSeparator();
    addProjectActions(*menu, bench);
    menu->addSeparator();
    addExportActions(*menu->addMenu(tr("E&xport")), bench);
    menu->addAction(tr("&Figure…"), Qt::CTRL | Qt::Key_E, this, &MainWindow::showFigure);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::showFigure() {
    const QWidget* const page = pages_->currentWidget();
    std::vector<FigureChoice> choices = page == genome_ ? genome_->figures() : events_->figures();
    if (page == curate_) {
        choices = curate_->hitView().figures();
    }
    if (choices.empty()) {
        statusBar()->showMessage(tr("This page shows nothing to draw yet."), 4000);
    } else {
        (new FigureDialog(std::move(choices), jobs_, this))->open();
    }
}

void MainWindow::makeOtherMenus() {
    const Workbench bench{*this, jobs_, *events_, *genome_, session_};
    addEditActions(*menuBar()->addMenu(tr("Ed&it")), bench);
    addQueueActions(*queueMenu_, bench, *filler_);
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Events"), Qt::CTRL | Qt::Key_1, this, [this] { pages_->setCurrentWidget(events_); });
    view->addAction(tr("&Genome"), Qt::CTRL | Qt::Key_2, this, [this] {
        pages_->setCurrentWidget(genome_);
        genome_->setFocus();
    });
    view->addAction(tr("&Curate"), Qt::CTRL | Qt::Key_3, this, [this] {
        pages_->setCurrentWidget(curate_);
        curate_->setFocus();
    });
    view->addSeparator();
    view->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        if (pages_->currentWidget() == events_) {
            events_->list().focusFilter();
        } else if (pages_->currentWidget() == curate_) {
            curate_->queue().focusFilter();
        } else {
            genome_->navigator().focusBox();
        }
    });
    QAction* const dark = view->addAction(tr("&Dark Theme"));
    dark->setCheckable(true);
    connect(dark, &QAction::toggled, this, [](bool on) {
        widgets::setDarkTheme(on);
        QSettings().setValue("darkTheme", on);
    });
    dark->setChecked(QSettings().value("darkTheme").toBool());
    QAction* const colours = view->addAction(tr("Colour &Residues"));
    colours->setCheckable(true);
    for (const HitView* hit : {&events_->panel().hitView(), &curate_->hitView()}) {
        connect(colours, &QAction::toggled, &hit->alignmentView(), &widgets::AlignmentView::setResidueColours);
    }
    addLanguageActions(*view->addMenu(tr("&Language")), *banner_);
    makeGenesMenu();

    QMenu* const curate = menuBar()->addMenu(tr("&Curate"));
    curate->addMenu(queueMenu_);
    curate->addSeparator();
    curate->addActions(curate_->itemActions());
    const auto followPage = [this] {
        std::ranges::for_each(curate_->itemActions(),
                              [this](QAction* action) { action->setEnabled(pages_->currentWidget() == curate_); });
    };
    followPage();
    connect(pages_, &QTabWidget::currentChanged, this, followPage);
    addHelpActions(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::makeGenesMenu() {
    QMenu* const menu = menuBar()->addMenu(tr("Gene&s"));
    const auto offer = [this](PredictDialog::Purpose purpose) {
        return [this, purpose] { genome_->offer(genome_->lastRequest(), purpose); };
    };
    menu->addAction(tr("&Predict…"), this, offer(PredictDialog::Purpose::predict));
    menu->addAction(tr("Predict the &Visible Region"), genome_, &GenomePage::predictVisibleRegion);
    menu->addAction(tr("Find &Conserved Exons…"), this, offer(PredictDialog::Purpose::conserve));
    menu->addAction(tr("&Add Tracks…"), genome_, &GenomePage::askForTracks);
    menu->addAction(tr("&Train a Model…"), this, offer(PredictDialog::Purpose::train));
    menu->addMenu(&genome_->navigator().menu());
    connect(menu, &QMenu::triggered, this, [this] { pages_->setCurrentWidget(genome_); });
}

void MainWindow::resume() {
    if (!session_.reopenLast()) {
        openExample();
    }
}

void MainWindow::openExample() {
    banner_->clear();
    jobs_.start(
        JobSlot::sortFiles, [folder = storage::cacheFolder() / "example"](const Job&) { return unpackExample(folder); },
        [this](const Example& example) {
            events_->open({example.isoforms}, example.firstIsoform);
            genome_->predict(example.genome);
            statusBar()->showMessage(
                tr("This is the built-in example. Drop your own files on the window, or choose File, Open."));
        });
}

void MainWindow::sortAndOpen(const Paths& paths, bool confirmTarget) {
    banner_->clear();
    statusBar()->clearMessage();
    // By its name, since merely reading the open project would release SQLite's lock on it.
    if (const auto project = std::ranges::find(paths, projectExtension, &std::filesystem::path::extension);
        project != paths.end()) {
        session_.open(*project);
        return;
    }
    jobs_.start(
        JobSlot::sortFiles, [paths](const Job& job) { return DroppedFiles(paths, job); },
        [this, confirmTarget](const DroppedFiles& files) { openSorted(files, confirmTarget); });
}

void MainWindow::openSorted(const DroppedFiles& files, bool confirmTarget) {
    const GenomeRequest& request = files.genome;
    const bool hasList = !request.exonList.empty();
    pages_->setCurrentWidget(files.isoforms.empty() || hasList ? static_cast<QWidget*>(genome_) : events_);
    if (!files.isoforms.empty()) {
        events_->open(files.isoforms);
    }
    const widgets::Scene& shown = genome_->view().scene();
    const bool fitsShown = !hasList || (shown && NameMatcher(shown->target()).find(files.listedSequence, std::nullopt));
    if (request.target.empty() && fitsShown) {
        if (files.hasGenomeFiles()) {
            genome_->add(request);
        }
    } else if (request.target.empty() || (confirmTarget && files.dnaCount != 1) ||
               (hasList && request.reference.empty())) {
        genome_->offer(request, hasList ? PredictDialog::Purpose::conserve : PredictDialog::Purpose::predict);
    } else {
        genome_->predict(request);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    Paths paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths.push_back(widgets::pathOf(url.toLocalFile()));
    }
    // After a move, the file manager would delete the user's file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    sortAndOpen(paths, true);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    session_.settle();
    QVariantList states;
    std::ranges::transform(splitters_, std::back_inserter(states),
                           [](const QSplitter* one) { return one->saveState(); });
    QSettings().setValue("splitters", states);
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace spliceglass::window
