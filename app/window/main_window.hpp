// The one window: its pages, their menus, and the progress and messages of background jobs.
#pragma once

#include "app/window/dropped_files.hpp"
#include "app/window/project_session.hpp"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace spliceglass::widgets {
class Banner;
}

namespace spliceglass::window {

class CuratePage;
class QueueFiller;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Isoforms go to the events page. Of DNA files, the first is the target and the others are informants.
    void open(const Paths& paths) { sortAndOpen(paths, false); }
    void openExample();
    /// The project of the last run, or else the example.
    void resume();

    [[nodiscard]] ProjectSession& session() { return session_; }

    [[nodiscard]] const JobRunner& jobs() const { return jobs_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeFileMenu();
    void connectProject();
    void connectGenome();
    void fillBookmarks();
    void restoreLayout();
    void showFigure();
    void makeOtherMenus();
    void makeGenesMenu();

    /// Dialogs and drops give files in no telling order, so there the user confirms which DNA is the target.
    void sortAndOpen(const Paths& paths, bool confirmTarget);
    void openSorted(const DroppedFiles& files, bool confirmTarget);

    JobRunner jobs_;
    widgets::Banner* banner_;
    QTabWidget* pages_;
    EventsPage* events_;
    GenomePage* genome_;
    ProjectSession session_;
    QueueFiller* filler_;
    QMenu* queueMenu_;
    CuratePage* curate_;
    QList<QSplitter*> splitters_;
};

} // namespace spliceglass::window
