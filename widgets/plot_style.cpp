#include "widgets/plot_style.hpp"

#include "widgets/colours.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {

void stylePlot(QCustomPlot& plot, const QPalette& palette, const QFont& font) {
    plot.setLocale(QLocale::c());
    plot.setBackground(palette.base());
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis, plot.yAxis2}) {
        axis->grid()->setVisible(false);
        axis->setSubTicks(false);
        axis->setTickLength(0, 4);
        axis->setBasePen(colours::grey(palette, 0.6F));
        axis->setTickPen(colours::grey(palette, 0.6F));
        axis->setTickLabelColor(palette.color(QPalette::Text));
        axis->setLabelColor(palette.color(QPalette::Text));
        axis->setTickLabelFont(font);
        axis->setLabelFont(font);
    }
}

void nameTicks(QCPAxis& axis, const QStringList& names) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype index = 0; index < names.size(); ++index) {
        ticker->addTick(static_cast<double>(index), names[index]);
    }
    axis.setTicker(ticker);
    axis.setRange(-0.6, static_cast<double>(names.size()) - 0.4);
}

} // namespace spliceglass::widgets
