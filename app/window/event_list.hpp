// The filterable list of a database's events, one row for each distinct change.
#pragma once

#include "core/events/listing.hpp"
#include "core/events/search.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace spliceglass::widgets {
class ListTable;
}

namespace spliceglass::window {

struct OpenDatabase {
    OpenDatabase(std::span<const std::filesystem::path> paths, const Job& job);

    events::IndexedDatabase indexed;
    std::vector<events::DistinctChange> changes; ///< By gene name and species.
    std::vector<QString> searchTexts;            ///< For each gene with events: its names and ids, in folded case.
};

class EventList : public QWidget {
    Q_OBJECT

public:
    explicit EventList(QWidget* parent = nullptr);

    /// Chooses the first change that `isoform` has against an earlier one, or else the first of all.
    void setDatabase(std::shared_ptr<const OpenDatabase> database, std::optional<IsoformIndex> isoform);
    void focusFilter();
    void clearChoice();
    /// Those that the filter lets through.
    [[nodiscard]] std::vector<events::DistinctChange> listedChanges() const;

Q_SIGNALS:
    void chosen(events::IsoformPair pair);

private:
    [[nodiscard]] widgets::ListTable* makeTable();
    void applyFilter();

    std::shared_ptr<const OpenDatabase> database_;
    QLineEdit* filter_;
    widgets::ListTable* table_;
    QLabel* count_;
};

} // namespace spliceglass::window
