// Draws the ruler and the tracks of a layout, on any paint device.
#pragma once

#include "widgets/track_layout.hpp"

#include <QPalette>

class QPainter;

namespace spliceglass::widgets {

/// What the parts of the drawing share.
struct TrackCanvas {
    QPainter& painter;
    const TrackLayout& layout;
    QPalette palette;

    [[nodiscard]] QRectF across(Interval interval, const QRectF& row) const {
        return layout.axis().across(interval, row);
    }
    /// A letter of the forward strand, as the view reads it.
    [[nodiscard]] QChar asRead(char letter) const;
};

struct Highlights {
    std::vector<const Transcript*> transcripts{};
    std::vector<Locus> stretches{};
};

void drawRuler(const TrackCanvas& canvas);
/// Those that reach into `exposed`, or all if that is empty.
void drawTracks(const TrackCanvas& canvas, const Highlights& highlights, const QRectF& exposed = {});

} // namespace spliceglass::widgets
