// The look that all charts share, and their export.
#pragma once

#include <QByteArray>
#include <QPalette>
#include <QSize>

class QCustomPlot;

namespace spliceglass::widgets {

void stylePlot(QCustomPlot& plot, const QPalette& palette, const QFont& font);

/// Black on white, whatever the desktop's theme.
[[nodiscard]] QPalette paperPalette();

/// Text stays text.
[[nodiscard]] QByteArray svgOf(QCustomPlot& plot, QSize size);

} // namespace spliceglass::widgets
