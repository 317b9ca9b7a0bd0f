// The look that all charts share.
#pragma once

#include <QPalette>

class QCPAxis;
class QCustomPlot;

namespace spliceglass::widgets {

void stylePlot(QCustomPlot& plot, const QPalette& palette, const QFont& font);

/// Names the positions from 0 on, and shows just those.
void nameTicks(QCPAxis& axis, const QStringList& names);

} // namespace spliceglass::widgets
