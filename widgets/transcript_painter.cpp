#include "widgets/transcript_painter.hpp"

#include "core/support/share.hpp"
#include "widgets/colours.hpp"

#include <QCoreApplication>
#include <QPainter>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(TranscriptPainter)
};

constexpr std::array frameColours{colours::skyBlue, colours::orange, colours::purple};
constexpr std::array matchColours{colours::green, colours::orange, colours::vermilion};
constexpr std::array matchSymbols{u'✓', u'≈', u'✗'};

QColor supportColour(const QPalette& palette, double share) {
    return colours::tint(palette, colours::blue, 0.2F + 0.8F * static_cast<float>(share));
}

QRectF atLeastOnePixel(QRectF area) {
    area.setWidth(std::max(1.0, area.width()));
    return area;
}

class TranscriptPainter {
public:
    TranscriptPainter(const TrackCanvas& canvas, const PlacedItem& placed, const QColor& colour)
        : canvas_(canvas), painter_(canvas.painter), layout_(canvas.layout), placed_(placed),
          transcript_(*placed.item.transcript), colour_(colour) {}

    void draw() const {
        const QRectF& area = placed_.area;
        constexpr double narrowestWithExons = 4;
        if (area.width() < narrowestWithExons && layout_.locus().interval.contains(transcript_.span())) {
            painter_.fillRect(atLeastOnePixel(area), colour_);
        } else {
            painter_.fillRect(QRectF(area.left(), std::floor(area.center().y()), area.width(), 1), colour_);
            drawArrows();
            drawExons();
        }
        if (!placed_.marks.isEmpty()) {
            drawMarks();
        }
    }

private:
    /// With a sign that says the same without colour.
    [[nodiscard]] std::pair<QColor, QString> lookOf(const genes::Exon& exon) const {
        const GenomeScene& scene = layout_.scene();
        switch (placed_.isFolded() ? Colouring::track : layout_.options().colouring) {
        case Colouring::frame: {
            const Position phase = (exon.phase + (transcript_.coding ? transcript_.coding->phase : 0)) % 3;
            const Position frame =
                (transcript_.isReverse() ? exon.interval.end + 3 - phase : exon.interval.begin + phase) % 3;
            return {frameColours.at(frame), QString::number(frame + 1)};
        }
        case Colouring::support: {
            const std::size_t support = scene.supportOf({placed_.gene->sequence, exon.interval});
            return {supportColour(canvas_.palette, shareOf(support, scene.evidence().informants.size())),
                    QString::number(support)};
        }
        case Colouring::reference: {
            const auto match = static_cast<std::size_t>(scene.matchOf(placed_.item, exon.interval));
            return {matchColours.at(match), QChar(matchSymbols.at(match))};
        }
        default:
            return {colour_, {}};
        }
    }

    void drawExons() const {
        const Interval shown = layout_.locus().interval;
        const double inset = std::round(placed_.area.height() / 4);
        for (const Interval exon : transcript_.exons) {
            if (exon.overlaps(shown) && !(transcript_.coding && transcript_.coding->span.contains(exon))) {
                painter_.fillRect(atLeastOnePixel(canvas_.across(exon, placed_.area.adjusted(0, inset, 0, -inset))),
                                  colour_);
            }
        }
        const bool showsCodons = layout_.showsCodons() && transcript_.coding && !placed_.isFolded();
        const std::string protein = showsCodons ? proteinOf(transcript_, layout_.scene().target()) : "";
        for (const genes::Exon& exon : genes::exonsOf(transcript_)) {
            if (!exon.interval.overlaps(shown)) {
                continue;
            }
            const auto [fill, sign] = lookOf(exon);
            const QRectF box = atLeastOnePixel(canvas_.across(exon.interval, placed_.area));
            painter_.fillRect(box, fill);
            if (showsCodons) {
                drawCodons(protein, exon.interval.clippedTo(shown), fill);
            } else if (!sign.isEmpty() && box.width() > 0.7 * layout_.lineHeight()) {
                painter_.setPen(colours::textOn(fill));
                painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, sign);
            }
        }
    }

    void drawCodons(const std::string& protein, Interval part, const QColor& colour) const {
        const Position phase = transcript_.coding ? transcript_.coding->phase : 0;
        const Interval bases = codingBasesWithin(transcript_, part).shifted(-phase);
        for (Position codon = std::max<Position>(0, bases.begin) / 3;
             codon < std::ssize(protein) && 3 * codon < bases.end; ++codon) {
            QColor fill = codon % 2 == 0 ? colour : colours::tint(canvas_.palette, colour, 0.78F);
            if (protein[codon] == '*' || (codon == 0 && protein[codon] == 'M')) {
                fill = protein[codon] == '*' ? colours::grey(canvas_.palette, 0.95F) : colours::yellow;
            }
            const Interval inPart = Interval{3 * codon, 3 * codon + 3}.clippedTo(bases).shifted(-bases.begin);
            const QRectF cell = canvas_.across(
                transcript_.isReverse() ? inPart.mirrored(part.end) : inPart.shifted(part.begin), placed_.area);
            painter_.fillRect(cell, fill);
            if (cell.width() >= layout_.lineHeight() / 2) {
                painter_.setPen(colours::textOn(fill));
                painter_.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QChar(protein[codon]));
            }
        }
    }

    /// Of whole pixels, since thousands of smoothed lines would be too slow.
    void drawArrows() const {
        constexpr double spacing = 30;
        const double y = std::floor(placed_.area.center().y());
        const double tip = transcript_.isReverse() != layout_.axis().isFlipped() ? -1 : 1;
        std::vector<QLineF> lines;
        for (std::size_t index = 1; transcript_.strand && index < transcript_.exons.size(); ++index) {
            const QRectF intron =
                canvas_.across({transcript_.exons[index - 1].end, transcript_.exons[index].begin}, placed_.area);
            const auto count = static_cast<int>(intron.width() / spacing + 0.6);
            for (int arrow = 0; arrow < count; ++arrow) {
                const double x = std::round(intron.left() + intron.width() * (arrow + 0.5) / count);
                lines.insert(lines.end(),
                             {{x - tip, y - 2 + 0.5, x + tip, y + 0.5}, {x - tip, y + 2.5, x + tip, y + 0.5}});
            }
        }
        painter_.setPen(colour_);
        painter_.drawLines(lines.data(), static_cast<int>(lines.size()));
    }

    /// One place for each informant, in the order of their tracks, which is filled if it predicts the transcript.
    void drawMarks() const {
        const GenomeScene& scene = layout_.scene();
        const genes::PredictedTranscript& predicted = *placed_.item.predicted;
        const double size = layout_.markWidth();
        const QRectF tick(placed_.marks.topLeft(), QSizeF(layout_.lineHeight() - 4, placed_.marks.height()));
        QRectF mark(std::round(tick.right()), std::round(tick.center().y() - size / 2), size - 1, size);
        for (const auto& informant : scene.evidence().informants) {
            const bool supports =
                std::ranges::find(predicted.informants, informant->name()) != predicted.informants.end();
            painter_.fillRect(supports ? mark : mark.adjusted(1, 2, -1, -2),
                              supports ? scene.colourOf(*informant) : colours::grey(canvas_.palette, 0.12F));
            mark.translate(size, 0);
        }
        if (const bool isKnown = scene.isInReference(predicted); isKnown || predicted.caution != genes::Caution::none) {
            painter_.setPen(canvas_.palette.color(QPalette::Text));
            painter_.drawText(tick, Qt::AlignCenter | Qt::TextDontClip, isKnown ? "✓" : "!");
        }
    }

    const TrackCanvas& canvas_;
    QPainter& painter_;
    const TrackLayout& layout_;
    const PlacedItem& placed_;
    const Transcript& transcript_;
    QColor colour_;
};

void drawEvents(const TrackCanvas& canvas, const PlacedTrack& placed) {
    QFont small = canvas.layout.font();
    small.setPixelSize(static_cast<int>(0.6 * canvas.layout.lineHeight()));
    canvas.painter.setFont(small);
    std::vector<QRectF> taken;
    for (const auto& [area, kind] : placed.events) {
        canvas.painter.fillRect(atLeastOnePixel(area).adjusted(0, 0, 0, 2 - area.height()), colours::vermilion);
        const double width = QFontMetricsF(small).horizontalAdvance(markOf(kind)) + 2;
        const QRectF label(area.center().x() - width / 2, area.top() + 2, width, area.height() - 4);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(label); })) {
            canvas.painter.drawText(taken.emplace_back(label), Qt::AlignCenter | Qt::TextDontClip, markOf(kind));
        }
    }
    canvas.painter.setFont(canvas.layout.font());
}

} // namespace

void drawTranscripts(const TrackCanvas& canvas, const PlacedTrack& placed, const QColor& colour,
                     std::span<const Transcript* const> selected) {
    for (const PlacedItem& item : placed.items) {
        // The same structure lights up in every track that has it.
        const Transcript& transcript = *item.item.transcript;
        if (std::ranges::any_of(selected, [&](const Transcript* one) {
                return one->id == transcript.id && one->exons == transcript.exons;
            })) {
            canvas.painter.fillRect(item.area.adjusted(-2, -2, 2, 2),
                                    colours::tint(canvas.palette, colours::yellow, 0.55F));
        }
        TranscriptPainter(canvas, item, colour).draw();
    }
    canvas.painter.setPen(colours::grey(canvas.palette, 0.8F));
    for (const auto& [corner, label] : placed.labels) {
        canvas.painter.drawText(QRectF(corner, QSizeF(1, canvas.layout.lineHeight())), Qt::TextDontClip, label);
    }
    drawEvents(canvas, placed);
}

std::vector<Legend::Entry> keysOf(Colouring colouring, const QPalette& palette) {
    switch (colouring) {
    case Colouring::frame:
        return {{frameColours[0], Text::tr("frame 1")},
                {frameColours[1], Text::tr("frame 2")},
                {frameColours[2], Text::tr("frame 3")}};
    case Colouring::support:
        return {{supportColour(palette, 0), Text::tr("no informant predicts the exon")},
                {supportColour(palette, 1), Text::tr("all do")}};
    case Colouring::reference:
        return {{matchColours[0], Text::tr("✓ exact")},
                {matchColours[1], Text::tr("≈ partial")},
                {matchColours[2], Text::tr("✗ missed, or not in the reference")}};
    default:
        return {};
    }
}

QString markOf(SpliceKind kind) {
    constexpr std::array marks{"SE", "SE", "A5", "A3", "RI", "MX", "AF", "AL", "C"};
    return marks.at(static_cast<std::size_t>(kind));
}

} // namespace spliceglass::widgets
