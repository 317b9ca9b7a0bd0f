#include "widgets/track_view.hpp"

#include "widgets/colours.hpp"
#include "widgets/placeholder.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace spliceglass::widgets {
namespace {

constexpr Position fewestBasesShown = 30;
constexpr double wheelNotch = 120;

} // namespace

TrackView::TrackView(QWidget* parent) : QAbstractScrollArea(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(tr("Genome tracks"));
}

void TrackView::setScene(Scene scene, Locus locus) {
    highlights_.transcripts.clear();
    drag_.reset();
    layout_.reset();
    scene_ = std::move(scene);
    setLocus(locus);
}

void TrackView::changeOptions(const std::function<void(ViewOptions&)>& change) {
    change(options_);
    layOut();
    Q_EMIT optionsChanged();
    Q_EMIT locusChanged();
}

void TrackView::moveTrack(const Track& track, const Track* other) {
    changeOptions([&](ViewOptions& options) {
        QStringList order;
        std::ranges::transform(options.ordered(*scene_), std::back_inserter(order), &Track::key);
        if (&track != other) {
            order.removeOne(track.key());
            order.insert(other == nullptr ? order.size() : order.indexOf(other->key()), track.key());
        }
        options.order = order;
    });
}

void TrackView::select(std::vector<const Transcript*> transcripts) {
    highlights_.transcripts = std::move(transcripts);
    viewport()->update();
}

void TrackView::highlight(std::vector<Locus> stretches) {
    highlights_.stretches = std::move(stretches);
    viewport()->update();
}

void TrackView::jump(Locus locus) {
    Q_EMIT leaving(locus_);
    setLocus(locus);
}

void TrackView::setLocus(Locus locus) {
    const Position total = scene_->target().sequences()[locus.sequence].length;
    const Position length = std::min(total, std::max(locus.interval.length(), fewestBasesShown));
    const Position begin = std::clamp<Position>(locus.interval.middle() - length / 2, 0, total - length);
    locus_ = {locus.sequence, {begin, begin + length}};
    layOut();
    Q_EMIT locusChanged();
}

void TrackView::frame(Locus locus) {
    jump({locus.sequence, locus.interval.widened(locus.interval.length() / 20)});
}

void TrackView::zoom(double factor) {
    zoomAround(factor, static_cast<double>(locus_.interval.middle()));
}

void TrackView::zoomAround(double factor, double position) {
    if (!scene_) {
        return;
    }
    const auto length = static_cast<double>(locus_.interval.length());
    const double wanted = factor > 1 ? std::floor(length / factor) : std::ceil(length / factor);
    const double next = std::max<double>(wanted, fewestBasesShown);
    const Position begin =
        std::llround(position - (position - static_cast<double>(locus_.interval.begin)) * next / length);
    setLocus({locus_.sequence, {begin, begin + std::llround(next)}});
}

void TrackView::pan(double widths) {
    setLocus({locus_.sequence, locus_.interval.shifted(std::llround((options_.flipped ? -widths : widths) *
                                                                    static_cast<double>(locus_.interval.length())))});
}

void TrackView::layOut() {
    if (scene_) {
        layout_ = std::make_unique<TrackLayout>(*scene_, locus_, options_, viewport()->width(), font());
        const double room = viewport()->height() - layout_->rulerHeight();
        verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(layout_->tracksHeight() - room)));
        verticalScrollBar()->setPageStep(static_cast<int>(room));
        verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    }
    viewport()->update();
}

double TrackView::verticalShift() const {
    return verticalScrollBar()->value() - std::round(layout_->rulerHeight());
}

TrackPick TrackView::pickAt(QPointF point) const {
    const auto position = std::clamp(static_cast<Position>(layout_->axis().positionAt(point.x())),
                                     locus_.interval.begin, locus_.interval.end - 1);
    TrackPick pick{.base = {locus_.sequence, {position, position + 1}}};
    const QPointF inLayout = point + QPointF(0, verticalShift());
    const auto placed =
        std::ranges::find_if(layout_->tracks(), [&](const PlacedTrack& one) { return one.area.contains(inLayout); });
    if (point.y() <= layout_->rulerHeight() || placed == layout_->tracks().end()) {
        return pick;
    }
    pick.track = placed->track;
    pick.onPlot = placed->plot.contains(inLayout);
    const auto isUnder = [&](const QRectF& area) { return area.adjusted(-2, -2, 2, 2).contains(inLayout); };
    for (const PlacedItem& item : placed->items) {
        if (isUnder(item.area) || item.marks.contains(inLayout)) {
            pick.item = item.isFolded() ? item.gene->items.front() : item.item;
            const std::vector<Interval>& exons = pick.item.transcript->exons;
            const auto exon = std::ranges::find_if(exons, [&](Interval one) {
                return one.overlaps(locus_.interval) && isUnder(layout_->axis().across(one, item.area));
            });
            pick.exon = exon == exons.end() ? std::nullopt : std::optional<std::size_t>(exon - exons.begin());
        }
    }
    return pick;
}

QRectF TrackView::areaOf(const TrackItem& item) const {
    for (const PlacedTrack& placed : layout_->tracks()) {
        if (const auto found = std::ranges::find(placed.items, item.transcript,
                                                 [](const PlacedItem& one) { return one.item.transcript; });
            found != placed.items.end()) {
            return found->area.translated(0, -verticalShift());
        }
    }
    return {};
}

const PlacedTrack* TrackView::landingAt(double y) const {
    const auto found = std::ranges::find_if(
        layout_->tracks(), [&](const PlacedTrack& placed) { return placed.area.center().y() > y + verticalShift(); });
    return found == layout_->tracks().end() ? nullptr : &*found;
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!layout_) {
        drawPlaceholder(painter, viewport()->rect(), palette(),
                        tr("Choose Predict Genes, or drop DNA files here: a target and its informants."));
        return;
    }
    const TrackCanvas canvas{painter, *layout_, palette()};
    drawRuler(canvas);
    const QRectF exposed(0, layout_->rulerHeight(), viewport()->width(), viewport()->height() - layout_->rulerHeight());
    const bool dragging = drag_ && drag_->moved;
    if (dragging && drag_->what == Dragged::range) {
        painter.fillRect(
            QRectF(QPointF(drag_->from.x(), exposed.top()), QPointF(drag_->to.x(), exposed.bottom())).normalized(),
            colours::tint(palette(), colours::skyBlue, 0.25F));
    }
    painter.setClipRect(exposed);
    painter.translate(0, -verticalShift());
    drawTracks(canvas, highlights_, exposed.translated(0, verticalShift()));
    if (dragging && drag_->what == Dragged::track) {
        const PlacedTrack* const landing = landingAt(drag_->to.y());
        painter.fillRect(
            QRectF(0, (landing != nullptr ? landing->area.top() : layout_->tracksHeight()) - 1, exposed.width(), 3),
            palette().highlight());
    }
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / wheelNotch;
    if (!layout_ || event->position().x() < layout_->axis().left()) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-0.1 * (notches.x() + notches.y()));
    } else if (notches.y() != 0) {
        zoomAround(std::pow(1.4, notches.y()), layout_->axis().positionAt(event->position().x()));
    }
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.9 : 0.15;
    const Position total = scene_ ? scene_->target().sequences()[locus_.sequence].length : 0;
    switch (scene_ ? event->key() : Qt::Key_unknown) {
    case Qt::Key_Left:
        pan(-step);
        break;
    case Qt::Key_Right:
        pan(step);
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        jump({locus_.sequence,
              locus_.interval.shifted((event->key() == Qt::Key_End) != options_.flipped ? total : -total)});
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoom(2);
        break;
    case Qt::Key_Minus:
        zoom(0.5);
        break;
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    if (layout_ && event->button() == Qt::LeftButton) {
        const ViewAxis& axis = layout_->axis();
        const Dragged below = event->position().x() < axis.left() ? Dragged::track : Dragged::view;
        drag_ = Drag{event->position().y() < layout_->rulerHeight() ? Dragged::range : below, event->position(),
                     locus_.interval, verticalScrollBar()->value(),
                     (axis.positionAt(axis.right()) - axis.positionAt(axis.left())) / (axis.right() - axis.left())};
    }
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        return;
    }
    Drag& drag = *drag_;
    const QPointF moved = event->position() - drag.from;
    drag.moved = drag.moved || moved.manhattanLength() >= QApplication::startDragDistance();
    drag.to = event->position();
    if (drag.moved && drag.what == Dragged::view) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        verticalScrollBar()->setValue(drag.startScroll - static_cast<int>(moved.y()));
        setLocus({locus_.sequence, drag.startInterval.shifted(-std::llround(moved.x() * drag.basesPerPixel))});
    }
    viewport()->update();
}

void TrackView::click(const TrackPick& pick, bool adds) {
    std::vector<const Transcript*> selected = adds ? highlights_.transcripts : std::vector<const Transcript*>();
    if (pick.item.transcript != nullptr && std::erase(selected, pick.item.transcript) == 0) {
        selected.push_back(pick.item.transcript);
    }
    select(std::move(selected));
    Q_EMIT picked(pick);
}

void TrackView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    viewport()->unsetCursor();
    viewport()->update();
    if (!drag) {
        return;
    }
    const TrackPick start = pickAt(drag->from);
    if (!drag->moved) {
        click(start, event->modifiers().testFlag(Qt::ControlModifier));
    } else if (drag->what == Dragged::range) {
        jump({locus_.sequence, start.base.interval.joinedWith(pickAt(event->position()).base.interval)});
    } else if (drag->what == Dragged::track && start.track != nullptr) {
        const PlacedTrack* const landing = landingAt(event->position().y());
        moveTrack(*start.track, landing != nullptr ? landing->track : nullptr);
    }
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!layout_) {
        return;
    }
    const TrackPick pick = pickAt(event->position());
    const Transcript* const transcript = pick.item.transcript;
    if (pick.track != nullptr && transcript == nullptr && event->position().x() < layout_->axis().left()) {
        changeOptions([key = pick.track->key()](ViewOptions& options) {
            if (!options.folded.remove(key)) {
                options.folded.insert(key);
            }
        });
    } else if (transcript != nullptr && 2 * transcript->span().length() < locus_.interval.length()) {
        frame({locus_.sequence, transcript->span()});
    } else if (transcript != nullptr && pick.exon &&
               2 * transcript->exons[*pick.exon].length() < locus_.interval.length()) {
        frame({locus_.sequence, transcript->exons[*pick.exon].widened(15)});
    } else {
        zoomAround(2, layout_->axis().positionAt(event->position().x()));
    }
}

} // namespace spliceglass::widgets
