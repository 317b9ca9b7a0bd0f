#include "app/window/event_list.hpp"

#include "app/storage/folders.hpp"
#include "core/events/database_cache.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace spliceglass::window {

using widgets::toQt;

OpenDatabase::OpenDatabase(std::span<const std::filesystem::path> paths, const Job& job)
    : indexed(events::openDatabase(paths, job, {storage::cacheFolder()})),
      changes(events::distinctChanges(indexed.isoforms(), job)), searchTexts(indexed.isoforms().genes().size()) {
    const IsoformDatabase& database = indexed.isoforms();
    events::noteIfNoEvents(database, job);
    std::ranges::stable_sort(changes, [&](const events::DistinctChange& one, const events::DistinctChange& other) {
        const Gene& left = database.geneOf(one.pair.a);
        const Gene& right = database.geneOf(other.pair.a);
        const int order = qstricmp(left.name.c_str(), right.name.c_str());
        return order != 0 ? order < 0 : left.species < right.species;
    });
    for (const Gene& gene : database.genes()) {
        job.throwIfCancelled();
        if (gene.isoforms.size() > 1) {
            std::string text = gene.name + ' ' + gene.species + ' ' + gene.description;
            for (const IsoformIndex isoform : gene.isoforms) {
                for (const IsoformName& name : database[isoform].names) {
                    text += ' ' + name.fastaId;
                }
            }
            searchTexts[static_cast<std::size_t>(database[gene.isoforms.front()].gene)] = toQt(text).toCaseFolded();
        }
    }
}

EventList::EventList(QWidget* parent)
    : QWidget(parent), filter_(new QLineEdit), table_(makeTable()), count_(new QLabel) {
    filter_->setObjectName("eventFilter");
    filter_->setPlaceholderText(tr("Filter by gene, species, protein, id or kind"));
    filter_->setClearButtonEnabled(true);
    table_->setObjectName("events");
    table_->setAccessibleName(tr("Events"));
    table_->setPlaceholder(
        tr("Open an isoform database, or drop one here: FASTA, a UniProt flat file or UniProt XML."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(filter_);
    layout->addWidget(table_);
    layout->addWidget(count_);

    const auto enterList = [this] {
        if (table_->items().rowCount() > 0) {
            table_->setFocus();
            table_->choose(table_->items().itemAt(0));
        }
    };
    filter_->addAction(QString(), Qt::Key_Down, this, enterList)->setShortcutContext(Qt::WidgetShortcut);
    connect(filter_, &QLineEdit::returnPressed, this, enterList);
    connect(filter_, &QLineEdit::textChanged, this, &EventList::applyFilter);
    connect(table_, &widgets::ListTable::chosen, this,
            [this](std::size_t item) { Q_EMIT chosen(database_->changes[item].pair); });
}

widgets::ListTable* EventList::makeTable() {
    const auto change = [this](std::size_t item) -> const Change& { return database_->changes[item].change; };
    const auto gene = [this](std::size_t item) -> const Gene& {
        return database_->indexed.isoforms().geneOf(database_->changes[item].pair.a);
    };
    return new widgets::ListTable({
        {tr("Gene"), [=](std::size_t item) { return toQt(gene(item).name); }, {}, 8},
        {tr("Species"), [=](std::size_t item) { return widgets::shortSpecies(gene(item).species); }, {}, 10},
        {tr("Change"), [=](std::size_t item) { return widgets::describe(change(item)); }, {}, 18},
        {tr("Residues"), [=](std::size_t item) { return widgets::sizeLabel(change(item)); },
         [=](std::size_t item) { return static_cast<double>(change(item).size()); }, 3},
    });
}

void EventList::setDatabase(std::shared_ptr<const OpenDatabase> database, std::optional<IsoformIndex> isoform) {
    table_->setItems(0);
    database_ = std::move(database);
    filter_->clear();
    const std::vector<events::DistinctChange>& changes = database_->changes;
    table_->setItems(changes.size());
    table_->setPlaceholder(changes.empty() ? tr("No gene of this database has two isoforms.")
                                           : tr("No event fits the filter."));
    applyFilter();
    const auto wanted =
        std::ranges::find(changes, isoform, [](const events::DistinctChange& one) { return one.pair.b; });
    table_->choose(wanted == changes.end() ? 0 : wanted - changes.begin());
}

void EventList::clearChoice() {
    table_->setItems(database_->changes.size());
}

std::vector<events::DistinctChange> EventList::listedChanges() const {
    std::vector<events::DistinctChange> changes;
    changes.reserve(table_->model()->rowCount());
    for (int row = 0; row < table_->model()->rowCount(); ++row) {
        changes.push_back(database_->changes[table_->items().itemAt(row)]);
    }
    return changes;
}

void EventList::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

void EventList::applyFilter() {
    if (!database_) {
        return;
    }
    const QStringList terms = filter_->text().toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts);
    QStringList kinds;
    for (const ChangeKind kind : {ChangeKind::insertion, ChangeKind::deletion, ChangeKind::substitution}) {
        kinds << widgets::worded(nameOf(kind)).toCaseFolded();
    }
    table_->items().setFilter([this, terms, kinds](std::size_t item) {
        const events::DistinctChange& distinct = database_->changes[item];
        const QString& text =
            database_->searchTexts[static_cast<std::size_t>(database_->indexed.isoforms()[distinct.pair.a].gene)];
        const QString& kind = kinds[static_cast<qsizetype>(distinct.change.kind())];
        return std::ranges::all_of(terms,
                                   [&](const QString& term) { return text.contains(term) || kind.startsWith(term); });
    });
    count_->setText(tr("%1 of %2 changes, in %3 isoforms")
                        .arg(widgets::grouped(table_->items().rowCount()),
                             widgets::grouped(std::ssize(database_->changes)),
                             widgets::grouped(std::ssize(database_->indexed.isoforms().isoforms()))));
}

} // namespace spliceglass::window
