#include "app/window/events_page.hpp"

#include "app/window/own_event_dialog.hpp"
#include "core/events/hit_table.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "widgets/wording.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace spliceglass::window {

using widgets::toQt;

EventsPage::EventsPage(JobRunner& jobs, QWidget* parent)
    : QSplitter(parent), jobs_(jobs), list_(new EventList), title_(new QLabel), isoformA_(new QComboBox),
      isoformB_(new QComboBox), method_(new QComboBox), searchButton_(new QPushButton(tr("&Search"))),
      panel_(new CandidatePanel(jobs)), ownDialog_(new OwnEventDialog(this)) {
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
    layout->addWidget(title_);
    layout->addLayout(makeQueryBar());
    layout->addWidget(panel_, 1);
    addWidget(list_);
    addWidget(right);
    setContentsMargins(8, 8, 8, 8);
    setStretchFactor(1, 1);
    setSizes({53 * fontMetrics().horizontalAdvance('0'), 1000});

    connect(list_, &EventList::chosen, this, &EventsPage::choosePair);
    connect(ownDialog_, &OwnEventDialog::entered, this, &EventsPage::searchOwnEvent);
}

QLayout* EventsPage::makeQueryBar() {
    method_->setObjectName("method");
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

void EventsPage::open(std::vector<std::filesystem::path> paths, std::string firstIsoform) {
    jobs_.start(
        JobSlot::database,
        [paths = std::move(paths)](const Job& job) {
            return std::make_shared<const OpenDatabase>(readIsoformDatabase(paths, job), job);
        },
        [this, firstIsoform = std::move(firstIsoform)](std::shared_ptr<const OpenDatabase> database) {
            jobs_.cancel(JobSlot::search);
            panel_->clear(tr("Choose an event to search for its homologues."));
            query_ = {};
            title_->clear();
            isoformA_->clear();
            isoformB_->clear();
            searchButton_->setEnabled(false);
            std::swap(database_, database);
            list_->setDatabase(database_, firstIsoform.empty()
                                              ? std::nullopt
                                              : std::optional(database_->indexed.isoforms.find(firstIsoform)));
            jobs_.discard(std::move(database));
        });
}

void EventsPage::askForOwnEvent() {
    ownDialog_->show();
    ownDialog_->activateWindow();
}

void EventsPage::choosePair(events::IsoformPair pair) {
    const IsoformDatabase& database = database_->indexed.isoforms;
    const Gene& gene = database.geneOf(pair.a);
    QStringList parts{toQt(gene.name), toQt(gene.species), toQt(gene.description)};
    parts.removeAll(QString());
    title_->setText(parts.join(" · "));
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
    query_ = [database = database_, pair] { return events::eventOf(database->indexed.isoforms, pair); };
    search();
}

void EventsPage::searchOwnEvent(const QString& a, const QString& b) {
    if (!database_) {
        panel_->clear(tr("Open an isoform database to search in first."));
        return;
    }
    title_->setText(tr("Your own sequences"));
    list_->clearChoice();
    for (QComboBox* box : {isoformA_, isoformB_}) {
        box->clear();
        box->setEnabled(false);
    }
    query_ = [a, b] { return ownEvent(a, b); };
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
            return std::make_shared<const ShownSearch>(ShownSearch{
                database, events::searchEvent(database->indexed, query(), ensemble, {.rejected = true}, job)});
        },
        [this](std::shared_ptr<const ShownSearch> search) { panel_->showSearch(std::move(search)); },
        [this] { panel_->clear(tr("The search did not finish. Press Search to run it again.")); });
}

void EventsPage::exportHits(const std::filesystem::path& path) {
    const auto write = [search = panel_->search(), path](const Job& job) {
        writeWhole(path, [&](std::ostream& out) {
            events::writeHitHeader(out);
            if (search) {
                events::writeHits(out, search->database->indexed.isoforms, search->result);
            }
        });
        job.note({msg::saved, path.string()});
        return true;
    };
    jobs_.start(JobSlot::exportHits, write, [](bool) {});
}

} // namespace spliceglass::window
