#include "app/window/discovery_panel.hpp"

#include "app/programs/primer3.hpp"
#include "app/window/event_pane.hpp"
#include "core/project/queue.hpp"
#include "widgets/result_view.hpp"

#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

namespace spliceglass::window {

DiscoveryPanel::DiscoveryPanel(GenomeDesk& desk)
    : GenomePanel(desk), novelOnly_(new QCheckBox(tr("Novel only"))), candidates_(new widgets::ListTable({})),
      primers_(new widgets::ListTable({})) {
    candidates_->setObjectName("discovered");
    candidates_->setAccessibleName(tr("Candidates"));
    candidates_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    primers_->setObjectName("primers");
    primers_->setAccessibleName(tr("Primers"));
    primers_->hide();
    auto* row = new QHBoxLayout;
    row->addWidget(novelOnly_);
    addButton(*row, tr("Design Primers"), "designPrimers", [this] {
        designPrimers();
    })->setToolTip(tr("For the selected candidates"));
    QPushButton* const order = addButton(*row, tr("Order Sheet…"), "orderSheet", [this] { exportTable(sheet_); });
    addButton(*row, tr("Export Table…"), "exportCandidates", [this] { exportTable(table_); });
    row->addStretch();
    addVerdictButtons(*row, {tr("✓ Confirmed"), tr("✗ Not Found"), tr("? Unclear")}, [this] {
        return chosen_ ? std::optional(project::candidateItem(*discovery_, *table_, *chosen_)) : std::nullopt;
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(row);
    layout->addWidget(candidates_, 1);
    layout->addWidget(primers_, 1);

    order->setEnabled(false);
    connect(primers_->model(), &QAbstractItemModel::modelReset, order,
            [this, order] { order->setEnabled(sheet_ != nullptr); });
    connect(candidates_, &widgets::ListTable::chosen, this, &DiscoveryPanel::choose);
    connect(&desk.findings, &Findings::changed, candidates_->viewport(), qOverload<>(&QWidget::update));
    connect(novelOnly_, &QCheckBox::toggled, this, [this](bool on) {
        candidates_->items().setFilter(
            [this, on](std::size_t item) { return !on || !discovery_->candidates[item].isKnown.value_or(false); });
    });
}

void DiscoveryPanel::follow() {
    desk().jobs.cancel(JobSlot::discovery);
    desk().jobs.cancel(JobSlot::primers);
    chosen_.reset();
    table_.reset();
    sheet_.reset();
    candidates_->setColumns({});
    primers_->setColumns({});
    primers_->hide();
    desk().jobs.discard(std::exchange(discovery_, nullptr));
    discover();
}

void DiscoveryPanel::showEvent(QShowEvent* /*event*/) {
    discover();
}

void DiscoveryPanel::discover() {
    const widgets::Scene scene = desk().view.scene();
    if (!isVisible() || discovery_) {
        return;
    }
    if (!scene || !scene->study().predicts) {
        candidates_->setPlaceholder(tr("Predict genes, and their splicing events are ranked here."));
        return;
    }
    candidates_->setPlaceholder(tr("Ranking…"));
    const auto work = [scene, database = desk().database](const Job& job) {
        const widgets::GenomeStudy& study = scene->study();
        return std::make_shared<const discovery::Discovery>(discovery::discover(
            {scene->evidence(), *study.model, study.annotation(), database ? &database->indexed : nullptr}, job,
            *study.kept));
    };
    desk().jobs.start(JobSlot::discovery, work, std::bind_front(&DiscoveryPanel::showDiscovery, this),
                      [this] { candidates_->setPlaceholder(tr("The ranking did not finish.")); });
}

void DiscoveryPanel::showDiscovery(std::shared_ptr<const discovery::Discovery> found) {
    discovery_ = std::move(found);
    table_ = std::make_shared<const ResultTable>(discovery_->table());
    std::vector<widgets::TableColumn> columns = widgets::columnsOf(table_);
    const auto keyOf = [this](std::size_t item) { return project::keyOf(discovery_->candidates[item]); };
    columns.insert(columns.begin() + 1,
                   {.title = tr("Bench"),
                    .text = [this, keyOf](std::size_t item) { return desk().findings.labelOf(keyOf(item)); },
                    .colour = [this, keyOf](std::size_t item) { return desk().findings.colourOf(keyOf(item)); }});
    candidates_->setPlaceholder(tr("There is no candidate."));
    candidates_->setColumns(std::move(columns));
    candidates_->setItems(table_->rows.size());
    candidates_->fitColumns();
    candidates_->horizontalHeader()->resizeSection(1, 12 * fontMetrics().horizontalAdvance('0'));
}

void DiscoveryPanel::choose(std::size_t candidate) {
    chosen_ = candidate;
    const discovery::Candidate& own = discovery_->candidates[candidate];
    desk().view.highlight(own.ownLoci());
    desk().view.frame({own.sequence, own.event.span.widened(150)});
    if (own.changes.empty()) {
        desk().events.dismiss();
    } else {
        desk().events.search(own.forms, desk().database);
    }
}

void DiscoveryPanel::designPrimers() {
    std::vector<discovery::Candidate> selected;
    for (const QModelIndex& index : candidates_->selectionModel()->selectedRows()) {
        selected.push_back(discovery_->candidates[candidates_->items().itemAt(index.row())]);
    }
    primers_->show();
    primers_->setPlaceholder(tr("Select one or more candidates above first."));
    if (selected.empty()) {
        return;
    }
    const auto work = [selected, scene = desk().view.scene()](const Job& job) {
        return std::make_shared<const ResultTable>(
            discovery::orderSheet(discovery::designPrimers(selected, scene->target(), programs::runPrimer3, job)));
    };
    desk().jobs.start(JobSlot::primers, work, [this](std::shared_ptr<const ResultTable> sheet) {
        sheet_ = std::move(sheet);
        widgets::showTable(*primers_, sheet_);
    });
}

} // namespace spliceglass::window
