#include "widgets/track_painter.hpp"

#include "widgets/colours.hpp"
#include "widgets/evidence_painter.hpp"
#include "widgets/transcript_painter.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace spliceglass::widgets {
namespace {

constexpr double titleIndent = 8;

class Text {
    Q_DECLARE_TR_FUNCTIONS(TrackPainter)
};

QString tickLabel(Position position, Position step) {
    if (step >= 1'000'000) {
        return Text::tr("%1 Mb").arg(grouped(position / 1'000'000));
    }
    return step >= 1'000 ? Text::tr("%1 kb").arg(grouped(position / 1'000)) : grouped(position);
}

void drawBases(const TrackCanvas& canvas, const QRectF& row) {
    const std::array byCode{colours::green, colours::blue, colours::orange, colours::vermilion,
                            colours::grey(canvas.palette, 0.5F)};
    for (const ViewAxis::Segment& segment : canvas.layout.axis().segments()) {
        Position position = segment.bases.begin;
        for (const char letter :
             segment.isShrunk ? ""
                              : canvas.layout.scene().target().fetch({canvas.layout.locus().sequence, segment.bases})) {
            canvas.painter.setPen(byCode.at(baseCode(canvas.asRead(letter).toLatin1())));
            canvas.painter.drawText(canvas.across({position, position + 1}, row), Qt::AlignCenter | Qt::TextDontClip,
                                    canvas.asRead(letter));
            ++position;
        }
    }
}

/// Round positions, or where introns are shrunk the first base of each stretch that is not.
std::vector<std::pair<Position, QString>> ticksOf(const TrackLayout& layout, double room) {
    std::vector<std::pair<Position, QString>> ticks;
    const Interval shown = layout.locus().interval;
    const Position step = roundStep(room / layout.axis().pixelsPerBase());
    for (Position tick = (shown.begin / step + 1) * step; layout.axis().segments().size() == 1 && tick <= shown.end;
         tick += step) {
        ticks.emplace_back(tick, tickLabel(tick, step));
    }
    for (const ViewAxis::Segment& segment : layout.axis().segments()) {
        if (layout.axis().segments().size() > 1 && !segment.isShrunk) {
            ticks.emplace_back(segment.bases.begin + 1, grouped(segment.bases.begin + 1));
        }
    }
    return ticks;
}

void drawTitle(const TrackCanvas& canvas, const PlacedTrack& placed, const QString& scale) {
    const TrackLayout& layout = canvas.layout;
    QRectF area(titleIndent, placed.area.top() + 5,
                layout.axis().left() - 2 * titleIndent -
                    (placed.track->kind == TrackKind::prediction ? 2 * layout.lineHeight() : 0),
                layout.lineHeight());
    const auto write = [&](const QString& text, bool bold, float strength) {
        QFont font = layout.font();
        font.setBold(bold);
        canvas.painter.setFont(font);
        canvas.painter.setPen(colours::grey(canvas.palette, strength));
        if (area.bottom() <= placed.area.bottom()) {
            canvas.painter.drawText(area, Qt::AlignVCenter,
                                    QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
        }
        area.translate(0, layout.lineHeight() + 2);
    };
    write(placed.track->title, true, 1);
    const QString usual = scale.isEmpty() ? placed.track->subtitle : scale;
    write(placed.hidden > 0 ? Text::tr("%1 not shown").arg(placed.hidden) : usual, false, 0.6F);
}

/// Gives the scale of the track's plot, if it has one.
QString drawPlot(const TrackCanvas& canvas, const PlacedTrack& placed, const QColor& colour,
                 const Highlights& highlights) {
    const Track& track = *placed.track;
    if (placed.plot.isEmpty()) {
        return {};
    }
    switch (track.kind) {
    case TrackKind::informant:
        drawInformant(canvas, *track.informant, placed.plot, colour, highlights.transcripts);
        return {};
    case TrackKind::values:
        return drawValues(canvas, placed.plot, colour,
                          [&](Locus locus, Position parts) { return track.values->means(locus, parts); });
    case TrackKind::graph:
        if (placed.isDense) {
            return Text::tr("zoom in");
        }
        [[fallthrough]];
    case TrackKind::junctions:
        drawArcs(canvas, track, placed.plot, colour);
        return {};
    default:
        return Text::tr("genes, %1").arg(drawValues(canvas, placed.plot, colour, [&](Locus locus, Position parts) {
            return track.genes->density(locus, parts / 3 + 1);
        }));
    }
}

} // namespace

QChar TrackCanvas::asRead(char letter) const {
    return QLatin1Char(layout.axis().isFlipped() ? reverseComplement({&letter, 1}).front() : letter);
}

void drawRuler(const TrackCanvas& canvas) {
    QPainter& painter = canvas.painter;
    const TrackLayout& layout = canvas.layout;
    const double line = layout.lineHeight();
    const double axis = std::round(2 * line);
    const QFontMetricsF metrics(layout.font());
    const QColor ink = colours::grey(canvas.palette, 0.6F);
    painter.setFont(layout.font());
    painter.setPen(canvas.palette.color(QPalette::Text));
    const QRectF title(titleIndent, line / 2, layout.axis().left() - 2 * titleIndent, line);
    const QString name = toQt(layout.scene().target().sequences()[layout.locus().sequence].name);
    painter.drawText(
        title, Qt::AlignVCenter,
        metrics.elidedText(layout.axis().isFlipped() ? name + " (−)" : name, Qt::ElideMiddle, title.width()));
    for (const ViewAxis::Segment& segment : layout.axis().segments()) {
        painter.fillRect(canvas.across(segment.bases, {0, axis, 0, 1}),
                         segment.isShrunk ? colours::grey(canvas.palette, 0.15F) : ink);
    }
    QRectF last;
    for (const auto& [tick, label] :
         ticksOf(layout, metrics.horizontalAdvance(grouped(layout.locus().interval.end)) + 3 * line)) {
        // A label counts from 1, and so stands over the middle of the base before the boundary.
        const double x = canvas.across({tick - 1, tick}, {}).center().x();
        const double width = metrics.horizontalAdvance(label) + line;
        if (const QRectF area(x - width / 2, line / 2, width, line); !area.intersects(last) &&
                                                                     area.left() + line / 2 > title.right() &&
                                                                     area.right() < layout.axis().right() + line) {
            painter.fillRect(QRectF(x, axis - 5, 1, 5), ink);
            painter.drawText(last = area, Qt::AlignCenter, label);
        }
    }
    if (layout.showsBases()) {
        drawBases(canvas, {0, axis + 3, 0, line});
    }
}

void drawTracks(const TrackCanvas& canvas, const Highlights& highlights, const QRectF& exposed) {
    QPainter& painter = canvas.painter;
    const TrackLayout& layout = canvas.layout;
    const QRectF column(0, 0, 0, layout.tracksHeight());
    for (const ViewAxis::Segment& segment : layout.axis().segments()) {
        if (segment.isShrunk) {
            painter.fillRect(canvas.across(segment.bases, column), colours::grey(canvas.palette, 0.04F));
        }
    }
    for (const Locus stretch : highlights.stretches) {
        if (stretch.sequence == layout.locus().sequence && stretch.interval.overlaps(layout.locus().interval)) {
            painter.fillRect(canvas.across(stretch.interval, column).adjusted(-1, 0, 1, 0),
                             colours::tint(canvas.palette, colours::yellow, 0.4F));
        }
    }
    for (const PlacedTrack& placed : layout.tracks()) {
        if (!exposed.isEmpty() && !exposed.intersects(placed.area)) {
            continue;
        }
        if (&placed != &layout.tracks().front()) {
            painter.fillRect(QRectF(placed.area.topLeft(), QSizeF(placed.area.width(), 1)),
                             colours::grey(canvas.palette, 0.12F));
        }
        const QColor colour =
            placed.track->colour.isValid() ? placed.track->colour : colours::grey(canvas.palette, 0.72F);
        painter.setFont(layout.font());
        drawTranscripts(canvas, placed, colour, highlights.transcripts);
        drawTitle(canvas, placed, drawPlot(canvas, placed, colour, highlights));
    }
}

} // namespace spliceglass::widgets
