#include "app/window/genome_navigator.hpp"

#include "core/formats/locus_text.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace spliceglass::window {
namespace {

using widgets::ViewOptions;

void addMenuButton(QToolBar& bar, QMenu* menu) {
    bar.addAction(menu->menuAction());
    qobject_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

} // namespace

GenomeNavigator::GenomeNavigator(widgets::TrackView& view)
    : view_(view), sequences_(new QComboBox), box_(new QLineEdit), menu_(new QMenu(tr("G&o"), this)),
      bookmarks_(new QMenu(tr("Bookmarks"), this)) {
    const auto nameOf = [this](std::size_t item) {
        return widgets::toQt(view_.scene()->target().sequences()[item].name);
    };
    sequences_->setModel(new widgets::ListModel({{QString(), nameOf}}, this));
    sequences_->setAccessibleName(tr("Sequence"));
    // Neither may measure every name: an assembly can have a million.
    sequences_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sequences_->setMinimumContentsLength(8);
    qobject_cast<QListView*>(sequences_->view())->setUniformItemSizes(true);
    box_->setObjectName("locus");
    box_->setPlaceholderText(tr("A place, a gene or a transcript"));
    box_->setAccessibleName(box_->placeholderText());
    box_->setMinimumWidth(22 * fontMetrics().horizontalAdvance('0'));

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    makeSteps(*bar);
    makeViewChoices(*bar);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(sequences_);
    layout->addWidget(box_, 1);
    layout->addWidget(bar);
    setEnabled(false);

    connect(sequences_, &QComboBox::activated, this,
            [this](int index) { view_.jump(view_.scene()->target().whole(index)); });
    connect(box_, &QLineEdit::returnPressed, this, [this] {
        Q_EMIT started();
        goTo(box_->text().trimmed());
    });
    connect(&view, &widgets::TrackView::locusChanged, this, [this] {
        if (view_.scene()) {
            box_->setText(widgets::toQt(labelOf(view_.locus(), view_.scene()->target())));
            sequences_->setCurrentIndex(static_cast<int>(view_.locus().sequence));
        }
    });
    connect(&view, &widgets::TrackView::leaving, this, [this](Locus locus) {
        past_.push_back(locus);
        future_.clear();
    });
}

QAction* GenomeNavigator::offer(const QString& text, const char* name, const QKeySequence& keys,
                                const std::function<void()>& act) {
    QAction* const action = menu_->addAction(text, this, [this, act] {
        if (view_.scene()) {
            act();
        }
    });
    action->setObjectName(name);
    action->setIconText(widgets::withoutMnemonic(text));
    // Plain letters must stay letters in a box of text.
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(keys.isEmpty() ? action->iconText()
                                      : tr("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    view_.addAction(action);
    return action;
}

void GenomeNavigator::makeSteps(QToolBar& bar) {
    const auto show = [&](QAction* action, const QString& sign) {
        action->setIconText(sign);
        bar.addAction(action);
    };
    show(offer(tr("&Back"), "back", QKeySequence::Back, [this] { travel(past_, future_); }), "←");
    show(offer(tr("&Forward"), "forward", QKeySequence::Forward, [this] { travel(future_, past_); }), "→");
    show(offer(tr("Zoom &Out"), "zoomOut", {}, [this] { view_.zoom(0.5); }), "−");
    show(offer(tr("Zoom &In"), "zoomIn", {}, [this] { view_.zoom(2); }), "+");
    show(offer(tr("&Whole Sequence"), "wholeSequence", Qt::Key_W,
               [this] { view_.jump(view_.scene()->target().whole(view_.locus().sequence)); }),
         tr("All"));
    bar.addSeparator();
    menu_->addSeparator();
    show(offer(tr("Previous Gene"), "previousGene", Qt::Key_B, [this] { step(Feature::gene, -1); }), "‹");
    show(offer(tr("Next &Gene"), "nextGene", Qt::Key_F, [this] { step(Feature::gene, 1); }), tr("Gene ›"));
    show(offer(tr("Previous Exon"), "previousExon", Qt::SHIFT | Qt::Key_B, [this] { step(Feature::exon, -1); }), "‹");
    show(offer(tr("Next &Exon"), "nextExon", Qt::SHIFT | Qt::Key_F, [this] { step(Feature::exon, 1); }), tr("Exon ›"));
    show(offer(tr("Previous Disagreement"), "previousDisagreement", Qt::SHIFT | Qt::Key_D,
               [this] { step(Feature::disagreement, -1); }),
         "‹");
    show(offer(tr("Next &Disagreement"), "nextDisagreement", Qt::Key_D, [this] { step(Feature::disagreement, 1); }),
         tr("Disagreement ›"));
    menu_->addMenu(bookmarks_);
    addMenuButton(bar, bookmarks_);
}

void GenomeNavigator::makeViewChoices(QToolBar& bar) {
    bar.addSeparator();
    menu_->addSeparator();
    const auto toggle = [&](const QString& text, const char* name, Qt::Key key, bool ViewOptions::* option) {
        QAction* const action = offer(text, name, key, [this, option] {
            view_.changeOptions([option](ViewOptions& options) { options.*option = !(options.*option); });
        });
        action->setCheckable(true);
        connect(&view_, &widgets::TrackView::optionsChanged, action,
                [this, action, option] { action->setChecked(view_.options().*option); });
        bar.addAction(action);
    };
    toggle(tr("&Shrink Introns"), "shrink", Qt::Key_S, &ViewOptions::shrinksIntrons);
    toggle(tr("F&lip"), "flip", Qt::Key_R, &ViewOptions::flipped);

    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->setAccessibleName(tr("Colour exons by"));
    colouring->setToolTip(colouring->accessibleName());
    colouring->addItems({tr("Track colours"), tr("Reading frame"), tr("Support"), tr("Against reference")});
    connect(colouring, &QComboBox::currentIndexChanged, this, [this](int index) {
        view_.changeOptions(
            [index](ViewOptions& options) { options.colouring = static_cast<widgets::Colouring>(index); });
    });
    bar.addWidget(colouring);
    QMenu* const tracks = menu_->addMenu(tr("Tracks"));
    connect(tracks, &QMenu::aboutToShow, this, [this, tracks] { fillTracksMenu(*tracks); });
    addMenuButton(bar, tracks);
}

void GenomeNavigator::fillTracksMenu(QMenu& menu) {
    menu.clear();
    for (const widgets::Track* track :
         view_.scene() ? view_.options().ordered(*view_.scene()) : std::vector<const widgets::Track*>()) {
        QAction* const action =
            menu.addAction(QString(track->title).replace('&', "&&"), this, [this, key = track->key()] {
                view_.changeOptions([&](ViewOptions& options) {
                    if (!options.hidden.remove(key)) {
                        options.hidden.insert(key);
                    }
                });
            });
        action->setCheckable(true);
        action->setChecked(!view_.options().hidden.contains(track->key()));
    }
}

void GenomeNavigator::forgetTarget() {
    qobject_cast<widgets::ListModel*>(sequences_->model())->setItems(0);
    past_.clear();
    future_.clear();
    lastStep_.reset();
}

void GenomeNavigator::showTarget() {
    qobject_cast<widgets::ListModel*>(sequences_->model())->setItems(view_.scene()->target().sequences().size());
    sequences_->setCurrentIndex(static_cast<int>(view_.locus().sequence));
    setEnabled(true);
}

void GenomeNavigator::focusBox() {
    box_->setFocus();
    box_->selectAll();
}

void GenomeNavigator::goTo(const QString& typed) {
    if (!view_.scene()) {
        return;
    }
    const widgets::GenomeScene& scene = *view_.scene();
    try {
        const bool isSequence = scene.target().find(typed.toStdString()).has_value();
        if (const std::optional<Locus> named = isSequence ? std::nullopt : scene.find(typed)) {
            view_.frame(*named);
        } else if (isSequence || typed.contains(':')) {
            view_.jump(parseLocus(typed.toStdString(), scene.target()));
        } else {
            Q_EMIT failed(tr("No sequence, gene or transcript is named “%1”.").arg(typed));
            return;
        }
        view_.setFocus();
    } catch (const Error& error) {
        Q_EMIT failed(widgets::worded(error));
    }
}

void GenomeNavigator::travel(std::vector<Locus>& from, std::vector<Locus>& to) {
    if (!from.empty()) {
        to.push_back(view_.locus());
        view_.setLocus(from.back());
        from.pop_back();
    }
}

std::vector<Locus> GenomeNavigator::placesOf(Feature feature) const {
    if (feature == Feature::disagreement) {
        return view_.scene()->disagreements();
    }
    std::vector<Locus> places;
    for (const widgets::TrackGene& gene : view_.scene()->mainGenes().all()) {
        for (const Interval place : feature == Feature::gene ? std::span(&gene.span, 1) : gene.folded.exons) {
            places.push_back({gene.sequence, place});
        }
    }
    return places;
}

void GenomeNavigator::step(Feature feature, int direction) {
    const Position sign = view_.options().flipped ? -direction : direction;
    const auto orderOf = [sign](Locus locus) {
        return std::pair(sign * static_cast<Position>(locus.sequence), sign * locus.interval.middle());
    };
    // Near a sequence's end the view cannot be centred on a feature, so the next step starts from the feature.
    auto from = orderOf(lastStep_ && lastStep_->second == view_.locus() ? lastStep_->first : view_.locus());
    if (view_.locus() == view_.scene()->target().whole(view_.locus().sequence) &&
        !(lastStep_ && lastStep_->second == view_.locus())) {
        from.second = std::numeric_limits<Position>::min();
    }
    std::vector<Locus> places = placesOf(feature);
    std::erase_if(places, [&](Locus place) { return orderOf(place) <= from; });
    if (!places.empty()) {
        const Locus next = std::ranges::min(places, {}, orderOf);
        view_.frame({next.sequence, next.interval.widened(feature == Feature::gene ? 0 : 25)});
        lastStep_ = {next, view_.locus()};
    }
}

} // namespace spliceglass::window
