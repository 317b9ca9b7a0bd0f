#include "app/window/main_window.hpp"

#include "app/window/download_dialog.hpp"
#include "app/window/events_page.hpp"
#include "app/window/example.hpp"
#include "app/window/genome_page.hpp"
#include "core/formats/file_kind.hpp"
#include "core/support/catalogue.hpp"
#include "widgets/alignment_view.hpp"
#include "widgets/banner.hpp"
#include "widgets/track_view.hpp"
#include "widgets/wording.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace spliceglass::window {

struct MainWindow::SortedFiles {
    Paths isoforms, dna, alignments, annotations;

    SortedFiles(const Paths& paths, const Job& job) {
        for (const std::filesystem::path& path : paths) {
            switch (kindOf(InputFile(path, job))) {
            case FileKind::dnaFasta:
            case FileKind::twoBit:
                dna.insert(stemOf(path) == "target" ? dna.begin() : dna.end(), path);
                break;
            case FileKind::alignment:
                alignments.push_back(path);
                break;
            case FileKind::annotation:
                annotations.push_back(path);
                break;
            case FileKind::unknown:
                // Beside FASTA it may be a table of genes, which the reader of isoforms will judge.
                if (paths.size() == 1) {
                    throw Error(msg::unknownFileKind, FilePlace{path.string()});
                }
                [[fallthrough]];
            default:
                isoforms.push_back(path);
            }
        }
        if (annotations.size() > 1) {
            job.note({msg::oneReference, annotations.front().filename().string()});
        }
    }
};

MainWindow::MainWindow()
    : banner_(new widgets::Banner), pages_(new QTabWidget), events_(new EventsPage(jobs_)),
      genome_(new GenomePage(jobs_)) {
    setWindowTitle("Spliceglass");
    setWindowIcon(QIcon(":/icons/spliceglass.svg"));
    setAcceptDrops(true);
    pages_->setDocumentMode(true);
    pages_->addTab(events_, tr("&Events"));
    pages_->addTab(genome_, tr("&Genome"));
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(pages_, 1);
    setCentralWidget(centre);
    makeFileMenu();
    makeOtherMenus();
    makeStatusBar();

    connect(&jobs_, &JobRunner::failed, banner_, &widgets::Banner::addError);
    connect(&jobs_, &JobRunner::noted, banner_, &widgets::Banner::addNote);
    connect(genome_, &GenomePage::failed, banner_, &widgets::Banner::addError);
    connect(genome_, &GenomePage::started, banner_, &widgets::Banner::clear);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1440, 920).boundedTo(screen()->availableSize()));
    }
}

void MainWindow::makeFileMenu() {
    QMenu* const menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askForFiles(this, tr("Open Isoforms, DNA, Alignments or Annotation"),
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
    menu->addSeparator();
    addExportActions(*menu->addMenu(tr("E&xport")));
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addExportActions(QMenu& menu) {
    using Path = std::filesystem::path;
    const auto add = [&](const QString& text, const QStringList& formats, const std::function<bool()>& available,
                         const std::function<void(const Path&)>& save) {
        QAction* const action = menu.addAction(
            text + "…", this, [=, this] { askWhereToSave(this, QString(text).remove('&'), formats, save); });
        connect(&menu, &QMenu::aboutToShow, action, [=] { action->setEnabled(available()); });
    };
    const auto searched = [this] { return events_->panel().search() != nullptr; };
    const auto compared = [this] { return events_->genePanel().shown() != nullptr; };
    const auto predicted = [this] { return genome_->view().scene() != nullptr; };
    const QString table = tr("Table (*.tsv)");
    add(tr("&Candidates"), {table, tr("JSON (*.json)")}, searched,
        [this](const Path& path) { events_->exportHits(path); });
    add(tr("&Aligned Isoforms"), {tr("Clustal (*.aln)"), tr("Aligned FASTA (*.fa)")}, searched,
        [this](const Path& path) { events_->exportAlignment(path); });
    add(tr("Change &Matrix"), {table}, compared,
        [this](const Path& path) { events_->exportGene(path, events::writeChangeMatrix); });
    add(tr("&Isoform Map"), {table}, compared,
        [this](const Path& path) { events_->exportGene(path, events::writeIsoformMaps); });
    menu.addSeparator();
    add(tr("&Transcripts"),
        {tr("GTF (*.gtf)"), tr("GFF3 (*.gff3)"), tr("BED12 (*.bed)"), tr("Proteins (*.faa)"),
         tr("Coding sequences (*.fna)")},
        predicted, [this](const Path& path) { genome_->exportTranscripts(path); });
    add(tr("&Genome Alignments"), {tr("MAF (*.maf)"), tr("Conservation (*.bedgraph)")}, predicted,
        [this](const Path& path) { genome_->exportEvidence(path); });
}

void MainWindow::makeOtherMenus() {
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Events"), Qt::CTRL | Qt::Key_1, this, [this] { pages_->setCurrentWidget(events_); });
    view->addAction(tr("&Genome"), Qt::CTRL | Qt::Key_2, this, [this] {
        pages_->setCurrentWidget(genome_);
        genome_->setFocus();
    });
    view->addSeparator();
    view->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        if (pages_->currentWidget() == events_) {
            events_->list().focusFilter();
        } else {
            genome_->focusLocus();
        }
    });
    QAction* const colours = view->addAction(tr("Colour &Residues"));
    colours->setCheckable(true);
    connect(colours, &QAction::toggled, &events_->panel().alignmentView(), &widgets::AlignmentView::setResidueColours);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Spliceglass"), this, &MainWindow::showAbout);
}

void MainWindow::makeStatusBar() {
    auto* stage = new QLabel;
    stage->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(200);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    cancel->setShortcut(Qt::Key_Escape);
    auto* progress = new QWidget;
    auto* layout = new QHBoxLayout(progress);
    layout->setContentsMargins({});
    layout->addWidget(stage);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    statusBar()->addPermanentWidget(progress);
    // The bar keeps its height when idle, so that the pages do not jump.
    statusBar()->setMinimumHeight(statusBar()->sizeHint().height());
    progress->hide();

    connect(&jobs_, &JobRunner::progressed, progress, [=](const QString& text, double fraction) {
        stage->setText(text);
        bar->setValue(static_cast<int>(100 * fraction));
        progress->show();
    });
    connect(&jobs_, &JobRunner::becameIdle, progress, &QWidget::hide);
    connect(cancel, &QPushButton::clicked, this, [this] {
        jobs_.cancelAll();
        statusBar()->showMessage(tr("Cancelled."), 4000);
    });
}

void MainWindow::openExample() {
    banner_->clear();
    jobs_.start(
        JobSlot::sortFiles,
        [folder = widgets::pathOf(exampleFolder_.path())](const Job&) { return unpackExample(folder); },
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
    jobs_.start(
        JobSlot::sortFiles, [paths](const Job& job) { return SortedFiles(paths, job); },
        [this, confirmTarget](const SortedFiles& files) { openSorted(files, confirmTarget); });
}

void MainWindow::openSorted(const SortedFiles& files, bool confirmTarget) {
    pages_->setCurrentWidget(files.isoforms.empty() ? static_cast<QWidget*>(genome_) : events_);
    if (!files.isoforms.empty()) {
        events_->open(files.isoforms);
    }
    if (files.dna.empty() && files.alignments.empty()) {
        if (!files.annotations.empty()) {
            genome_->setReference(files.annotations.front());
        }
        return;
    }
    GenomeRequest request = files.dna.empty() ? genome_->shownRequest() : GenomeRequest{files.dna.front()};
    for (const Paths* group : {&files.dna, &files.alignments}) {
        for (const std::filesystem::path& path : *group) {
            if (path != request.target) {
                request.informants.push_back({"", path});
            }
        }
    }
    if (!files.annotations.empty()) {
        request.reference = files.annotations.front();
    }
    if (request.target.empty() || (confirmTarget && files.dna.size() != 1)) {
        genome_->offer(request);
    } else {
        genome_->predict(request);
    }
}

void MainWindow::showAbout() {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Spliceglass"),
                                "Spliceglass " + QApplication::applicationVersion(), QMessageBox::Close, this);
    box->setInformativeText(tr(
        "Explores alternative splicing across species, after Talavera, Hospital, Orozco and de la Cruz (2007) and "
        "Flicek and Brent (2006).\n\nThe example's proteins are from Swiss-Prot, by the UniProt Consortium. Its DNA is "
        "from the UCSC Genome Browser's assemblies and its annotation from NCBI RefSeq, as selected by the authors of "
        "AUGUSTUS."));
    box->setIconPixmap(windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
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
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace spliceglass::window
