#include "widgets/track_view.hpp"

#include "widgets/colours.hpp"
#include "widgets/list_table.hpp"
#include "widgets/track_painter.hpp"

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

void TrackView::setScene(std::shared_ptr<const GenomeScene> scene, Locus locus) {
    selected_ = nullptr;
    drag_.reset();
    layout_.reset();
    scene_ = std::move(scene);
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
    setLocus({locus.sequence, locus.interval.widened(locus.interval.length() / 20)});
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
    setLocus({locus_.sequence,
              locus_.interval.shifted(std::llround(widths * static_cast<double>(locus_.interval.length())))});
}

void TrackView::layOut() {
    if (scene_) {
        layout_ = std::make_unique<TrackLayout>(*scene_, locus_, viewport()->width(), font());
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
    const auto position = std::clamp(static_cast<Position>(layout_->positionAt(point.x())), locus_.interval.begin,
                                     locus_.interval.end - 1);
    TrackPick pick{.base = {locus_.sequence, {position, position + 1}}};
    const QPointF inLayout = point + QPointF(0, verticalShift());
    for (const PlacedTrack& placed : layout_->tracks()) {
        if (point.y() > layout_->rulerHeight() && placed.area.contains(inLayout)) {
            pick.track = placed.track;
            pick.onConservation = placed.conservation.contains(inLayout);
            for (const PlacedItem& item : placed.items) {
                if (item.area.adjusted(-2, -2, 2, 2).contains(inLayout) || item.marks.contains(inLayout)) {
                    pick.item = item.item;
                }
            }
        }
    }
    return pick;
}

QRectF TrackView::areaOf(const TrackItem& item) const {
    for (const PlacedTrack& placed : layout_->tracks()) {
        if (const auto found = std::ranges::find(placed.items, &item, &PlacedItem::item); found != placed.items.end()) {
            return found->area.translated(0, -verticalShift());
        }
    }
    return {};
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!layout_) {
        drawPlaceholder(painter, viewport()->rect(), palette(),
                        tr("Choose Predict Genes, or drop DNA files here: a target and its informants."));
        return;
    }
    TrackPainter tracks(painter, *layout_, palette());
    tracks.drawRuler();
    if (drag_ && drag_->onRuler && drag_->moved) {
        const QRectF range(QPointF(drag_->from.x(), 0), QPointF(drag_->toX, viewport()->height()));
        painter.fillRect(range.normalized().adjusted(0, layout_->rulerHeight(), 0, 0),
                         colours::tint(palette(), colours::skyBlue, 0.25F));
    }
    painter.setClipRect(QRectF(0, layout_->rulerHeight(), viewport()->width(), viewport()->height()));
    painter.translate(0, -verticalShift());
    tracks.drawTracks(selected_);
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / wheelNotch;
    if (!layout_ || event->position().x() < layout_->left()) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-0.1 * (notches.x() + notches.y()));
    } else if (notches.y() != 0) {
        zoomAround(std::pow(1.4, notches.y()), layout_->positionAt(event->position().x()));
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
        setLocus({locus_.sequence, locus_.interval.shifted(-total)});
        break;
    case Qt::Key_End:
        setLocus({locus_.sequence, locus_.interval.shifted(total)});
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
        drag_ = Drag{event->position(), locus_.interval, verticalScrollBar()->value(),
                     event->position().y() < layout_->rulerHeight()};
    }
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        return;
    }
    Drag& drag = *drag_;
    const QPointF moved = event->position() - drag.from;
    drag.moved = drag.moved || moved.manhattanLength() >= QApplication::startDragDistance();
    drag.toX = event->position().x();
    if (drag.moved && !drag.onRuler) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        verticalScrollBar()->setValue(drag.startScroll - static_cast<int>(moved.y()));
        setLocus({locus_.sequence, drag.startInterval.shifted(-std::llround(moved.x() / layout_->pixelsPerBase()))});
    }
    viewport()->update();
}

void TrackView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    viewport()->unsetCursor();
    if (drag && drag->moved && drag->onRuler) {
        setLocus(
            {locus_.sequence, pickAt(drag->from).base.interval.joinedWith(pickAt(event->position()).base.interval)});
    } else if (drag && !drag->moved) {
        const TrackPick pick = pickAt(event->position());
        selected_ = pick.item != nullptr ? pick.item->transcript : nullptr;
        viewport()->update();
        Q_EMIT picked(pick);
    }
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!layout_) {
        return;
    }
    const TrackItem* const item = pickAt(event->position()).item;
    if (item != nullptr && 2 * item->transcript->span().length() < locus_.interval.length()) {
        frame({locus_.sequence, item->transcript->span()});
    } else {
        zoomAround(2, layout_->positionAt(event->position().x()));
    }
}

} // namespace spliceglass::widgets
