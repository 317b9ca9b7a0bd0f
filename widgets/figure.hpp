// A drawing for print, and its export. It is laid out once, and every format scales that same layout.
#pragma once

#include "widgets/legend.hpp"

#include <QFont>
#include <QImage>
#include <QPalette>

#include <filesystem>
#include <functional>
#include <iosfwd>

class QCPPainter;

namespace spliceglass::widgets {

inline constexpr double millimetresPerInch = 25.4;

struct FigureStyle {
    static constexpr std::size_t narrowest = 80, widest = 600, smallestFont = 4, largestFont = 24;
    /// Below this many millimetres for each point of the font, labels leave no room for the data.
    static constexpr std::size_t leastWidthPerPoint = 10;

    std::size_t millimetres = 174;
    std::size_t fontPoints = 7;
    std::size_t dotsPerInch = 300;
    bool foldShared = true; ///< Leaves out of an alignment what lies far from every change.
    bool residueColours = false;

    /// Layouts are in units in which this font is as large as on a screen.
    [[nodiscard]] static QFont font();
    [[nodiscard]] double pointsPerUnit() const;
    [[nodiscard]] double width() const;
};

/// Black on white, whatever the desktop's theme.
[[nodiscard]] QPalette paperPalette();

/// As wide as the style that it was made for. It may hold widgets, so it stays on the window's thread.
struct Figure {
    double height = 0;
    std::function<void(QCPPainter&)> draw;
};

[[nodiscard]] Figure stacked(std::vector<Figure> parts);

/// Plain text, wrapped.
[[nodiscard]] Figure textFigure(const QString& text, const FigureStyle& style, QFont::Weight weight = QFont::Normal);

[[nodiscard]] Figure legendFigure(std::vector<Legend::Entry> entries, const FigureStyle& style);

/// Text stays text.
[[nodiscard]] QByteArray svgOf(const Figure& figure, const FigureStyle& style);
[[nodiscard]] QByteArray pdfOf(const Figure& figure, const FigureStyle& style);
/// Fails past the limit of size.
[[nodiscard]] QImage imageOf(const Figure& figure, const FigureStyle& style);

/// Fails unless `path` ends in the extension of a format.
void requireFigureName(const std::filesystem::path& path);

/// Draws now, in the format that `path` names. What it returns writes the file's bytes, on any thread.
[[nodiscard]] std::function<void(std::ostream&)> rendered(const Figure& figure, const FigureStyle& style,
                                                          const std::filesystem::path& path);

} // namespace spliceglass::widgets
