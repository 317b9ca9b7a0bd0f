// From positions on a sequence to the width of a view, which may be flipped and have its introns shrunk.
#pragma once

#include "core/sequence/interval.hpp"

#include <QRectF>

#include <vector>

namespace spliceglass::widgets {

class ViewAxis {
public:
    struct Segment {
        Interval bases;
        double offset; ///< From the side on which the lowest position lies.
        double pixelsPerBase;
        bool isShrunk;
    };

    /// All that is far from `exons` shrinks. Without any, nothing does.
    ViewAxis(Interval shown, double left, double right, bool flipped, std::vector<Interval> exons);

    [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
    [[nodiscard]] bool isFlipped() const { return flipped_; }
    [[nodiscard]] double left() const { return left_; }
    [[nodiscard]] double right() const { return right_; }
    /// Where nothing is shrunk.
    [[nodiscard]] double pixelsPerBase() const { return pixelsPerBase_; }

    /// Clipped to the view, since SVG export drops a painter's clipping.
    [[nodiscard]] double xOf(Position position) const;
    /// `row` cut to the width of `interval`.
    [[nodiscard]] QRectF across(Interval interval, const QRectF& row) const;
    [[nodiscard]] double positionAt(double x) const;

private:
    double left_;
    double right_;
    bool flipped_;
    double pixelsPerBase_ = 1;
    std::vector<Segment> segments_;
};

} // namespace spliceglass::widgets
