// Draws a track's transcripts: exons in the chosen colouring, codons, support and the marks of events.
#pragma once

#include "widgets/legend.hpp"
#include "widgets/track_painter.hpp"

namespace spliceglass::widgets {

void drawTranscripts(const TrackCanvas& canvas, const PlacedTrack& placed, const QColor& colour,
                     std::span<const Transcript* const> selected);

/// What the colours of exons mean; nothing if they are their tracks'.
[[nodiscard]] std::vector<Legend::Entry> keysOf(Colouring colouring, const QPalette& palette);

/// The two or three letters that mark an event.
[[nodiscard]] QString markOf(SpliceKind kind);

} // namespace spliceglass::widgets
