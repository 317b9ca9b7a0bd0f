// The queue of a project's items, most doubtful first, with its filters.
#pragma once

#include "app/window/project_session.hpp"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace spliceglass::widgets {
class ListTable;
}

namespace spliceglass::window {

class QueueTable : public QWidget {
    Q_OBJECT

public:
    explicit QueueTable(const ProjectSession& session);

    [[nodiscard]] widgets::ListTable& table() const { return *table_; }
    [[nodiscard]] std::vector<std::size_t> selectedItems() const;

    /// For another project.
    void reset();
    /// Takes in new items, and keeps the choice.
    void refill();
    /// Judged rows stay where they are, even if the filter no longer fits them.
    void showJudgements();
    /// Clears the filters if they hide it.
    void reveal(std::size_t item);
    void chooseNext();
    void focusFilter();

private:
    [[nodiscard]] widgets::ListTable* makeTable();
    [[nodiscard]] const project::Item& itemAt(std::size_t item) const { return session_.project()->items()[item]; }
    [[nodiscard]] const project::Judgement& judgementAt(std::size_t item) const {
        return session_.project()->judgementOf(item);
    }
    [[nodiscard]] bool isInChosenState(std::size_t item) const;
    void applyFilter();

    const ProjectSession& session_;
    QLineEdit* words_;
    QComboBox* state_;
    QDoubleSpinBox* lowest_;
    QDoubleSpinBox* highest_;
    widgets::ListTable* table_;
    QLabel* count_;
};

} // namespace spliceglass::window
