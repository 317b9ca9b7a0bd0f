#include "widgets/informant_charts.hpp"

#include "core/support/terms.hpp"
#include "widgets/colours.hpp"
#include "widgets/plot_style.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(InformantCharts)
};

using genes::InformantAnalysis;

constexpr std::array levelShapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle};

QString levelName(std::size_t level) {
    return std::array{Text::tr("exons"), Text::tr("transcripts"), Text::tr("genes")}.at(level);
}

QCPGraph* addPoints(QCustomPlot& plot, const QString& name, const QCPScatterStyle& style) {
    QCPGraph* const graph = plot.addGraph();
    graph->setName(name);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle(style);
    return graph;
}

void fillAccuracy(const InformantAnalysis& analysis, QCustomPlot& plot) {
    plot.xAxis->setLabel(Text::tr("Specificity (%)"));
    plot.yAxis->setLabel(Text::tr("Sensitivity (%)"));
    plot.xAxis->setRange(-2, 103);
    plot.yAxis->setRange(-2, 103);
    for (std::size_t informant = 0; informant < analysis.names.size(); ++informant) {
        const QColor colour = colours::ofInformant(informant);
        for (std::size_t level = 0; level < levelShapes.size(); ++level) {
            const auto [sensitivity, specificity] = analysis.alone[informant].accuracy.at(level);
            // Past the last colour, the marks are hollow.
            QCPGraph* const point =
                addPoints(plot, toQt(analysis.names[informant]),
                          {levelShapes.at(level), QPen(colour, 1.5), informant < 6 ? QBrush(colour) : QBrush(), 9});
            point->addData(100 * specificity, 100 * sensitivity);
            if (level > 0) {
                point->removeFromLegend();
            }
        }
    }
    for (std::size_t level = 0; level < levelShapes.size(); ++level) {
        addPoints(plot, levelName(level), {levelShapes.at(level), plot.xAxis->labelColor(), 9});
    }
}

void fillInformation(const InformantAnalysis& analysis, QCustomPlot& plot) {
    QStringList names;
    std::ranges::transform(analysis.names, std::back_inserter(names), toQt);
    nameTicks(*plot.xAxis, names);
    plot.yAxis2->setVisible(true);
    auto* group = new QCPBarsGroup(&plot);
    for (const auto& [axis, bits, name, colour] :
         {std::tuple(plot.yAxis, &genes::Information::codingBits, worded(term::codingBits), colours::blue),
          std::tuple(plot.yAxis2, &genes::Information::endsBits, worded(term::endsBits), colours::orange)}) {
        auto* bars = new QCPBars(plot.xAxis, axis);
        bars->setName(name);
        bars->setPen(Qt::NoPen);
        bars->setBrush(colour);
        bars->setWidth(0.35);
        bars->setBarsGroup(group);
        double highest = 1e-9;
        for (std::size_t informant = 0; informant < analysis.names.size(); ++informant) {
            bars->addData(static_cast<double>(informant), analysis.information[informant].*bits);
            highest = std::max(highest, analysis.information[informant].*bits);
        }
        axis->setLabel(name);
        axis->setRange(0, 1.08 * highest);
    }
}

void fillSubsets(const InformantAnalysis& analysis, QCustomPlot& plot) {
    QStringList sizes;
    while (sizes.size() < std::ssize(analysis.bySize)) {
        sizes << QString::number(sizes.size() + 1);
    }
    nameTicks(*plot.xAxis, sizes);
    plot.xAxis->setLabel(Text::tr("Informants"));
    plot.yAxis->setLabel(Text::tr("Mean over subsets (%)"));
    plot.yAxis->setRange(0, 103);
    constexpr std::array levelColours{colours::blue, colours::orange, colours::green};
    for (std::size_t line = 0; line < 2 * levelShapes.size(); ++line) {
        const bool isSensitivity = line % 2 == 0;
        const QColor colour = levelColours.at(line / 2);
        QCPGraph* const graph = addPoints(
            plot, (isSensitivity ? Text::tr("sensitivity, %1") : Text::tr("specificity, %1")).arg(levelName(line / 2)),
            {levelShapes.at(line / 2), QPen(colour), isSensitivity ? QBrush(colour) : QBrush(), 7});
        graph->setLineStyle(QCPGraph::lsLine);
        graph->setPen(QPen(colour, 1.5, isSensitivity ? Qt::SolidLine : Qt::DashLine));
        for (std::size_t size = 0; size < analysis.bySize.size(); ++size) {
            graph->addData(static_cast<double>(size), 100 * analysis.bySize[size].accuracy.at(line / 2).at(line % 2));
        }
    }
}

} // namespace

std::vector<Chart> chartsOf(const std::shared_ptr<const InformantAnalysis>& analysis) {
    const auto chart = [&](Phrase title, void (*fill)(const InformantAnalysis&, QCustomPlot&)) {
        return Chart{title.id, worded(title), [=](QCustomPlot& plot) { fill(*analysis, plot); }};
    };
    return {chart(term::accuracy, fillAccuracy), chart(term::information, fillInformation),
            chart(term::subsets, fillSubsets)};
}

} // namespace spliceglass::widgets
