#include "widgets/alignment_view.hpp"

#include "widgets/colours.hpp"
#include "widgets/placeholder.hpp"
#include "widgets/wording.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace spliceglass::widgets {

AlignmentView::AlignmentView(QWidget* parent) : QAbstractScrollArea(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(tr("Alignment of the isoforms"));
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        if (!rows().empty()) {
            const AlignmentPainter layout = painterForView();
            topColumn_ =
                std::lround(verticalScrollBar()->sliderPosition() / layout.blockHeight()) * layout.columnsPerBlock();
        }
    });
}

AlignmentPainter AlignmentView::painterForView() const {
    return {alignment_,
            {font(), palette(), static_cast<double>(viewport()->width()), residueColours_, true, selected_}};
}

void AlignmentView::scrollToLink(std::size_t link) {
    if (link < alignment_.links.size()) {
        const auto [query, candidate] = painterForView().columnsOf(alignment_.links[link]);
        scrollToColumn(query.joinedWith(candidate).begin);
    }
}

void AlignmentView::setAlignment(ShownAlignment alignment) {
    alignment_ = std::move(alignment);
    selected_ = {};
    const bool anyChange = !rows().empty() && !rows()[0].stretches.empty();
    scrollToColumn(anyChange ? std::min(rows()[0].columnsOf(rows()[0].stretches[0]).begin,
                                        rows()[1].columnsOf(rows()[1].stretches[0]).begin)
                             : 0);
}

void AlignmentView::setResidueColours(bool on) {
    residueColours_ = on;
    viewport()->update();
}

void AlignmentView::scrollToColumn(Position column) {
    topColumn_ = column;
    viewport()->update();
    if (rows().empty()) {
        verticalScrollBar()->setRange(0, 0);
        return;
    }
    const AlignmentPainter layout = painterForView();
    const double room = std::max(0.0, viewport()->height() - layout.overviewHeight());
    // The end leaves room below, so that a whole block is always at the top.
    const double lastTop =
        std::ceil(std::max(0.0, layout.blocksHeight() - room) / layout.blockHeight()) * layout.blockHeight();
    const Position block = column / layout.columnsPerBlock();
    verticalScrollBar()->setRange(0, static_cast<int>(std::min(lastTop, layout.blocksHeight() - layout.blockHeight())));
    verticalScrollBar()->setPageStep(static_cast<int>(room));
    verticalScrollBar()->setSingleStep(static_cast<int>(layout.blockHeight() / 3));
    verticalScrollBar()->setValue(static_cast<int>(static_cast<double>(block) * layout.blockHeight()));
}

Interval AlignmentView::columnsInView() const {
    if (rows().empty()) {
        return {};
    }
    const AlignmentPainter layout = painterForView();
    const auto columnAt = [&](double y) { return std::lround(y / layout.blockHeight()) * layout.columnsPerBlock(); };
    const double top = verticalScrollBar()->value();
    return Interval{columnAt(top), columnAt(top + viewport()->height() - layout.overviewHeight())}.clippedTo(
        {0, layout.columnCount()});
}

void AlignmentView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (rows().empty()) {
        drawPlaceholder(painter, viewport()->rect(), palette(), tr("Choose an event to see its isoforms aligned."));
        return;
    }
    const AlignmentPainter layout = painterForView();
    const double strip = layout.overviewHeight();
    layout.drawOverview(painter, columnsInView());
    painter.fillRect(QRectF(0, strip - 1, viewport()->width(), 1), colours::grey(palette(), 0.15F));
    const double scrolled = verticalScrollBar()->value();
    painter.setClipRect(QRectF(0, strip, viewport()->width(), viewport()->height()));
    painter.translate(0, strip - scrolled);
    layout.drawBlocks(painter, scrolled, scrolled + viewport()->height() - strip);
}

void AlignmentView::resizeEvent(QResizeEvent* /*event*/) {
    scrollToColumn(topColumn_);
}

void AlignmentView::mousePressEvent(QMouseEvent* event) {
    draggingOverview_ = !rows().empty() && event->position().y() < painterForView().overviewHeight();
    const auto cell = rows().empty() ? std::nullopt : cellAt(event->position());
    selectionStart_ = cell ? std::optional(cell->column) : std::nullopt;
    if (!draggingOverview_ && !cell) {
        selected_ = {};
        viewport()->update();
        Q_EMIT columnsSelected(selected_);
    }
    mouseMoveEvent(event);
}

void AlignmentView::mouseMoveEvent(QMouseEvent* event) {
    if (draggingOverview_ && !rows().empty() && event->buttons().testFlag(Qt::LeftButton)) {
        scrollToColumn(painterForView().overviewColumnAt(event->position().x()));
    } else if (const auto cell = selectionStart_ && !rows().empty() ? cellAt(event->position()) : std::nullopt;
               cell && selectionStart_) {
        selected_ = {std::min(*selectionStart_, cell->column), std::max(*selectionStart_, cell->column) + 1};
        viewport()->update();
        Q_EMIT columnsSelected(selected_);
    }
}

std::optional<AlignmentPainter::Cell> AlignmentView::cellAt(QPointF point) const {
    const AlignmentPainter layout = painterForView();
    const double below = point.y() - layout.overviewHeight();
    return below < 0 ? std::nullopt : layout.cellAt(QPointF(point.x(), below + verticalScrollBar()->value()));
}

QString AlignmentView::toolTipAt(QPoint point) const {
    const auto cell = cellAt(point);
    if (!cell || rows()[cell->row].letters[cell->column] == '-') {
        return {};
    }
    const AlignmentRow& row = rows()[cell->row];
    const Position residue = std::ranges::lower_bound(row.columns, cell->column) - row.columns.begin();
    return QString("%1: %2%3").arg(toQt(row.id), QChar(row.letters[cell->column]), QString::number(residue + 1));
}

bool AlignmentView::viewportEvent(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && !rows().empty()) {
        QToolTip::showText(help->globalPos(), asToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace spliceglass::widgets
