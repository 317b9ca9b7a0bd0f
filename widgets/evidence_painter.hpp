// Draws what is not a transcript: an informant's alignment, values, and the arcs of junctions.
#pragma once

#include "widgets/track_painter.hpp"

namespace spliceglass::widgets {

/// Close up, it marks what breaks the exons of the selected transcripts, or else of each gene's first few.
void drawInformant(const TrackCanvas& canvas, const genes::Informant& informant, const QRectF& area,
                   const QColor& colour, std::span<const Transcript* const> selected);

/// Gives values for equal parts of a locus, of which it is asked for about one a pixel.
using ValueSource = std::function<std::vector<float>(Locus locus, Position parts)>;

/// Scaled to what is in view. Gives that range as a label.
QString drawValues(const TrackCanvas& canvas, const QRectF& area, const QColor& colour, const ValueSource& source);

void drawArcs(const TrackCanvas& canvas, const Track& track, const QRectF& area, const QColor& colour);

} // namespace spliceglass::widgets
