// The page for curation: the queue, the evidence for the chosen item, and the curator's verdict on it.
#pragma once

#include "app/window/hit_view.hpp"
#include "app/window/queue_table.hpp"

class QTabWidget;

namespace spliceglass::window {

class NotesPanel;
class QueueFiller;
class TransferPanel;

class CuratePage : public QSplitter {
    Q_OBJECT

public:
    CuratePage(JobRunner& jobs, ProjectSession& session, const QueueFiller& filler, QMenu* addMenu);

    [[nodiscard]] QueueTable& queue() const { return *queue_; }
    [[nodiscard]] HitView& hitView() const { return *hit_; }
    /// What can be done to the selected items, for the menu.
    [[nodiscard]] const QList<QAction*>& itemActions() const { return itemActions_; }

Q_SIGNALS:
    /// For a transcript or a bookmark.
    void placeActivated(const QString& label);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* makeActions(QMenu* addMenu);
    void showProject();
    void showItem(std::optional<std::size_t> item);
    void showChange(const std::vector<std::size_t>& restored);
    bool editSelected(const std::function<void(project::Judgement&)>& change);
    void askForTags();
    void askForBoundaries();
    void activate();

    JobRunner& jobs_;
    ProjectSession& session_;
    std::optional<std::size_t> item_;
    project::Evidence evidence_;
    QueueTable* queue_;
    NotesPanel* notes_;
    TransferPanel* transfers_;
    QTabWidget* tabs_;
    HitView* hit_;
    QList<QAction*> itemActions_;
};

} // namespace spliceglass::window
