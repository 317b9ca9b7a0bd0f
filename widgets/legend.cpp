#include "widgets/legend.hpp"

#include <QPainter>

#include <cmath>

namespace spliceglass::widgets {

Legend::Legend(std::vector<Entry> entries, const QFont& font, double width)
    : entries_(std::move(entries)), font_(font), lineHeight_(std::ceil(QFontMetricsF(font_).height()) + 2) {
    QPointF next;
    for (const Entry& entry : entries_) {
        const double needed = indentOf(entry) + QFontMetricsF(fontOf(entry)).horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + lineHeight_};
        }
        corners_.push_back(next);
        next.rx() += needed + lineHeight_;
    }
}

QFont Legend::fontOf(const Entry& entry) const {
    QFont font = font_;
    font.setBold(entry.bold);
    return font;
}

void Legend::draw(QPainter& painter, QPointF corner) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const QRectF key(corner + corners_[index], QSizeF(lineHeight_, lineHeight_));
        if (entry.swatch.isValid()) {
            painter.fillRect(key.adjusted(0, lineHeight_ / 4, 0, -lineHeight_ / 4), entry.swatch);
        }
        painter.setFont(fontOf(entry));
        painter.drawText(key.translated(indentOf(entry), 0), Qt::AlignVCenter | Qt::TextDontClip, entry.text);
    }
}

} // namespace spliceglass::widgets
