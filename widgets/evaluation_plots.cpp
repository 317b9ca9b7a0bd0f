#include "widgets/evaluation_plots.hpp"

#include "widgets/colours.hpp"
#include "widgets/figure.hpp"
#include "widgets/plot_style.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(EvaluationPlots)
};

QByteArray squareSvg(QCustomPlot& plot) {
    constexpr FigureStyle style{.millimetres = 85};
    const auto side = static_cast<int>(style.width());
    return svgOf({style.width(), [&](QCPPainter& painter) { plot.toPainter(&painter, side, side); }}, style);
}

void setUnitAxes(QCustomPlot& plot, const QString& x, const QString& y) {
    stylePlot(plot, paperPalette(), FigureStyle::font());
    plot.xAxis->setLabel(x);
    plot.yAxis->setLabel(y);
    plot.xAxis->setRange(-0.03, 1.05);
    plot.yAxis->setRange(-0.03, 1.05);
}

void addLabel(QCustomPlot& plot, QPointF point, const QString& text, Qt::Alignment alignment) {
    auto* label = new QCPItemText(&plot);
    label->position->setCoords(point);
    label->setPositionAlignment(alignment);
    label->setPadding({4, 4, 4, 4});
    label->setText(text);
    label->setFont(FigureStyle::font());
}

QCPGraph* addDots(QCustomPlot& plot, const QColor& colour) {
    QCPGraph* const graph = plot.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle({QCPScatterStyle::ssCircle, colour, colour, 7});
    return graph;
}

} // namespace

QByteArray precisionRecallPlot(std::span<const events::CurvePoint> curve) {
    QCustomPlot plot;
    setUnitAxes(plot, Text::tr("Recall"), Text::tr("Precision"));
    auto* line = new QCPCurve(plot.xAxis, plot.yAxis);
    line->setPen(QPen(colours::blue, 2));
    for (const events::CurvePoint& point : curve) {
        line->addData(point.recall, point.precision);
    }
    const auto below = std::ranges::find_if(
        curve, [](const events::CurvePoint& point) { return point.threshold < events::Vote::threshold; });
    if (below != curve.begin()) {
        const events::CurvePoint& used = *std::prev(below);
        addDots(plot, colours::vermilion)->addData(used.recall, used.precision);
        addLabel(plot, {used.recall, used.precision}, Text::tr("threshold %1").arg(decimal(events::Vote::threshold, 1)),
                 Qt::AlignTop | Qt::AlignRight);
    }
    return squareSvg(plot);
}

QByteArray calibrationPlot(std::span<const events::CalibrationBin> bins) {
    QCustomPlot plot;
    setUnitAxes(plot, Text::tr("Mean output of the networks"), Text::tr("Share that is right"));
    QCPGraph* const diagonal = plot.addGraph();
    diagonal->setData({0, 1}, {0, 1});
    diagonal->setPen(QPen(Qt::gray, 1, Qt::DashLine));
    QCPGraph* const dots = addDots(plot, colours::blue);
    QCPGraph* const rings = addDots(plot, colours::blue);
    rings->setScatterStyle({QCPScatterStyle::ssCircle, colours::blue, 7});
    constexpr std::size_t fewestToTrust = 30;
    for (const events::CalibrationBin& bin : bins) {
        (bin.cases >= fewestToTrust ? dots : rings)->addData(bin.probability, bin.shareRight);
    }
    addLabel(plot, {0, 1.05}, Text::tr("Open circles have under %1 cases.").arg(fewestToTrust),
             Qt::AlignTop | Qt::AlignLeft);
    return squareSvg(plot);
}

} // namespace spliceglass::widgets
