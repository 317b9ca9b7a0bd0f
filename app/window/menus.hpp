// The menu entries for projects, exports and languages.
#pragma once

class QMenu;
class QWidget;

namespace spliceglass::widgets {
class Banner;
}

namespace spliceglass::window {

class EventsPage;
class GenomePage;
class JobRunner;
class ProjectSession;
class QueueFiller;

/// What the entries act on. It must outlive them.
struct Workbench {
    QWidget& window;
    JobRunner& jobs;
    EventsPage& events;
    GenomePage& genome;
    ProjectSession& session;
};

void addProjectActions(QMenu& menu, const Workbench& bench);
void addEditActions(QMenu& menu, const Workbench& bench);
void addQueueActions(QMenu& menu, const Workbench& bench, QueueFiller& filler);
void addExportActions(QMenu& menu, const Workbench& bench);
void addLanguageActions(QMenu& menu, widgets::Banner& banner);

/// Lets a letter choose from the window's open menu, even where it is also the key of a view.
void keepLettersForMenus(QWidget& window);

} // namespace spliceglass::window
