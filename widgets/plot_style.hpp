// The look that all charts share.
#pragma once

#include <QPalette>

class QCustomPlot;

namespace spliceglass::widgets {

void stylePlot(QCustomPlot& plot, const QPalette& palette, const QFont& font);

} // namespace spliceglass::widgets
