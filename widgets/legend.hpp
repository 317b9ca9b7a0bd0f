// A row of keys with their meanings, which wraps where it runs out of width.
#pragma once

#include <QColor>
#include <QFont>
#include <QPointF>

#include <vector>

class QPainter;

namespace spliceglass::widgets {

class Legend {
public:
    struct Entry {
        QColor swatch; ///< Invalid where the text shows its own key.
        QString text;
        bool bold = false;
    };

    Legend(std::vector<Entry> entries, const QFont& font, double width);

    [[nodiscard]] double height() const { return corners_.back().y() + lineHeight_; }
    /// Writes with the painter's pen.
    void draw(QPainter& painter, QPointF corner) const;

private:
    [[nodiscard]] QFont fontOf(const Entry& entry) const;
    [[nodiscard]] double indentOf(const Entry& entry) const { return entry.swatch.isValid() ? 1.3 * lineHeight_ : 0; }

    std::vector<Entry> entries_;
    QFont font_;
    double lineHeight_;
    std::vector<QPointF> corners_;
};

} // namespace spliceglass::widgets
