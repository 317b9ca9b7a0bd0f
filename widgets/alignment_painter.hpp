// Draws aligned isoforms: an overview of their whole length, and their residues wrapped into blocks.
#pragma once

#include "core/events/event_alignment.hpp"
#include "core/events/links.hpp"

#include "widgets/legend.hpp"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace spliceglass::widgets {

struct AlignmentRow : events::AlignedIsoform {
    QString species;
    std::vector<Position> exonStarts{}; ///< The first residue of each exon after the first, where they are known.
};

/// A domain or site.
struct Feature {
    std::size_t row = 0;
    Interval residues;
    QString text;
};

struct ShownAlignment {
    std::vector<AlignmentRow> rows;
    std::vector<events::Link> links{}; ///< Drawn between the two pairs, numbered from 1.
    std::vector<Feature> features{};
};

struct AlignmentStyle {
    QFont font;
    QPalette palette;
    double width = 0;
    bool residueColours = false;
    bool namesRows = true; ///< Otherwise a row has only its letter.
    Interval selected{};   ///< Columns.
};

/// The residues of `row` in these columns.
[[nodiscard]] Interval residuesIn(const AlignmentRow& row, Interval columns);

/// Lays out `alignment`, which must outlive it and must have rows, for one width.
class AlignmentPainter {
public:
    AlignmentPainter(const ShownAlignment& alignment, AlignmentStyle style);

    [[nodiscard]] double overviewHeight() const;
    [[nodiscard]] double blockHeight() const;
    [[nodiscard]] double blocksHeight() const;
    [[nodiscard]] Position columnsPerBlock() const { return columnsPerBlock_; }
    [[nodiscard]] Position columnCount() const { return std::ssize(rows_.front().letters); }

    /// A frame marks the columns `inView`, unless that is empty.
    void drawOverview(QPainter& painter, Interval inView) const;
    [[nodiscard]] Position overviewColumnAt(double x) const;

    /// Positions in A, to stand above the overview.
    void drawRuler(QPainter& painter) const;
    [[nodiscard]] double rulerHeight() const { return lineHeight_ + 2; }

    void drawBlock(QPainter& painter, Interval columns, double top) const;
    /// Stands for columns that are left out.
    void drawFold(QPainter& painter, Position columns) const;
    [[nodiscard]] double foldHeight() const { return 1.4 * lineHeight_; }

    /// Draws the blocks that lie between the heights `top` and `bottom`.
    void drawBlocks(QPainter& painter, double top, double bottom) const;

    /// The columns that a link covers on the query's side and on the candidate's.
    [[nodiscard]] IntervalPair columnsOf(const events::Link& link) const;

    struct Cell {
        std::size_t row;
        Position column;
    };
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;

private:
    [[nodiscard]] QString labelOf(std::size_t row) const;
    [[nodiscard]] double rowTop(std::size_t row) const;
    [[nodiscard]] double overviewX(Position column) const;
    void drawLabel(QPainter& painter, std::size_t row, double top) const;
    [[nodiscard]] double overviewTop(std::size_t row) const;
    void drawLinks(QPainter& painter) const;
    [[nodiscard]] Legend legend() const;
    void drawResidues(QPainter& painter, std::size_t row, Interval columns, double top) const;

    const std::vector<AlignmentRow>& rows_;
    const std::vector<events::Link>& links_;
    const std::vector<Feature>& features_;
    AlignmentStyle style_;
    QFont residueFont_;
    double cellWidth_;
    double lineHeight_;
    double numberWidth_;
    double labelWidth_ = 0;
    Position columnsPerBlock_ = 0;
};

/// "=" for the same change, and so on: the cue beside the colour.
[[nodiscard]] QString symbolOf(events::LinkKind kind);
[[nodiscard]] QColor colourOf(events::LinkKind kind);

} // namespace spliceglass::widgets
