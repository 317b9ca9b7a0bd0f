#include "widgets/chart.hpp"

#include "widgets/plot_style.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

/// The legend stands beside the data, so that it hides none.
void setUp(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font) {
    stylePlot(plot, palette, font);
    plot.legend->setVisible(true);
    plot.legend->setFont(font);
    plot.legend->setTextColor(palette.color(QPalette::Text));
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setRowSpacing(0);
    auto* side = new QCPLayoutGrid;
    plot.plotLayout()->addElement(0, 1, side);
    side->addElement(0, 0, plot.legend);
    side->addElement(1, 0, new QCPLayoutElement(&plot));
    side->setRowStretchFactor(0, 0.001);
    plot.plotLayout()->setColumnStretchFactor(1, 0.001);
    chart.fill(plot);
}

} // namespace

Figure chartFigure(const Chart& chart, const FigureStyle& style) {
    const auto plot = std::make_shared<QCustomPlot>();
    setUp(*plot, chart, paperPalette(), FigureStyle::font());
    const auto width = static_cast<int>(style.width());
    const int height = std::clamp(width / 2, 280, 420);
    return stacked(
        {textFigure(chart.title, style, QFont::Bold),
         {static_cast<double>(height), [=](QCPPainter& painter) { plot->toPainter(&painter, width, height); }}});
}

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void ChartView::showChart(std::optional<Chart> chart) {
    chart_ = std::move(chart);
    delete std::exchange(plot_, nullptr);
    setVisible(chart_.has_value());
    if (chart_) {
        plot_ = new QCustomPlot;
        plot_->setAccessibleName(chart_->title);
        setUp(*plot_, *chart_, palette(), font());
        layout()->addWidget(plot_);
    }
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && chart_) {
        showChart(chart_);
    }
}

} // namespace spliceglass::widgets
