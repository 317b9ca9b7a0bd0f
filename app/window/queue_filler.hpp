// Puts searches, predictions and the curator's own items into the project's queue.
#pragma once

#include "app/window/project_session.hpp"
#include "core/events/listing.hpp"

namespace spliceglass::window {

class QueueFiller : public QObject {
    Q_OBJECT

public:
    QueueFiller(JobRunner& jobs, ProjectSession& session, EventsPage& events, GenomePage& genome, QWidget* parent);

    void queueShownGene();
    /// Those that the filter of the events page lets through.
    void queueListedEvents();
    void queueTranscripts();
    void askForHandPair();
    void bookmarkShownPlace();
    /// Adds the item if it is new.
    void judge(const project::NewItem& item, project::Verdict verdict);

Q_SIGNALS:
    void added();
    void filled();
    void madeByHand(std::size_t item);

private:
    void queueChanges(std::vector<events::DistinctChange> changes);
    /// Runs `make` in the background, and stores its items as they come.
    void fill(std::function<void(const Job&, const Sink<project::NewItem>&)> make);
    void addByHand(const project::NewItem& item, const project::Project::Edit& first);

    JobRunner& jobs_;
    ProjectSession& session_;
    EventsPage& events_;
    GenomePage& genome_;
    QWidget* window_;
};

} // namespace spliceglass::window
