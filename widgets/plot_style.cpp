#include "widgets/plot_style.hpp"

#include "widgets/colours.hpp"

#include <QBuffer>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace spliceglass::widgets {

void stylePlot(QCustomPlot& plot, const QPalette& palette, const QFont& font) {
    plot.setBackground(palette.base());
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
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

QPalette paperPalette() {
    QPalette palette;
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    return palette;
}

QByteArray svgOf(QCustomPlot& plot, QSize size) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(plot.logicalDpiX());
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    QCPPainter painter(&generator);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
    plot.toPainter(&painter, size.width(), size.height());
    painter.end();
    return buffer.data();
}

} // namespace spliceglass::widgets
