#include "widgets/list_table.hpp"

#include "core/formats/table.hpp"
#include "widgets/colours.hpp"
#include "widgets/placeholder.hpp"
#include "widgets/wording.hpp"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace spliceglass::widgets {
namespace {

template <typename KeyOf>
void sortBy(std::vector<std::size_t>& items, const KeyOf& keyOf, Qt::SortOrder order) {
    std::vector<std::pair<decltype(keyOf(0)), std::size_t>> keyed;
    keyed.reserve(items.size());
    for (const std::size_t item : items) {
        keyed.emplace_back(keyOf(item), item);
    }
    std::ranges::stable_sort(keyed, [&](const auto& one, const auto& other) {
        return order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    std::ranges::transform(keyed, items.begin(), [](const auto& entry) { return entry.second; });
}

int alignmentOf(const TableColumn& column) {
    return (Qt::AlignVCenter | (column.number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

ListModel::ListModel(std::vector<TableColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), columns_(std::move(columns)) {}

void ListModel::setItems(std::size_t count, ItemTest muted) {
    count_ = count;
    muted_ = std::move(muted);
    rebuild();
}

void ListModel::setColumns(std::vector<TableColumn> columns) {
    beginResetModel();
    columns_ = std::move(columns);
    count_ = 0;
    shown_.clear();
    sortColumn_ = -1;
    endResetModel();
}

void ListModel::setFilter(ItemTest filter) {
    filter_ = std::move(filter);
    rebuild();
}

void ListModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    rebuild();
}

void ListModel::rebuild() {
    beginResetModel();
    shown_.clear();
    for (std::size_t item = 0; item < count_; ++item) {
        if (!filter_ || filter_(item)) {
            shown_.push_back(item);
        }
    }
    if (ownOrder_) {
        sortBy(shown_, ownOrder_, Qt::AscendingOrder);
    }
    if (sortColumn_ >= 0) {
        const TableColumn& column = columns_[sortColumn_];
        if (column.number) {
            sortBy(shown_, column.number, sortOrder_);
        } else {
            sortBy(shown_, [&](std::size_t item) { return column.text(item).toCaseFolded(); }, sortOrder_);
        }
    }
    endResetModel();
}

std::optional<int> ListModel::rowOf(std::size_t item) const {
    const auto found = std::ranges::find(shown_, item);
    return found == shown_.end() ? std::nullopt : std::optional(static_cast<int>(found - shown_.begin()));
}

int ListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int ListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableColumn& column = columns_[index.column()];
    const std::size_t item = itemAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return column.text(item);
    case Qt::ToolTipRole:
        return asToolTip(column.text(item));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::BackgroundRole:
        return column.colour && column.colour(item).isValid()
                   ? QVariant(colours::tint(QApplication::palette(), column.colour(item), 0.3F))
                   : QVariant();
    case Qt::ForegroundRole:
        return muted_ && muted_(item) ? QVariant(colours::grey(QApplication::palette(), 0.6F)) : QVariant();
    default:
        return {};
    }
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(columns_[section]);
    }
    if (role == Qt::ToolTipRole) {
        return asToolTip(columns_[section].help);
    }
    return role == Qt::DisplayRole ? QVariant(columns_[section].title) : QVariant();
}

ListTable::ListTable(std::vector<TableColumn> columns, QWidget* parent)
    : QTableView(parent), model_(new ListModel(std::move(columns), this)) {
    QTableView::setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (int column = 0; column < model_->columnCount(); ++column) {
        const TableColumn& own = model_->columns()[column];
        setColumnWidth(column, std::max(own.widthInDigits * fontMetrics().horizontalAdvance('0'),
                                        fontMetrics().horizontalAdvance(own.title)) +
                                   14);
    }
    const auto follow = [this] {
        const QItemSelection selected = selectionModel()->selection();
        if (selected.isEmpty()) {
            return;
        }
        const std::size_t item =
            model_->itemAt(selected.contains(currentIndex()) ? currentIndex().row() : selected.first().top());
        if (chosen_ != item) {
            Q_EMIT chosen(chosen_.emplace(item));
        }
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, follow);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, follow);
    connect(model_, &ListModel::modelReset, this, [this] {
        if (chosen_) {
            choose(*chosen_);
        }
    });
}

void ListTable::setItems(std::size_t count, ListModel::ItemTest muted) {
    chosen_.reset();
    model_->setItems(count, std::move(muted));
}

void ListTable::setColumns(std::vector<TableColumn> columns) {
    chosen_.reset();
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setStretchLastSection(false);
    model_->setColumns(std::move(columns));
}

void ListTable::fitColumns() {
    for (int column = 0; column < model_->columnCount() - (horizontalHeader()->stretchLastSection() ? 1 : 0);
         ++column) {
        const int wanted =
            std::max(sizeHintForColumn(column), fontMetrics().horizontalAdvance(model_->columns()[column].title) + 8) +
            10;
        setColumnWidth(column, std::min(wanted, std::max(200, width() / 4)));
    }
}

void ListTable::choose(std::size_t item) {
    if (const std::optional<int> row = model_->rowOf(item)) {
        // Not setCurrentIndex, which would extend the selection while Shift or Ctrl is down.
        selectionModel()->setCurrentIndex(model_->index(*row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(currentIndex(), PositionAtCenter);
    }
}

void ListTable::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void ListTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() == 0) {
        QPainter painter(viewport());
        drawPlaceholder(painter, viewport()->rect(), palette(), placeholder_);
    }
}

void ListTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Home || event->key() == Qt::Key_End) && event->modifiers() == Qt::NoModifier &&
        model_->rowCount() > 0) {
        choose(model_->itemAt(event->key() == Qt::Key_Home ? 0 : model_->rowCount() - 1));
        return;
    }
    if (!event->matches(QKeySequence::Copy) || !currentIndex().isValid()) {
        QTableView::keyPressEvent(event);
        return;
    }
    QStringList cells;
    for (const TableColumn& column : model_->columns()) {
        cells << toQt(tableCell(column.text(model_->itemAt(currentIndex().row())).toStdString()));
    }
    QApplication::clipboard()->setText(cells.join('\t'));
}

} // namespace spliceglass::widgets
