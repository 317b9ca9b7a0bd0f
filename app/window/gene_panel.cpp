#include "app/window/gene_panel.hpp"

#include "core/events/hit_table.hpp"
#include "widgets/event_figures.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QLabel>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

using widgets::toQt;

QWidget* titled(const QString& title, QWidget* content) {
    auto* box = new QWidget;
    auto* label = new QLabel(title);
    label->setWordWrap(true);
    content->setAccessibleName(title);
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(label);
    layout->addWidget(content, 1);
    return box;
}

} // namespace

GenePanel::GenePanel(JobRunner& jobs, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), jobs_(jobs), matrix_(new widgets::ListTable({})),
      maps_(new widgets::ListTable({})) {
    matrix_->setObjectName("changeMatrix");
    maps_->setObjectName("isoformMaps");
    addWidget(titled(
        tr("The gene's changes in the orthologues of each species. Double-click a change to see its candidates."),
        matrix_));
    addWidget(titled(tr("The best one-to-one map of its isoforms onto each homologous gene."), maps_));
    setChildrenCollapsible(false);
    connect(matrix_, &QTableView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT eventActivated(shown_->comparison.changes[matrix_->items().itemAt(index.row())].change.pair);
    });
    setGene(nullptr, std::nullopt);
}

void GenePanel::clear(const QString& why) {
    for (widgets::ListTable* table : {matrix_, maps_}) {
        table->setColumns({});
        table->setPlaceholder(why);
    }
    jobs_.discard(std::exchange(shown_, nullptr));
}

void GenePanel::setGene(std::shared_ptr<const OpenDatabase> database, std::optional<GeneIndex> gene) {
    if (gene && gene == gene_ && database == database_) {
        return;
    }
    jobs_.cancel(JobSlot::wholeGene);
    database_ = std::move(database);
    gene_ = gene;
    clear(tr("Choose an event of the database to compare its whole gene."));
    compare();
}

void GenePanel::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    compare();
}

void GenePanel::compare() {
    if (!gene_ || shown_ || !isVisible()) {
        return;
    }
    clear(tr("Comparing…"));
    jobs_.start(
        JobSlot::wholeGene,
        [database = database_, gene = *gene_](const Job& job) {
            const events::Ensemble ensemble = events::loadEnsemble(events::Method::refined, std::nullopt, job);
            auto shown =
                std::make_shared<ShownGene>(ShownGene{database,
                                                      events::compareGene(database->indexed, gene, ensemble, job),
                                                      {},
                                                      events::provenanceOf(ensemble, {})});
            shown->species = widgets::otherSpecies(database->indexed.isoforms(), shown->comparison);
            return shown;
        },
        [this](std::shared_ptr<const ShownGene> shown) {
            clear(tr("The database has no homologue of this gene."));
            shown_ = std::move(shown);
            showMatrix();
            showMaps();
        },
        [this] { clear(tr("The comparison did not finish.")); });
}

void GenePanel::showMatrix() {
    const auto row = [this](std::size_t item) -> const events::ChangeRow& { return shown_->comparison.changes[item]; };
    const auto idOf = [this](IsoformIndex index) { return toQt(shown_->database->indexed.isoforms()[index].id); };
    std::vector<widgets::TableColumn> columns{
        {tr("Change"), [=](std::size_t item) { return widgets::describe(row(item).change.change); }},
        {tr("Isoforms"),
         [=](std::size_t item) { return idOf(row(item).change.pair.a) + ", " + idOf(row(item).change.pair.b); }}};
    for (const std::string& species : shown_->species) {
        columns.push_back({.title = widgets::shortSpecies(species),
                           .text = [=](std::size_t item) { return widgets::labelOf(row(item).in(species)); },
                           .colour = [=](std::size_t item) { return widgets::colourOf(row(item).in(species)); }});
    }
    matrix_->setColumns(std::move(columns));
    matrix_->setItems(shown_->comparison.changes.size());
    matrix_->fitColumns();
}

void GenePanel::showMaps() {
    const IsoformDatabase& database = shown_->database->indexed.isoforms();
    const std::vector<IsoformIndex>& own = database[shown_->comparison.gene].isoforms;
    const auto map = [this, count = own.size()](std::size_t item) -> const events::IsoformMap& {
        return shown_->comparison.maps[item / count];
    };
    const auto entry = [map, count = own.size()](std::size_t item) -> const events::MappedIsoform& {
        return map(item).isoforms[item % count];
    };
    const auto label = [&database](std::optional<IsoformIndex> index) {
        return index ? widgets::isoformLabel(database[*index].id, database[*index].name) : tr("none");
    };
    const auto gaps = [=](std::size_t item) { return entry(item).gapResidues; };
    maps_->setColumns({
        {tr("Species"), [=, &database](std::size_t item) { return toQt(database[map(item).gene].species); }},
        {tr("Gene"), [=, &database](std::size_t item) { return toQt(database[map(item).gene].name); }},
        {tr("Relation"), [=](std::size_t item) { return widgets::worded(nameOf(map(item).relation)); }},
        {tr("Isoform"), [=](std::size_t item) { return label(entry(item).query); }},
        {tr("Counterpart"), [=](std::size_t item) { return label(entry(item).counterpart); }},
        {tr("Identity"),
         [=](std::size_t item) { return entry(item).counterpart ? widgets::percent(entry(item).identity) : QString(); },
         [=](std::size_t item) { return entry(item).identity; }},
        {tr("Residues in gaps"),
         [=](std::size_t item) { return entry(item).counterpart ? widgets::grouped(gaps(item)) : QString(); },
         [=](std::size_t item) { return static_cast<double>(gaps(item)); }},
    });
    maps_->setItems(shown_->comparison.maps.size() * own.size(),
                    [=](std::size_t item) { return !entry(item).counterpart; });
    maps_->fitColumns();
}

} // namespace spliceglass::window
