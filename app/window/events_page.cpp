#include "app/window/events_page.hpp"

#include "app/downloads/uniprot_download.hpp"
#include "app/window/own_event_dialog.hpp"
#include "core/events/hit_table.hpp"

#include "widgets/alignment_view.hpp"
#include "widgets/event_figures.hpp"
#include "widgets/wording.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace spliceglass::window {

using widgets::toQt;

EventsPage::EventsPage(JobRunner& jobs, QWidget* parent)
    : QSplitter(parent), jobs_(jobs), list_(new EventList), title_(new QLabel), isoformA_(new QComboBox),
      isoformB_(new QComboBox), method_(new QComboBox), searchButton_(new QPushButton(tr("Sea&rch"))),
      panel_(new CandidatePanel(jobs)), genePanel_(new GenePanel(jobs)), ownDialog_(new OwnEventDialog(this)) {
    title_->setObjectName("queryTitle");
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.2);
    title_->setFont(heading);

    auto* right = new QWidget;
    auto* layout = new QVBoxLayout(right);
    layout->setContentsMargins(4, 0, 0, 0);
    auto* event = new QWidget;
    auto* eventLayout = new QVBoxLayout(event);
    eventLayout->setContentsMargins(0, 4, 0, 0);
    eventLayout->addLayout(makeQueryBar());
    eventLayout->addWidget(panel_, 1);
    auto* scope = new QTabWidget;
    scope->setObjectName("scope");
    scope->setDocumentMode(true);
    scope->addTab(event, tr("&This Event"));
    scope->addTab(genePanel_, tr("Wh&ole Gene"));
    layout->addWidget(title_);
    layout->addWidget(scope, 1);
    addWidget(list_);
    addWidget(right);
    setContentsMargins(8, 8, 8, 8);
    setStretchFactor(1, 1);
    setSizes({56 * fontMetrics().horizontalAdvance('0'), 1000});

    connect(list_, &EventList::chosen, this, &EventsPage::choosePair);
    connect(genePanel_, &GenePanel::eventActivated, this, [this, scope](events::IsoformPair pair) {
        scope->setCurrentIndex(0);
        choosePair(pair);
    });
    connect(ownDialog_, &OwnEventDialog::entered, this, &EventsPage::searchOwnEvent);
}

QLayout* EventsPage::makeQueryBar() {
    method_->setObjectName("method");
    method_->addItem(tr("Refined"), static_cast<int>(events::Method::refined));
    method_->addItem(tr("Published"), static_cast<int>(events::Method::published));
    method_->addItem(tr("Control"), static_cast<int>(events::Method::control));
    isoformA_->setObjectName("isoformA");
    isoformB_->setObjectName("isoformB");
    searchButton_->setObjectName("search");
    searchButton_->setEnabled(false);
    auto* own = new QPushButton(tr("O&wn Sequences…"));
    own->setObjectName("ownSequences");

    auto* bar = new QHBoxLayout;
    for (const auto& [text, box] :
         {std::pair(tr("&A"), isoformA_), std::pair(tr("&B"), isoformB_), std::pair(tr("&Method"), method_)}) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        bar->addWidget(label);
        bar->addWidget(box, box == method_ ? 0 : 1);
    }
    bar->addWidget(searchButton_);
    bar->addWidget(own);
    connect(isoformA_, &QComboBox::activated, this, &EventsPage::searchChosenPair);
    connect(isoformB_, &QComboBox::activated, this, &EventsPage::searchChosenPair);
    connect(method_, &QComboBox::activated, this, &EventsPage::search);
    connect(searchButton_, &QPushButton::clicked, this, &EventsPage::search);
    connect(own, &QPushButton::clicked, this, &EventsPage::askForOwnEvent);
    return bar;
}

void EventsPage::open(const std::vector<std::filesystem::path>& paths, std::string firstIsoform) {
    jobs_.start(
        JobSlot::database, [paths](const Job& job) { return std::make_shared<const OpenDatabase>(paths, job); },
        [this, paths, firstIsoform = std::move(firstIsoform)](std::shared_ptr<const OpenDatabase> database) {
            openPaths_ = paths;
            jobs_.cancel(JobSlot::search);
            panel_->clear(tr("Choose an event to search for its homologues."));
            query_ = {};
            title_->clear();
            genePanel_->setGene(nullptr, std::nullopt);
            isoformA_->clear();
            isoformB_->clear();
            searchButton_->setEnabled(false);
            std::swap(database_, database);
            list_->setDatabase(database_, !database_->indexed.isoforms().knows(firstIsoform)
                                              ? std::nullopt
                                              : std::optional(database_->indexed.isoforms().find(firstIsoform)));
            jobs_.discard(std::move(database));
            Q_EMIT opened();
        });
}

void EventsPage::download(const QStringList& terms, bool addToOpen, bool refresh) {
    const auto fetch = [terms, refresh,
                        kept = addToOpen ? openPaths_ : std::vector<std::filesystem::path>()](const Job& job) {
        std::vector<std::filesystem::path> paths = kept;
        for (const QString& term : terms) {
            paths.push_back(downloads::fetchFromUniProt(term, {.refresh = refresh}, job));
        }
        return paths;
    };
    jobs_.start(JobSlot::database, fetch, [this](const std::vector<std::filesystem::path>& paths) { open(paths); });
}

void EventsPage::exportAlignment(const std::filesystem::path& path) {
    const std::vector<widgets::AlignmentRow>& shown = panel_->hitView().alignmentView().rows();
    if (!shown.empty()) {
        jobs_.save(path, [path, rows = std::vector<events::AlignedIsoform>(shown.begin(), shown.end())](
                             std::ostream& out) { events::writeAlignment(out, path, rows); });
    }
}

std::vector<FigureChoice> EventsPage::figures() const {
    if (const std::shared_ptr<const ShownGene>& shown = genePanel_->shown(); shown && genePanel_->isVisible()) {
        return {{tr("Changes by species"), [shown](const widgets::FigureStyle& style) {
                     return widgets::matrixFigure(shown->database->indexed.isoforms(), shown->comparison, style);
                 }}};
    }
    return panel_->hitView().figures();
}

std::string EventsPage::chosenIsoform(Side side) const {
    const QComboBox* const box = side == Side::a ? isoformA_ : isoformB_;
    return box->count() == 0 ? "" : database_->indexed.isoforms()[IsoformIndex{box->currentData().toUInt()}].id;
}

void EventsPage::askForOwnEvent() {
    ownDialog_->show();
    ownDialog_->activateWindow();
}

void EventsPage::choosePair(events::IsoformPair pair) {
    const IsoformDatabase& database = database_->indexed.isoforms();
    const Gene& gene = database.geneOf(pair.a);
    QStringList parts{toQt(gene.name), toQt(gene.species), toQt(gene.description)};
    parts.removeAll(QString());
    title_->setText(parts.join(" · "));
    genePanel_->setGene(database_, database[pair.a].gene);
    for (const auto& [box, chosen] : {std::pair(isoformA_, pair.a), std::pair(isoformB_, pair.b)}) {
        box->clear();
        box->setEnabled(true);
        for (const IsoformIndex index : gene.isoforms) {
            const Isoform& isoform = database[index];
            box->addItem(tr("%1, %2 aa")
                             .arg(widgets::isoformLabel(isoform.id, isoform.name),
                                  widgets::grouped(std::ssize(isoform.residues))),
                         static_cast<uint>(index));
        }
        box->setCurrentIndex(box->findData(static_cast<uint>(chosen)));
    }
    searchChosenPair();
}

void EventsPage::searchChosenPair() {
    const events::IsoformPair pair{IsoformIndex{isoformA_->currentData().toUInt()},
                                   IsoformIndex{isoformB_->currentData().toUInt()}};
    if (pair.a == pair.b) {
        query_ = {};
        searchButton_->setEnabled(false);
        jobs_.cancel(JobSlot::search);
        panel_->clear(tr("Choose two different isoforms as A and B."));
        return;
    }
    query_ = [database = database_, pair](const auto&... rest) {
        return events::searchEvent(database->indexed, pair, rest...);
    };
    search();
}

void EventsPage::searchOwnEvent(const QString& a, const QString& b) {
    if (!database_) {
        panel_->clear(tr("Open an isoform database to search in first."));
        return;
    }
    title_->setText(tr("Your own sequences"));
    list_->clearChoice();
    genePanel_->setGene(nullptr, std::nullopt);
    for (QComboBox* box : {isoformA_, isoformB_}) {
        box->clear();
        box->setEnabled(false);
    }
    query_ = [database = database_, a, b](const auto&... rest) {
        return events::searchOwnEvent(database->indexed, ownEvent(a, b), rest...);
    };
    search();
}

void EventsPage::search() {
    if (!query_) {
        return;
    }
    searchButton_->setEnabled(true);
    panel_->clear(tr("Searching…"));
    const auto method = static_cast<events::Method>(method_->currentData().toInt());
    jobs_.start(
        JobSlot::search,
        [database = database_, query = query_, method](const Job& job) {
            const events::Ensemble ensemble = events::loadEnsemble(method, std::nullopt, job);
            const events::SearchOptions options{.rejected = true};
            return std::make_shared<const ShownSearch>(
                ShownSearch{database, query(ensemble, options, job), events::provenanceOf(ensemble, options)});
        },
        [this](std::shared_ptr<const ShownSearch> search) { panel_->showSearch(std::move(search)); },
        [this] { panel_->clear(tr("The search did not finish. Press Search to run it again.")); });
}

void EventsPage::exportHits(const std::filesystem::path& path) {
    if (const std::shared_ptr<const ShownSearch>& search = panel_->search()) {
        jobs_.save(path, [search, path](std::ostream& out) {
            events::HitWriter hits(out, path, search->database->indexed.isoforms(), search->provenance);
            hits.write(search->result);
            hits.finish();
        });
    }
}

void EventsPage::exportGene(const std::filesystem::path& path, GeneTableWriter write) {
    if (const std::shared_ptr<const ShownGene>& shown = genePanel_->shown()) {
        jobs_.save(path, [shown, write](std::ostream& out) {
            shown->provenance.writeComment(out);
            write(out, shown->database->indexed.isoforms(), {&shown->comparison, 1});
        });
    }
}

} // namespace spliceglass::window
