#include "widgets/overview_strip.hpp"

#include "widgets/colours.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace spliceglass::widgets {

OverviewStrip::OverviewStrip(TrackView& view) : view_(view) {
    setFixedHeight(fontMetrics().height());
    setAccessibleName(tr("Overview of the sequence"));
    setToolTip(tr("The whole sequence. Click to go there."));
    connect(&view, &TrackView::locusChanged, this, qOverload<>(&QWidget::update));
}

ViewAxis OverviewStrip::axis() const {
    return {view_.scene()->target().whole(view_.locus().sequence).interval,
            2,
            std::max(3.0, width() - 2.0),
            view_.options().flipped,
            {}};
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/) {
    if (!view_.scene()) {
        return;
    }
    QPainter painter(this);
    const ViewAxis along = axis();
    const Locus whole = view_.scene()->target().whole(view_.locus().sequence);
    const QRectF row(0, 3, 0, height() - 6);
    painter.fillRect(along.across(whole.interval, row), palette().base());
    const Position parts = width() / 3 + 1;
    const TrackGenes& genes = view_.scene()->mainGenes();
    if (const std::span<const TrackGene> few = genes.near(whole); std::ssize(few) < parts) {
        std::ranges::for_each(few, [&](const TrackGene& gene) {
            painter.fillRect(along.across(gene.span, row).adjusted(0, 2, 1, -2),
                             colours::tint(palette(), colours::blue, 0.6F));
        });
    } else {
        const std::vector<float> counts = genes.density(whole, parts);
        const float most = std::ranges::max(counts);
        for (Position part = 0; part < parts; ++part) {
            painter.fillRect(along.across(whole.interval.part(part, parts), row),
                             colours::tint(palette(), colours::blue, counts[part] / most));
        }
    }
    painter.setPen(QPen(colours::vermilion, 2));
    painter.drawRect(along.across(view_.locus().interval, row).adjusted(-1, -2, 1, 2));
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    if (view_.scene()) {
        const Locus shown = view_.locus();
        view_.setLocus({shown.sequence, shown.interval.shifted(std::llround(axis().positionAt(event->position().x())) -
                                                               shown.interval.middle())});
    }
}

} // namespace spliceglass::widgets
