#include "app/window/queue_filler.hpp"

#include "app/window/events_page.hpp"
#include "app/window/form_dialog.hpp"
#include "app/window/genome_page.hpp"
#include "core/project/queue.hpp"
#include "widgets/track_view.hpp"
#include "widgets/wording.hpp"

#include <QElapsedTimer>

namespace spliceglass::window {

using project::NewItem;

QueueFiller::QueueFiller(JobRunner& jobs, ProjectSession& session, EventsPage& events, GenomePage& genome,
                         QWidget* parent)
    : QObject(parent), jobs_(jobs), session_(session), events_(events), genome_(genome), window_(parent) {}

void QueueFiller::fill(std::function<void(const Job&, const Sink<NewItem>&)> make) {
    if (!session_.withProject([](project::Project&) {})) {
        return;
    }
    const auto store = [this](const std::vector<NewItem>& items) {
        if (!session_.withProject([&](project::Project& open) { open.add(items); })) {
            jobs_.cancel(JobSlot::queue);
        }
        Q_EMIT added();
    };
    const auto work = [this, store, make = std::move(make)](const Job& job) {
        // Small enough to store without a pause in the window.
        constexpr std::size_t largestBatch = 500;
        constexpr qint64 longestWait = 200;
        std::vector<NewItem> batch;
        QElapsedTimer waited;
        waited.start();
        make(job, [&](NewItem item) {
            batch.push_back(std::move(item));
            if (batch.size() == largestBatch || waited.hasExpired(longestWait)) {
                QMetaObject::invokeMethod(this, [store, stop = job.stop, items = std::exchange(batch, {})] {
                    if (!stop.stop_requested()) {
                        store(items);
                    }
                });
                waited.start();
            }
        });
        return batch;
    };
    jobs_.start(JobSlot::queue, work, [this, store](const std::vector<NewItem>& rest) {
        store(rest);
        Q_EMIT filled();
        if (session_.project()->items().empty()) {
            Q_EMIT session_.noted(tr("The search found no candidate to judge."));
        }
    });
}

void QueueFiller::queueChanges(std::vector<events::DistinctChange> changes) {
    fill([database = events_.database(), changes = std::move(changes)](const Job& job, const Sink<NewItem>& sink) {
        project::queueChanges(database->indexed, changes,
                              events::loadEnsemble(events::Method::refined, std::nullopt, job), job, sink);
    });
}

void QueueFiller::queueShownGene() {
    const IsoformDatabase& isoforms = events_.database()->indexed.isoforms();
    const GeneIndex gene = isoforms[isoforms.find(events_.chosenIsoform())].gene;
    std::vector<events::DistinctChange> changes;
    std::ranges::copy_if(events_.database()->changes, std::back_inserter(changes),
                         [&](const events::DistinctChange& one) { return isoforms[one.pair.a].gene == gene; });
    queueChanges(std::move(changes));
}

void QueueFiller::queueListedEvents() {
    queueChanges(events_.list().listedChanges());
}

void QueueFiller::queueTranscripts() {
    fill([scene = genome_.view().scene()](const Job& job, const Sink<NewItem>& sink) {
        project::queueTranscripts(scene->prediction(), scene->target(), job, sink);
    });
}

void QueueFiller::addByHand(const NewItem& item, const project::Project::Edit& first) {
    std::vector<std::size_t> places;
    if (session_.withProject([&](project::Project& open) { places = open.add({&item, 1}); }) &&
        session_.edit(places, first)) {
        Q_EMIT madeByHand(places.front());
    }
}

void QueueFiller::askForHandPair() {
    const Form form{tr("Pair by Hand"),
                    tr("The ids of two isoforms of one gene, and of their counterparts in another."),
                    {{tr("&A"), widgets::toQt(events_.chosenIsoform(EventsPage::Side::a))},
                     {tr("&B"), widgets::toQt(events_.chosenIsoform())},
                     {tr("&C, for A"), {}},
                     {tr("&D, for B"), {}}}};
    askFor(window_, form, [this, database = events_.database()](const std::vector<std::string>& ids) {
        const events::IsoformPair query = events::findPair(database->indexed.isoforms(), ids[0], ids[1]).pair;
        const events::IsoformPair candidate = events::findPair(database->indexed.isoforms(), ids[2], ids[3]).pair;
        jobs_.start(
            JobSlot::handPair,
            [=](const Job& job) { return project::handPair(database->indexed, query, candidate, job); },
            [this](const NewItem& item) {
                addByHand(item, [](std::size_t, project::Judgement& judgement) {
                    judgement.decide(project::Verdict::accepted);
                });
            });
    });
}

void QueueFiller::judge(const NewItem& item, project::Verdict verdict) {
    addByHand(item, [verdict](std::size_t, project::Judgement& judgement) { judgement.decide(verdict); });
}

void QueueFiller::bookmarkShownPlace() {
    addByHand(project::placeItem(genome_.shownPlace()),
              [](std::size_t, project::Judgement& judgement) { judgement.bookmarked = true; });
}

} // namespace spliceglass::window
