#include "widgets/placeholder.hpp"

#include "widgets/colours.hpp"

namespace spliceglass::widgets {

void drawPlaceholder(QPainter& painter, const QRect& area, const QPalette& palette, const QString& text) {
    painter.setPen(colours::grey(palette, 0.6F));
    painter.drawText(area.adjusted(16, 4, -16, -4), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace spliceglass::widgets
