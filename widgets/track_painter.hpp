// Draws the ruler and the tracks of a layout, on any paint device.
#pragma once

#include "widgets/track_layout.hpp"

#include <QPalette>

class QPainter;

namespace spliceglass::widgets {

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const TrackLayout& layout, QPalette palette);

    void drawRuler();
    void drawTracks(const Transcript* selected);

private:
    void drawBases(const QRectF& row);
    void drawTitle(const PlacedTrack& placed);
    void drawTranscript(const PlacedItem& placed, const QColor& colour);
    void drawMarks(const PlacedItem& placed);
    void drawArrows(const Transcript& transcript, const QRectF& area);
    void drawCodons(const Transcript& transcript, const QRectF& area, const QColor& colour);
    void drawConservation(const genes::Informant& informant, const QRectF& area, const QColor& colour);
    void drawInformantBases(const genes::Informant& informant, const QRectF& area, const QColor& colour);

    QPainter& painter_;
    const TrackLayout& layout_;
    QPalette palette_;
};

} // namespace spliceglass::widgets
