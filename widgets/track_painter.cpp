#include "widgets/track_painter.hpp"

#include "widgets/colours.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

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

QColor baseColour(char letter, const QPalette& palette) {
    const std::array byCode{colours::green, colours::blue, colours::orange, colours::vermilion,
                            colours::grey(palette, 0.5F)};
    return byCode[baseCode(letter)];
}

QRectF atLeastOnePixel(QRectF area) {
    area.setWidth(std::max(1.0, area.width()));
    return area;
}

} // namespace

TrackPainter::TrackPainter(QPainter& painter, const TrackLayout& layout, QPalette palette)
    : painter_(painter), layout_(layout), palette_(std::move(palette)) {
    painter_.setFont(layout.font());
}

void TrackPainter::drawRuler() {
    const Interval shown = layout_.locus().interval;
    const double line = layout_.lineHeight();
    const double axis = std::round(2 * line);
    const QFontMetricsF metrics(layout_.font());
    const Position step =
        roundStep((metrics.horizontalAdvance(grouped(shown.end)) + 3 * line) / layout_.pixelsPerBase());
    const QColor ink = colours::grey(palette_, 0.6F);

    painter_.setPen(palette_.color(QPalette::Text));
    const QRectF title(titleIndent, line / 2, layout_.left() - 2 * titleIndent, line);
    const QString name = toQt(layout_.scene().target().sequences()[layout_.locus().sequence].name);
    painter_.drawText(title, Qt::AlignVCenter, metrics.elidedText(name, Qt::ElideMiddle, title.width()));
    painter_.fillRect(QRectF(layout_.left(), axis, layout_.right() - layout_.left(), 1), ink);
    for (Position tick = (shown.begin / step + 1) * step; tick <= shown.end; tick += step) {
        // A label counts from 1, and so stands over the middle of the base before the boundary.
        const double x = layout_.xOf(tick) - layout_.pixelsPerBase() / 2;
        const QString label = tickLabel(tick, step);
        const double width = metrics.horizontalAdvance(label) + 2;
        painter_.fillRect(QRectF(x, axis - 5, 1, 5), ink);
        if (x - width / 2 > title.right() && x + width / 2 < layout_.right() + titleIndent) {
            painter_.drawText(QRectF(x - width / 2, line / 2, width, line), Qt::AlignCenter, label);
        }
    }
    if (layout_.showsBases()) {
        drawBases({0, axis + 3, 0, line});
    }
}

void TrackPainter::drawBases(const QRectF& row) {
    Position position = layout_.locus().interval.begin;
    for (const char letter : layout_.scene().target().fetch(layout_.locus())) {
        painter_.setPen(baseColour(letter, palette_));
        painter_.drawText(layout_.across({position, position + 1}, row), Qt::AlignCenter | Qt::TextDontClip,
                          QChar(letter));
        ++position;
    }
}

void TrackPainter::drawTitle(const PlacedTrack& placed) {
    QRectF area(titleIndent, placed.area.top() + 5, layout_.left() - 2 * titleIndent, layout_.lineHeight());
    const auto write = [&](const QString& text, bool bold, float strength) {
        QFont font = layout_.font();
        font.setBold(bold);
        painter_.setFont(font);
        painter_.setPen(colours::grey(palette_, strength));
        painter_.drawText(area, Qt::AlignVCenter, QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
        area.translate(0, layout_.lineHeight() + 2);
    };
    write(placed.track->title, true, 1);
    write(placed.hidden > 0 ? Text::tr("%1 not shown").arg(placed.hidden) : placed.track->subtitle, false, 0.6F);
}

void TrackPainter::drawTracks(const Transcript* selected) {
    for (const PlacedTrack& placed : layout_.tracks()) {
        const Track& track = *placed.track;
        const QColor colour = track.colour.isValid() ? track.colour : colours::grey(palette_, 0.72F);
        if (&placed != &layout_.tracks().front()) {
            painter_.fillRect(QRectF(placed.area.topLeft(), QSizeF(placed.area.width(), 1)),
                              colours::grey(palette_, 0.12F));
        }
        drawTitle(placed);
        for (const PlacedItem& item : placed.items) {
            // The same structure lights up in every track that has it.
            const Transcript& transcript = *item.item->transcript;
            if (selected != nullptr && transcript.id == selected->id && transcript.exons == selected->exons) {
                painter_.fillRect(item.area.adjusted(-2, -2, 2, 2), colours::tint(palette_, colours::yellow, 0.4F));
            }
            drawTranscript(item, colour);
        }
        painter_.setPen(colours::grey(palette_, 0.8F));
        for (const auto& [corner, label] : placed.labels) {
            painter_.drawText(QRectF(corner, QSizeF(1, layout_.lineHeight())), Qt::TextDontClip, label);
        }
        if (track.informant != nullptr && layout_.showsBases()) {
            drawInformantBases(*track.informant, placed.conservation, colour);
        } else if (track.informant != nullptr) {
            drawConservation(*track.informant, placed.conservation, colour);
        }
    }
}

void TrackPainter::drawTranscript(const PlacedItem& placed, const QColor& colour) {
    const Transcript& transcript = *placed.item->transcript;
    const QRectF& area = placed.area;
    constexpr double narrowestWithExons = 4;
    if (area.width() < narrowestWithExons && layout_.locus().interval.contains(transcript.span())) {
        painter_.fillRect(atLeastOnePixel(area), colour);
    } else {
        painter_.fillRect(QRectF(area.left(), std::floor(area.center().y()), area.width(), 1), colour);
        painter_.setPen(colour);
        drawArrows(transcript, area);
        const auto drawBoxes = [&](const std::vector<Interval>& exons, const QRectF& row) {
            for (const Interval exon : exons) {
                if (exon.overlaps(layout_.locus().interval)) {
                    painter_.fillRect(atLeastOnePixel(layout_.across(exon, row)), colour);
                }
            }
        };
        drawBoxes(transcript.exons, area.adjusted(0, std::round(area.height() / 4), 0, -std::round(area.height() / 4)));
        drawBoxes(transcript.codingExons(), area);
    }
    if (layout_.showsCodons() && transcript.coding) {
        drawCodons(transcript, area, colour);
    }
    if (!placed.marks.isEmpty()) {
        drawMarks(placed);
    }
}

/// One place for each informant, in the order of their tracks, which is filled if it predicts the transcript.
void TrackPainter::drawMarks(const PlacedItem& placed) {
    const std::vector<genes::Informant>& informants = layout_.scene().evidence()->informants;
    const std::vector<std::string>& support = placed.item->predicted->informants;
    const double size = layout_.markWidth();
    const QRectF tick(placed.marks.topLeft(), QSizeF(layout_.lineHeight() - 4, placed.marks.height()));
    for (std::size_t index = 0; index < informants.size(); ++index) {
        const QRectF mark(std::round(tick.right() + static_cast<double>(index) * size),
                          std::round(tick.center().y() - size / 2), size - 1, size);
        const bool supports = std::ranges::find(support, informants[index].name()) != support.end();
        painter_.fillRect(supports ? mark : mark.adjusted(1, 2, -1, -2),
                          supports ? colours::ofInformant(index) : colours::grey(palette_, 0.12F));
    }
    if (placed.item->inReference) {
        painter_.setPen(palette_.color(QPalette::Text));
        painter_.drawText(tick, Qt::AlignCenter | Qt::TextDontClip, "✓");
    }
}

void TrackPainter::drawArrows(const Transcript& transcript, const QRectF& area) {
    constexpr double spacing = 26;
    constexpr double size = 2.5;
    const double y = std::floor(area.center().y()) + 0.5;
    const double tip = transcript.isReverse() ? -size / 2 : size / 2;
    painter_.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 1; transcript.strand && index < transcript.exons.size(); ++index) {
        const QRectF intron = layout_.across({transcript.exons[index - 1].end, transcript.exons[index].begin}, area);
        const auto count = static_cast<int>(intron.width() / spacing + 0.6);
        for (int arrow = 0; arrow < count; ++arrow) {
            const double x = intron.left() + intron.width() * (arrow + 0.5) / count;
            const std::array points{QPointF(x - tip, y - size), QPointF(x + tip, y), QPointF(x - tip, y + size)};
            painter_.drawPolyline(points.data(), points.size());
        }
    }
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void TrackPainter::drawCodons(const Transcript& transcript, const QRectF& area, const QColor& colour) {
    const std::string protein = proteinOf(transcript, layout_.scene().target());
    const Position phase = transcript.coding ? transcript.coding->phase : 0;
    const Interval inView = codingBasesWithin(transcript, layout_.locus().interval).shifted(-phase);
    for (Position codon = std::max<Position>(0, inView.begin) / 3;
         codon < std::ssize(protein) && 3 * codon < inView.end; ++codon) {
        QColor fill = codon % 2 == 0 ? colour : colours::tint(palette_, colour, 0.78F);
        if (protein[codon] == '*' || (codon == 0 && protein[codon] == 'M')) {
            fill = protein[codon] == '*' ? colours::grey(palette_, 0.95F) : colours::yellow;
        }
        painter_.setPen(colours::textOn(fill));
        for (const Interval part : placeOfCodingBases(transcript, Interval{0, 3}.shifted(phase + 3 * codon))) {
            const QRectF cell = layout_.across(part, area);
            if (!cell.isEmpty()) {
                painter_.fillRect(cell, fill);
            }
            if (cell.width() >= layout_.lineHeight() / 2) {
                painter_.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QChar(protein[codon]));
            }
        }
    }
}

void TrackPainter::drawConservation(const genes::Informant& informant, const QRectF& area, const QColor& colour) {
    // A part of a few bases would only flicker between all and nothing.
    constexpr Position fewestBases = 6;
    const Position parts = std::clamp<Position>(layout_.locus().interval.length() / fewestBases, 1,
                                                std::max(1L, std::lround(area.width())));
    const std::vector<genes::ConservedShare> shares =
        informant.profile(layout_.scene().target(), layout_.locus(), parts);
    const double step = area.width() / static_cast<double>(parts);
    const auto drawShare = [&](float genes::ConservedShare::* share, const QColor& fill) {
        double x = area.left();
        for (const genes::ConservedShare& part : shares) {
            if (const double height = area.height() * part.*share; height > 0) {
                painter_.fillRect(QRectF(x, area.bottom() - height, step, height), fill);
            }
            x += step;
        }
    };
    drawShare(&genes::ConservedShare::aligned, colours::tint(palette_, colour, 0.22F));
    drawShare(&genes::ConservedShare::matching, colours::tint(palette_, colour, 0.7F));
    painter_.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), colours::grey(palette_, 0.25F));
}

void TrackPainter::drawInformantBases(const genes::Informant& informant, const QRectF& area, const QColor& colour) {
    const std::string own = layout_.scene().target().fetch(layout_.locus());
    const std::string opposite = informant.basesOpposite(layout_.locus());
    for (Position offset = 0; offset < std::ssize(own); ++offset) {
        if (opposite[offset] != ' ') {
            const QRectF cell =
                layout_.across(Interval{offset, offset + 1}.shifted(layout_.locus().interval.begin), area);
            const bool matches = sameBase(own[offset], opposite[offset]);
            painter_.fillRect(cell, colours::tint(palette_, colour, matches ? 0.3F : 0.08F));
            painter_.setPen(colours::grey(palette_, matches ? 0.6F : 1));
            painter_.drawText(cell, Qt::AlignCenter | Qt::TextDontClip,
                              matches ? QChar(u'·') : QChar(opposite[offset]).toUpper());
        }
    }
}

} // namespace spliceglass::widgets
