// A read-only table over a list of items, with columns given as functions. It sorts and filters itself.
#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>
#include <optional>
#include <vector>

namespace spliceglass::widgets {

struct TableColumn {
    QString title;
    std::function<QString(std::size_t item)> text;
    /// Given for columns of numbers, which sort by it and align right.
    std::function<double(std::size_t item)> number{};
    int widthInDigits = 10;
    /// Tints a cell, unless it is invalid.
    std::function<QColor(std::size_t item)> colour{};
    QString help{}; ///< The heading's tool tip.
};

class ListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using ItemTest = std::function<bool(std::size_t item)>;

    ListModel(std::vector<TableColumn> columns, QObject* parent);

    /// Items are numbered from 0. Those that are `muted` are shown in grey.
    void setItems(std::size_t count, ItemTest muted = {});
    void setFilter(ItemTest filter);
    /// Orders the items while no column does.
    void setOwnOrder(std::function<double(std::size_t item)> rank) { ownOrder_ = std::move(rank); }
    /// Drops the items too.
    void setColumns(std::vector<TableColumn> columns);

    [[nodiscard]] std::size_t itemAt(int row) const { return shown_[row]; }
    [[nodiscard]] std::optional<int> rowOf(std::size_t item) const;
    [[nodiscard]] const std::vector<TableColumn>& columns() const { return columns_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 gives the items' own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild();

    std::vector<TableColumn> columns_;
    std::size_t count_ = 0;
    ItemTest muted_;
    ItemTest filter_;
    std::function<double(std::size_t item)> ownOrder_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<std::size_t> shown_;
};

class ListTable : public QTableView {
    Q_OBJECT

public:
    explicit ListTable(std::vector<TableColumn> columns, QWidget* parent = nullptr);

    [[nodiscard]] ListModel& items() const { return *model_; }
    /// Forgets the chosen item too.
    void setItems(std::size_t count, ListModel::ItemTest muted = {});
    void setColumns(std::vector<TableColumn> columns);
    /// Sizes the columns to their first rows, up to a quarter of the table each.
    void fitColumns();
    void choose(std::size_t item);
    /// Shown in place of the rows when there are none.
    void setPlaceholder(const QString& text);

Q_SIGNALS:
    void chosen(std::size_t item);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ListModel* model_;
    std::optional<std::size_t> chosen_;
    QString placeholder_;
};

} // namespace spliceglass::widgets
