#include "app/window/curate_page.hpp"

#include "app/window/form_dialog.hpp"
#include "app/window/notes_panel.hpp"
#include "app/window/queue_filler.hpp"
#include "app/window/transfer_panel.hpp"
#include "core/formats/locus_text.hpp"
#include "core/support/text.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QAction>
#include <QKeyEvent>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace spliceglass::window {

using project::Judgement;
using project::Verdict;
using widgets::toQt;

CuratePage::CuratePage(JobRunner& jobs, ProjectSession& session, const QueueFiller& filler, QMenu* addMenu)
    : jobs_(jobs), session_(session), queue_(new QueueTable(session)), notes_(new NotesPanel(session)),
      transfers_(new TransferPanel(session)), tabs_(new QTabWidget), hit_(new HitView(tabs_, HitView::Votes::narrow)) {
    tabs_->setObjectName("itemTabs");
    tabs_->addTab(notes_, tr("&Notes"));
    tabs_->addTab(transfers_, tr("Known of the H&omologue"));
    auto* left = new QWidget;
    auto* layout = new QVBoxLayout(left);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(makeActions(addMenu));
    layout->addWidget(queue_, 1);
    addWidget(left);
    addWidget(hit_);
    setContentsMargins(8, 8, 8, 8);
    setSizes({600, 800});
    setFocusProxy(queue_);
    auto* back = new QAction(this);
    back->setShortcut(Qt::CTRL | Qt::Key_Return);
    connect(back, &QAction::triggered, queue_, qOverload<>(&QWidget::setFocus));
    addAction(back);

    connect(&queue_->table(), &widgets::ListTable::chosen, this, [this](std::size_t item) {
        notes_->store();
        showItem(item);
    });
    connect(&queue_->table(), &QTableView::activated, this, &CuratePage::activate);
    connect(&session, &ProjectSession::replaced, this, &CuratePage::showProject);
    connect(&session, &ProjectSession::changed, this, &CuratePage::showChange);
    connect(&session, &ProjectSession::settling, this, [this] {
        session_.withProject(
            [this](project::Project& open) { open.setSettings({{"item", item_ ? std::to_string(*item_) : ""}}); });
    });
    connect(&filler, &QueueFiller::madeByHand, queue_, &QueueTable::reveal);
    connect(&filler, &QueueFiller::added, queue_, &QueueTable::refill);
    // Not before, when more doubtful items would still arrive above the chosen one.
    connect(&filler, &QueueFiller::filled, this, [this] {
        if (!item_) {
            queue_->chooseNext();
        }
    });
}

QWidget* CuratePage::makeActions(QMenu* addMenu) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    auto* add = new QPushButton(tr("A&dd to Queue"));
    add->setMenu(addMenu);
    layout->addWidget(add);
    layout->addStretch();
    const auto offer = [this](const QString& text, Qt::Key key, const std::function<void()>& act) {
        const QString keyName = QKeySequence(key).toString(QKeySequence::NativeText);
        auto* action = new QAction(text + '\t' + keyName, this);
        action->setData(key);
        action->setIconText(widgets::withoutMnemonic(text));
        action->setToolTip(tr("%1 (key %2)").arg(action->iconText(), keyName));
        queue_->table().addAction(action);
        connect(action, &QAction::triggered, this, act);
        return itemActions_.emplaceBack(action);
    };
    for (const auto& [text, key, verdict] : {std::tuple(tr("&Accept"), Qt::Key_A, Verdict::accepted),
                                             std::tuple(tr("&Reject"), Qt::Key_R, Verdict::rejected),
                                             std::tuple(tr("&Unsure"), Qt::Key_U, Verdict::unsure)}) {
        auto* button = new QToolButton;
        button->setFocusPolicy(Qt::NoFocus);
        button->setDefaultAction(offer(text, key, [this, given = verdict] {
            if (queue_->selectedItems().empty() ||
                editSelected([given](Judgement& judgement) { judgement.decide(given); })) {
                queue_->chooseNext();
            }
        }));
        layout->addWidget(button);
    }
    offer(tr("&Clear Verdict"), Qt::Key_Backspace,
          [this] { editSelected([](Judgement& judgement) { judgement.decide(Verdict::none); }); });
    offer(tr("&Bookmark"), Qt::Key_B, [this] {
        const bool marked = item_ && session_.project()->judgementOf(*item_).bookmarked;
        editSelected([marked](Judgement& judgement) { judgement.bookmarked = !marked; });
    });
    offer(tr("Write &Note"), Qt::Key_N, [this] {
        tabs_->setCurrentWidget(notes_);
        notes_->setFocus();
    });
    offer(tr("See What Is &Known"), Qt::Key_K, [this] {
        tabs_->setCurrentWidget(transfers_);
        transfers_->setFocus();
    });
    offer(tr("Add &Tags…"), Qt::Key_T, [this] { askForTags(); });
    offer(tr("Correct B&oundaries…"), Qt::Key_E, [this] { askForBoundaries(); });
    queue_->table().installEventFilter(this);
    queue_->table().setContextMenuPolicy(Qt::ActionsContextMenu);
    return bar;
}

/// As shortcuts, the keys would also give verdicts while a menu is open.
bool CuratePage::eventFilter(QObject* watched, QEvent* event) {
    const auto* const press = event->type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
    if (watched == &queue_->table() && press != nullptr && press->modifiers() == Qt::NoModifier) {
        for (QAction* action : itemActions_) {
            if (action->data().toInt() == press->key()) {
                // A key that is held down must not judge what nobody has seen.
                if (!press->isAutoRepeat()) {
                    action->trigger();
                }
                return true;
            }
        }
    }
    return QSplitter::eventFilter(watched, event);
}

void CuratePage::showProject() {
    showItem(std::nullopt);
    queue_->reset();
    if (session_.project() != nullptr) {
        session_.withProject([this](const project::Project& open) {
            if (const auto item = parseNumber<std::size_t>(open.setting("item")); item && *item < open.items().size()) {
                queue_->reveal(*item);
            } else {
                queue_->chooseNext();
            }
        });
    }
}

void CuratePage::showItem(std::optional<std::size_t> item) {
    item_ = item;
    evidence_ = {};
    jobs_.cancel(JobSlot::curatedItem);
    notes_->showItem(item);
    transfers_->showOffers(0, {});
    // Never the last item's evidence under this one's row.
    hit_->clear();
    if (!item || !session_.withProject([&](const project::Project& open) { evidence_ = open.evidenceOf(*item); })) {
        return;
    }
    const project::Curated curated{session_.project()->items()[*item], evidence_,
                                   session_.project()->judgementOf(*item)};
    if (!std::holds_alternative<project::PairEvidence>(evidence_)) {
        hit_->showText(tr("%1\n\nPress Return to see it on the genome.").arg(widgets::detailsOf(curated)));
        return;
    }
    jobs_.start(
        JobSlot::curatedItem,
        [curated](const Job& job) {
            return std::pair(widgets::shownHit(curated, job),
                             project::offersOf(std::get<project::PairEvidence>(curated.evidence), job));
        },
        [this, index = *item](std::pair<widgets::ShownHit, std::vector<project::Offer>> shown) {
            hit_->showHit(std::move(shown.first));
            transfers_->showOffers(index, std::move(shown.second));
        });
}

void CuratePage::showChange(const std::vector<std::size_t>& restored) {
    queue_->showJudgements();
    if (!restored.empty()) {
        showItem(std::nullopt);
        queue_->reset();
        queue_->reveal(restored.front());
    }
}

bool CuratePage::editSelected(const std::function<void(Judgement&)>& change) {
    notes_->store();
    const std::vector<std::size_t> items = queue_->selectedItems();
    return !items.empty() &&
           session_.edit(items, [&](std::size_t /*item*/, Judgement& judgement) { change(judgement); });
}

void CuratePage::askForTags() {
    askFor(this, {tr("Add Tags"), tr("They are added to every selected item."), {{tr("&Tags, with commas"), {}}}},
           [this](const std::vector<std::string>& typed) {
               editSelected([&](Judgement& judgement) {
                   judgement.own.tags =
                       project::parseTags(widgets::joined(judgement.own.tags).toStdString() + "," + typed[0]);
               });
               notes_->showItem(item_);
           });
}

void CuratePage::askForBoundaries() {
    const auto* const shown = std::get_if<project::PairEvidence>(&evidence_);
    if (shown == nullptr || !item_) {
        return;
    }
    notes_->store();
    const auto label = [](const std::vector<Change>& corrected, const events::NamedEvent& named) {
        return toQt(events::labelOf(corrected.empty() ? named.event.changes : corrected));
    };
    const Judgement& now = session_.project()->judgementOf(*item_);
    const Form form{tr("Correct Boundaries"),
                    tr("Each change is residues of the first isoform, then > and those of the second. An empty line "
                       "brings back the search's own."),
                    {{tr("From &A to B"), label(now.queryChanges, shown->query)},
                     {tr("From &C to D"), label(now.candidateChanges, shown->candidate)}}};
    askFor(this, form, [this, item = *item_, pair = *shown](const std::vector<std::string>& typed) {
        const auto corrected = [](const std::string& text, const events::Event& event) {
            return text.empty() || text == events::labelOf(event.changes) ? std::vector<Change>()
                                                                          : project::parseChanges(text, event);
        };
        const std::vector<Change> query = corrected(typed[0], pair.query.event);
        const std::vector<Change> candidate = corrected(typed[1], pair.candidate.event);
        session_.edit({&item, 1}, [&](std::size_t /*item*/, Judgement& judgement) {
            judgement.queryChanges = query;
            judgement.candidateChanges = candidate;
        });
        showItem(item_);
    });
}

void CuratePage::activate() {
    if (const auto* evidence = std::get_if<project::TranscriptEvidence>(&evidence_)) {
        Q_EMIT placeActivated(toQt(plainLabelOf(evidence->transcript.sequence, evidence->transcript.span())));
    } else if (const auto* finding = std::get_if<project::FindingEvidence>(&evidence_);
               finding != nullptr && !finding->locus.empty()) {
        Q_EMIT placeActivated(toQt(finding->locus));
    } else if (item_ && session_.project()->items()[*item_].kind == project::ItemKind::place) {
        Q_EMIT placeActivated(toQt(session_.project()->items()[*item_].gene));
    }
}

} // namespace spliceglass::window
