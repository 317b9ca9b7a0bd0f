#include "widgets/alignment_painter.hpp"

#include "widgets/colours.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace spliceglass::widgets {
namespace {

constexpr double margin = 10;
/// Sets the candidate's two rows apart from the query's.
constexpr double pairGap = 5;

/// A and its counterpart C share one colour, and B and D the other.
QColor stretchColour(std::size_t row) {
    return row % 2 == 0 ? colours::orange : colours::skyBlue;
}

/// Grouped by chemistry, as in Jalview's Zappo scheme.
std::optional<QColor> residueColour(char residue) {
    static constexpr std::array<std::pair<std::string_view, QColor>, 7> groups{{{"ILVAM", colours::skyBlue},
                                                                                {"FWY", colours::orange},
                                                                                {"KRH", colours::blue},
                                                                                {"DE", colours::vermilion},
                                                                                {"STNQ", colours::green},
                                                                                {"PG", colours::purple},
                                                                                {"C", colours::yellow}}};
    for (const auto& [residues, colour] : groups) {
        if (residues.find(residue) != std::string_view::npos) {
            return colour;
        }
    }
    return std::nullopt;
}

class Text {
    Q_DECLARE_TR_FUNCTIONS(AlignmentPainter)
};

QFont fixedFontLike(const QFont& font) {
    QFont fixed = font;
    fixed.setFamilies({QFontInfo(QFontDatabase::systemFont(QFontDatabase::FixedFont)).family()});
    fixed.setStyleHint(QFont::Monospace);
    return fixed;
}

QFont bold(QFont font) {
    font.setBold(true);
    return font;
}

} // namespace

QString symbolOf(events::LinkKind kind) {
    constexpr std::array symbols{"=", "≈", "≠", "✗", "✗"};
    return symbols[static_cast<std::size_t>(kind)];
}

QColor colourOf(events::LinkKind kind) {
    constexpr std::array byKind{colours::green, colours::yellow, colours::vermilion, colours::vermilion,
                                colours::vermilion};
    return byKind[static_cast<std::size_t>(kind)];
}

Interval residuesIn(const AlignmentRow& row, Interval columns) {
    return {std::ranges::lower_bound(row.columns, columns.begin) - row.columns.begin(),
            std::ranges::lower_bound(row.columns, columns.end) - row.columns.begin()};
}

AlignmentPainter::AlignmentPainter(const ShownAlignment& alignment, AlignmentStyle style)
    : rows_(alignment.rows), links_(alignment.links), features_(alignment.features), style_(std::move(style)),
      residueFont_(fixedFontLike(style_.font)),
      cellWidth_(std::ceil(QFontMetricsF(residueFont_).horizontalAdvance('W')) + 1),
      lineHeight_(std::ceil(QFontMetricsF(style_.font).height()) + 2),
      numberWidth_(QFontMetricsF(style_.font).horizontalAdvance(grouped(columnCount())) + margin) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        labelWidth_ = std::max(labelWidth_, QFontMetricsF(style_.font).horizontalAdvance(labelOf(row)));
    }
    labelWidth_ = std::ceil(std::min(labelWidth_, 0.42 * style_.width) + lineHeight_ + 2 * margin + numberWidth_);
    columnsPerBlock_ =
        std::max<Position>(10, static_cast<Position>((style_.width - labelWidth_ - numberWidth_) / cellWidth_) / 5 * 5);
}

QString AlignmentPainter::labelOf(std::size_t row) const {
    return style_.namesRows ? (rows_[row].species + "  " + isoformLabel(rows_[row].id, rows_[row].name)).trimmed()
                            : QString();
}

double AlignmentPainter::rowTop(std::size_t row) const {
    return margin + static_cast<double>(row) * lineHeight_ + (row >= 2 ? pairGap : 0);
}

double AlignmentPainter::overviewTop(std::size_t row) const {
    return rowTop(row) + (row >= 2 && !links_.empty() ? lineHeight_ : 0);
}

double AlignmentPainter::overviewHeight() const {
    return overviewTop(rows_.size()) + legend().height() + margin;
}

double AlignmentPainter::blockHeight() const {
    return rowTop(rows_.size()) + margin / 2;
}

double AlignmentPainter::blocksHeight() const {
    const Position blocks = (columnCount() + columnsPerBlock_ - 1) / columnsPerBlock_;
    return static_cast<double>(blocks) * blockHeight();
}

double AlignmentPainter::overviewX(Position column) const {
    return labelWidth_ +
           cellWidth_ * static_cast<double>(columnsPerBlock_ * column) / static_cast<double>(columnCount());
}

Position AlignmentPainter::overviewColumnAt(double x) const {
    return std::clamp<Position>(static_cast<Position>((x - overviewX(0)) / (overviewX(1) - overviewX(0))), 0,
                                columnCount() - 1);
}

std::optional<AlignmentPainter::Cell> AlignmentPainter::cellAt(QPointF point) const {
    const auto block = static_cast<Position>(point.y() / blockHeight());
    const auto inBlock = static_cast<Position>(std::floor((point.x() - labelWidth_) / cellWidth_));
    const Position column = block * columnsPerBlock_ + inBlock;
    for (std::size_t row = 0;
         row < rows_.size() && Interval{0, columnsPerBlock_}.contains(inBlock) && column < columnCount(); ++row) {
        if (const double below = std::fmod(point.y(), blockHeight()) - rowTop(row); below >= 0 && below < lineHeight_) {
            return Cell{row, column};
        }
    }
    return std::nullopt;
}

void AlignmentPainter::drawLabel(QPainter& painter, std::size_t row, double top) const {
    painter.setPen(style_.palette.color(QPalette::Text));
    painter.setFont(bold(style_.font));
    painter.drawText(QRectF(margin, top, lineHeight_, lineHeight_), Qt::AlignVCenter,
                     QChar('A' + static_cast<int>(row)));
    painter.setFont(style_.font);
    const QRectF area(margin + lineHeight_, top, labelWidth_ - numberWidth_ - margin - lineHeight_, lineHeight_);
    painter.drawText(area, Qt::AlignVCenter,
                     QFontMetricsF(style_.font).elidedText(labelOf(row), Qt::ElideMiddle, area.width()));
}

Legend AlignmentPainter::legend() const {
    const bool paired = rows_.size() > 2;
    std::vector<Legend::Entry> entries{
        {stretchColour(0), paired ? Text::tr("spliced into A, C") : Text::tr("spliced into A")},
        {stretchColour(1), paired ? Text::tr("spliced into B, D") : Text::tr("spliced into B")},
        {colours::grey(style_.palette, 0.25F), Text::tr("in both isoforms")}};
    if (paired) {
        entries.push_back({{}, Text::tr("bold: differs between the genes"), true});
    }
    if (!rows_.front().exonStarts.empty()) {
        entries.push_back({{}, Text::tr("| a new exon begins")});
    }
    constexpr std::size_t mostNamed = 4;
    for (const Feature& feature : std::span(features_).first(std::min(mostNamed, features_.size()))) {
        const QString text =
            QString("%1 %2 %3")
                .arg(QChar('A' + static_cast<int>(feature.row)), rangeLabel(feature.residues), feature.text);
        entries.push_back(
            {colours::purple, QFontMetricsF(style_.font).elidedText(text, Qt::ElideRight, style_.width / 2)});
    }
    if (features_.size() > mostNamed) {
        entries.push_back({colours::purple, Text::tr("more domains and sites: %1").arg(features_.size() - mostNamed)});
    }
    return {std::move(entries), style_.font, style_.width - 2 * margin};
}

void AlignmentPainter::drawRuler(QPainter& painter) const {
    const std::vector<Position>& columns = rows_.front().columns;
    const double labelRoom = numberWidth_ + 2 * margin;
    const Position step = roundStep(labelRoom / (overviewX(1) - overviewX(0)));
    const QColor ink = colours::grey(style_.palette, 0.6F);
    painter.setFont(style_.font);
    painter.setPen(ink);
    painter.drawText(QRectF(margin, 0, labelWidth_ - 2 * margin, lineHeight_), Qt::AlignVCenter,
                     Text::tr("Residue of A"));
    painter.fillRect(QRectF(overviewX(0), lineHeight_ + 4, overviewX(columnCount()) - overviewX(0), 1), ink);
    for (Position residue = step; residue <= std::ssize(columns); residue += step) {
        const double x = (overviewX(columns[residue - 1]) + overviewX(columns[residue - 1] + 1)) / 2;
        painter.fillRect(QRectF(x, lineHeight_, 1, 4), ink);
        painter.drawText(QRectF(x - labelRoom / 2, 0, labelRoom, lineHeight_), Qt::AlignCenter, grouped(residue));
    }
}

IntervalPair AlignmentPainter::columnsOf(const events::Link& link) const {
    const auto covered = [&](const Change& change, std::size_t firstRow) {
        const Interval a = rows_[firstRow].columnsOf(change.a);
        const Interval b = rows_[firstRow + 1].columnsOf(change.b);
        if (a.empty() || b.empty()) {
            return a.empty() ? b : a;
        }
        return a.joinedWith(b);
    };
    const Interval query = link.query ? covered(*link.query, 0) : Interval{};
    const Interval candidate = link.candidate ? covered(*link.candidate, 2) : Interval{};
    return {link.query ? query : Interval{candidate.middle(), candidate.middle()},
            link.candidate ? candidate : Interval{query.middle(), query.middle()}};
}

/// A band from each change of the query to its counterpart, or a wedge that ends in nothing.
void AlignmentPainter::drawLinks(QPainter& painter) const {
    const double top = overviewTop(1) + lineHeight_;
    const double bottom = overviewTop(2);
    double free = 0;
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < links_.size(); ++index) {
        const auto [query, candidate] = columnsOf(links_[index]);
        const QPolygonF band({{overviewX(query.begin), top},
                              {overviewX(query.end), top},
                              {overviewX(candidate.end), bottom},
                              {overviewX(candidate.begin), bottom}});
        painter.setPen(colourOf(links_[index].kind));
        painter.setBrush(colours::tint(style_.palette, colourOf(links_[index].kind), 0.3F));
        painter.drawPolygon(band);

        const QString label = QString("%1 %2").arg(index + 1).arg(symbolOf(links_[index].kind));
        const double width = QFontMetricsF(style_.font).horizontalAdvance(label) + margin / 2;
        const QRectF box = band.boundingRect();
        const double left = std::max(free, box.width() > width ? box.center().x() - width / 2 : box.left() - width);
        painter.setPen(style_.palette.color(QPalette::Text));
        painter.drawText(QRectF(left, top, width, bottom - top), Qt::AlignCenter, label);
        free = left + width;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void AlignmentPainter::drawOverview(QPainter& painter, Interval inView) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const AlignmentRow& own = rows_[row];
        const double top = overviewTop(row);
        const auto bar = [&](Interval columns, double height, const QColor& colour) {
            const double left = overviewX(columns.begin);
            painter.fillRect(
                QRectF(left, top + (lineHeight_ - height) / 2, std::max(1.5, overviewX(columns.end) - left), height),
                colour);
        };
        const auto drawRuns = [&](Interval residues, double height, const QColor& colour) {
            for (Position first = residues.begin, next = first + 1; next <= residues.end; ++next) {
                if (next == residues.end || own.columns[next] != own.columns[next - 1] + 1) {
                    bar(own.columnsOf({std::exchange(first, next), next}), height, colour);
                }
            }
        };
        const Interval all{0, std::ssize(own.columns)};
        drawLabel(painter, row, top);
        bar(own.columnsOf(all), 1, colours::grey(style_.palette, 0.45F));
        drawRuns(all, lineHeight_ / 2, colours::grey(style_.palette, 0.25F));
        for (const Interval stretch : own.stretches) {
            drawRuns(stretch, lineHeight_ - 3, stretchColour(row));
        }
        for (const Position start : own.exonStarts) {
            bar({own.columns[start], own.columns[start]}, lineHeight_ - 3, colours::grey(style_.palette, 0.8F));
        }
        for (const Feature& feature : features_) {
            if (feature.row == row) {
                drawRuns(feature.residues, 3, colours::purple);
            }
        }
        painter.setPen(colours::grey(style_.palette, 0.6F));
        painter.drawText(QRectF(overviewX(columnCount()), top, numberWidth_, lineHeight_),
                         Qt::AlignVCenter | Qt::AlignRight, grouped(all.end));
    }
    drawLinks(painter);
    const double bottom = overviewTop(rows_.size() - 1) + lineHeight_;
    if (!inView.empty()) {
        painter.setPen(colours::grey(style_.palette, 0.8F));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            QRectF(QPointF(overviewX(inView.begin), margin - 2), QPointF(overviewX(inView.end), bottom + 1)));
    }
    painter.setPen(colours::grey(style_.palette, 0.7F));
    legend().draw(painter, {margin, bottom + margin / 2});
}

void AlignmentPainter::drawResidues(QPainter& painter, std::size_t row, Interval columns, double top) const {
    const AlignmentRow& own = rows_[row];
    const auto area = [&](Interval part) {
        return QRectF(labelWidth_ + cellWidth_ * static_cast<double>(part.begin - columns.begin), top,
                      cellWidth_ * static_cast<double>(part.length()), lineHeight_);
    };
    const Interval residues = residuesIn(own, columns);
    for (const Interval stretch : own.stretches) {
        if (const Interval shown = own.columnsOf(stretch).clippedTo(columns); !shown.empty()) {
            painter.fillRect(area(shown), colours::tint(style_.palette, stretchColour(row), 0.35F));
            painter.fillRect(area(shown).adjusted(0, lineHeight_ - 2, 0, 0), stretchColour(row));
        }
    }
    for (const Feature& feature : features_) {
        if (const Interval shown = feature.row == row ? own.columnsOf(feature.residues).clippedTo(columns) : Interval();
            !shown.empty()) {
            painter.fillRect(area(shown).adjusted(0, 0, 0, 2 - lineHeight_), colours::purple);
        }
    }
    if (const Interval selected = style_.selected.clippedTo(columns); !selected.empty()) {
        painter.fillRect(area(selected), colours::tint(style_.palette, colours::yellow, 0.6F));
    }
    for (const Position start : own.exonStarts) {
        if (residues.contains(start)) {
            painter.fillRect(area(own.columnsOf({start, start + 1})).adjusted(-1, 0, 1 - cellWidth_, 0),
                             style_.palette.text());
        }
    }
    const QFont boldFont = bold(residueFont_);
    float lastInk = 0;
    for (Position column = columns.begin; column < columns.end; ++column) {
        const char letter = own.letters[column];
        const QRectF cell = area({column, column + 1});
        if (const auto colour = style_.residueColours ? residueColour(letter) : std::nullopt) {
            painter.fillRect(cell.adjusted(0, 0, 0, -2), colours::tint(style_.palette, *colour, 0.45F));
        }
        const bool differs = rows_.size() > 2 && letter != '-' && letter != rows_[row ^ 2U].letters[column];
        const float plain = letter == '-' ? 0.3F : 0.72F;
        // Each change of pen or font is a further element in SVG.
        if (const float ink = differs ? 1 : plain; std::exchange(lastInk, ink) != ink) {
            painter.setFont(differs ? boldFont : residueFont_);
            painter.setPen(colours::grey(style_.palette, ink));
        }
        painter.drawText(cell, Qt::AlignCenter, QChar(letter));
    }
    if (!residues.empty()) {
        painter.setFont(style_.font);
        painter.setPen(colours::grey(style_.palette, 0.6F));
        painter.drawText(QRectF(labelWidth_ - numberWidth_, top, numberWidth_ - margin / 2, lineHeight_),
                         Qt::AlignVCenter | Qt::AlignRight, grouped(residues.begin + 1));
        painter.drawText(QRectF(area(columns).right(), top, numberWidth_, lineHeight_),
                         Qt::AlignVCenter | Qt::AlignRight, grouped(residues.end));
    }
}

void AlignmentPainter::drawBlocks(QPainter& painter, double top, double bottom) const {
    for (auto block = static_cast<Position>(top / blockHeight()); block * columnsPerBlock_ < columnCount(); ++block) {
        const double blockTop = static_cast<double>(block) * blockHeight();
        if (blockTop > bottom) {
            break;
        }
        const Interval columns =
            Interval{0, columnsPerBlock_}.shifted(block * columnsPerBlock_).clippedTo({0, columnCount()});
        drawBlock(painter, columns, blockTop);
    }
}

void AlignmentPainter::drawBlock(QPainter& painter, Interval columns, double top) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        drawLabel(painter, row, top + rowTop(row));
        drawResidues(painter, row, columns, top + rowTop(row));
    }
}

void AlignmentPainter::drawFold(QPainter& painter, Position columns) const {
    painter.setFont(style_.font);
    painter.setPen(colours::grey(style_.palette, 0.6F));
    painter.drawText(QRectF(0, margin / 2, style_.width, lineHeight_), Qt::AlignCenter,
                     Text::tr("··· %1 columns without a change ···").arg(grouped(columns)));
}

} // namespace spliceglass::widgets
