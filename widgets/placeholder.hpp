// Grey text in the middle of an empty view, which says what to do next.
#pragma once

#include <QPainter>
#include <QPalette>

namespace spliceglass::widgets {

void drawPlaceholder(QPainter& painter, const QRect& area, const QPalette& palette, const QString& text);

} // namespace spliceglass::widgets
