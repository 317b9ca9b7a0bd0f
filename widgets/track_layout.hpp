// Where the ruler, the tracks and each transcript lie for one locus and width.
#pragma once

#include "widgets/genome_scene.hpp"

#include <QFont>
#include <QRectF>

#include <cmath>

namespace spliceglass::widgets {

struct PlacedItem {
    const TrackItem* item;
    QRectF area;
    QRectF marks; ///< For its support and its match with the reference; empty where they are not shown.
};

struct PlacedTrack {
    const Track* track;
    QRectF area;
    QRectF conservation; ///< Empty for a track without an informant.
    std::vector<PlacedItem> items;
    std::vector<std::pair<QPointF, QString>> labels; ///< By their top left corners.
    std::size_t hidden = 0;                          ///< Transcripts beyond the last row.
};

/// Heights count from the top of the first track; the ruler stands above that.
class TrackLayout {
public:
    /// `scene` must outlive the layout.
    TrackLayout(const GenomeScene& scene, Locus locus, double width, const QFont& font);

    [[nodiscard]] const GenomeScene& scene() const { return scene_; }
    [[nodiscard]] Locus locus() const { return locus_; }
    [[nodiscard]] const QFont& font() const { return font_; }
    [[nodiscard]] const std::vector<PlacedTrack>& tracks() const { return tracks_; }

    [[nodiscard]] double lineHeight() const { return lineHeight_; }
    [[nodiscard]] double markWidth() const { return std::round(lineHeight_ * 0.4); }
    [[nodiscard]] double left() const { return left_; }
    [[nodiscard]] double right() const { return right_; }
    [[nodiscard]] double rulerHeight() const { return (showsBases() ? 3.5 : 2.5) * lineHeight_; }
    [[nodiscard]] double tracksHeight() const { return tracks_.back().area.bottom(); }

    [[nodiscard]] double pixelsPerBase() const {
        return (right_ - left_) / static_cast<double>(locus_.interval.length());
    }
    [[nodiscard]] bool showsBases() const { return pixelsPerBase() >= lineHeight_ * 0.55; }
    [[nodiscard]] bool showsCodons() const { return pixelsPerBase() >= lineHeight_ * 0.18; }

    /// Clipped to the view, since SVG export drops a painter's clipping.
    [[nodiscard]] double xOf(Position position) const;
    /// `row` cut to the width of `interval`.
    [[nodiscard]] QRectF across(Interval interval, const QRectF& row) const;
    [[nodiscard]] double positionAt(double x) const;

private:
    [[nodiscard]] PlacedTrack place(const Track& track, double top) const;

    const GenomeScene& scene_;
    Locus locus_;
    QFont font_;
    double lineHeight_;
    double left_;
    double right_;
    std::vector<PlacedTrack> tracks_;
};

} // namespace spliceglass::widgets
