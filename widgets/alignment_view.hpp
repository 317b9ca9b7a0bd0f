// Shows aligned isoforms, under an overview strip that stays in place and scrolls them.
#pragma once

#include "widgets/alignment_painter.hpp"

#include <QAbstractScrollArea>

namespace spliceglass::widgets {

class AlignmentView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit AlignmentView(QWidget* parent = nullptr);

    /// Scrolls to the first change.
    void setAlignment(ShownAlignment alignment);
    void scrollToLink(std::size_t link);
    [[nodiscard]] const std::vector<AlignmentRow>& rows() const { return alignment_.rows; }
    void setResidueColours(bool on);

    [[nodiscard]] Interval columnsInView() const;

Q_SIGNALS:
    /// By dragging over the residues; empty after a click beside them.
    void columnsSelected(Interval columns);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] AlignmentPainter painterForView() const;
    void scrollToColumn(Position column);
    [[nodiscard]] std::optional<AlignmentPainter::Cell> cellAt(QPointF point) const;
    [[nodiscard]] QString toolTipAt(QPoint point) const;

    ShownAlignment alignment_;
    bool residueColours_ = false;
    bool draggingOverview_ = false;
    std::optional<Position> selectionStart_;
    Interval selected_;
    Position topColumn_ = 0; ///< Stays in view when the width changes.
};

} // namespace spliceglass::widgets
