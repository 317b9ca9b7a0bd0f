#include "widgets/evidence_painter.hpp"

#include "core/genes/projection.hpp"
#include "widgets/colours.hpp"
#include "widgets/wording.hpp"

#include <QPainter>
#include <QPainterPath>

namespace spliceglass::widgets {
namespace {

/// Bars from `baseline`, upwards for a positive height. Neighbours of the same whole height are one bar.
void drawBars(const TrackCanvas& canvas, Interval bases, double baseline, std::span<const float> heights,
              const QColor& fill) {
    const Position parts = std::ssize(heights);
    for (Position first = 0, next = 1; first < parts; ++next) {
        const double height = std::round(heights[first]);
        if (next == parts || std::round(heights[next]) != height) {
            if (height != 0) {
                canvas.painter.fillRect(canvas.across(bases.part(first, parts).joinedWith(bases.part(next - 1, parts)),
                                                      QRectF(0, baseline - std::max(height, 0.0), 0, std::abs(height))),
                                        fill);
            }
            first = next;
        }
    }
}

Position partsFor(const TrackCanvas& canvas, Interval bases, Position fewestBases) {
    return std::clamp<Position>(bases.length() / fewestBases, 1,
                                std::max(1L, std::lround(canvas.across(bases, {}).width())));
}

void drawConservation(const TrackCanvas& canvas, const genes::Informant& informant, Locus locus, const QRectF& area,
                      const QColor& colour) {
    // A part of a few bases would only flicker between all and nothing.
    const std::vector<genes::ConservedShare> shares =
        informant.profile(canvas.layout.scene().target(), locus, partsFor(canvas, locus.interval, 6));
    std::vector<float> heights(shares.size());
    for (const auto& [share, strength] :
         {std::pair(&genes::ConservedShare::aligned, 0.22F), std::pair(&genes::ConservedShare::matching, 0.7F)}) {
        std::ranges::transform(shares, heights.begin(), [&, member = share](const genes::ConservedShare& part) {
            return part.*member * static_cast<float>(area.height());
        });
        drawBars(canvas, locus.interval, area.bottom(), heights, colours::tint(canvas.palette, colour, strength));
    }
}

void drawInformantBases(const TrackCanvas& canvas, const genes::Informant& informant, Locus locus, const QRectF& area,
                        const QColor& colour) {
    const std::string own = canvas.layout.scene().target().fetch(locus);
    const genes::Opposite opposite = informant.oppositeOf(locus);
    for (Position offset = 0; offset < std::ssize(own); ++offset) {
        const Position at = locus.interval.begin + offset;
        if (const char letter = opposite.letters[offset]; letter != ' ') {
            const QRectF cell = canvas.across({at, at + 1}, area);
            const bool matches = sameBase(own[offset], letter);
            canvas.painter.fillRect(cell, colours::tint(canvas.palette, colour, matches ? 0.3F : 0.08F));
            canvas.painter.setPen(colours::grey(canvas.palette, matches ? 0.6F : 1));
            canvas.painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip,
                                    matches ? QChar(u'·') : canvas.asRead(letter).toUpper());
        }
        if (opposite.inserted[offset] > 0) {
            canvas.painter.fillRect(canvas.across({at, at}, area).adjusted(-1, 0, 1, 0),
                                    colours::grey(canvas.palette, 0.9F));
        }
    }
}

void drawDamage(const TrackCanvas& canvas, const genes::Informant& informant, const Transcript& transcript,
                const QRectF& area, std::set<genes::Exon>& seen, QRegion& tagged) {
    const TrackLayout& layout = canvas.layout;
    std::optional<genes::Projector> projector;
    for (const genes::Exon& exon : transcript.isComplete() ? genes::exonsOf(transcript) : std::vector<genes::Exon>()) {
        if (!exon.interval.widened(2).overlaps(layout.locus().interval) || !seen.insert(exon).second) {
            continue;
        }
        const genes::ProjectedExon projected =
            (projector ? *projector
                       : projector.emplace(layout.scene().target(), informant, transcript,
                                           genes::Projector::Effort::alignedOnly))
                .project(genes::ExonDemands{exon});
        if (projected.fate == genes::Fate::broken && projected.damagedAt.overlaps(layout.locus().interval)) {
            const QRectF box = canvas.across(projected.damagedAt, area).adjusted(-1, -1, 1, 1);
            const QString label = "✗ " + worded(nameOf(projected.damage));
            const double width = QFontMetricsF(layout.font()).horizontalAdvance(label) + 6;
            const QRectF tag(box.right() + width < area.right() ? box.right() + 1 : box.left() - width - 1,
                             area.top() - layout.lineHeight(), width, layout.lineHeight());
            canvas.painter.setPen(QPen(colours::vermilion, 2));
            canvas.painter.setBrush(Qt::NoBrush);
            canvas.painter.drawRect(box);
            if (tagged.intersects(tag.toRect())) {
                continue;
            }
            tagged += tag.toRect();
            canvas.painter.fillRect(tag, colours::vermilion);
            canvas.painter.setPen(Qt::white);
            canvas.painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, label);
        }
    }
}

/// The strongest that have an end in view and are wide enough to see.
std::vector<Junction> arcsInView(const TrackCanvas& canvas, const Junctions& junctions) {
    constexpr std::size_t mostArcs = 80;
    const Locus locus = canvas.layout.locus();
    std::vector<Junction> arcs = junctions.at(locus);
    std::erase_if(arcs, [&](const Junction& junction) {
        return junction.intron.interval.contains(locus.interval) ||
               canvas.across(junction.intron.interval, {}).width() < 2;
    });
    const auto shown = arcs.begin() + static_cast<std::ptrdiff_t>(std::min(mostArcs, arcs.size()));
    std::ranges::partial_sort(arcs, shown, std::greater(),
                              [](const Junction& junction) { return std::pair(junction.reads, junction.intron); });
    arcs.erase(shown, arcs.end());
    return arcs;
}

} // namespace

void drawInformant(const TrackCanvas& canvas, const genes::Informant& informant, const QRectF& area,
                   const QColor& colour, std::span<const Transcript* const> selected) {
    const TrackLayout& layout = canvas.layout;
    for (const ViewAxis::Segment& segment : layout.axis().segments()) {
        (layout.showsBases() && !segment.isShrunk ? drawInformantBases : drawConservation)(
            canvas, informant, {layout.locus().sequence, segment.bases}, area, colour);
    }
    canvas.painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), colours::grey(canvas.palette, 0.25F));
    if (constexpr double closeEnough = 0.5; layout.axis().pixelsPerBase() < closeEnough) {
        return;
    }
    std::set<genes::Exon> seen;
    QRegion tagged;
    for (const Transcript* transcript : selected) {
        if (transcript->sequence == layout.scene().target().sequences()[layout.locus().sequence].name) {
            drawDamage(canvas, informant, *transcript, area, seen, tagged);
        }
    }
    constexpr std::size_t mostChecked = 4;
    for (const TrackGene& gene :
         seen.empty() ? layout.scene().mainGenes().near(layout.locus()) : std::span<const TrackGene>()) {
        for (const TrackItem& item : std::span(gene.items).first(std::min(mostChecked, gene.items.size()))) {
            drawDamage(canvas, informant, *item.transcript, area, seen, tagged);
        }
    }
}

QString drawValues(const TrackCanvas& canvas, const QRectF& area, const QColor& colour, const ValueSource& source) {
    const std::vector<ViewAxis::Segment>& segments = canvas.layout.axis().segments();
    std::vector<std::vector<float>> values;
    float lowest = 0;
    float highest = 0;
    for (const ViewAxis::Segment& segment : segments) {
        const auto [low, high] = std::ranges::minmax(values.emplace_back(
            source({canvas.layout.locus().sequence, segment.bases}, partsFor(canvas, segment.bases, 1))));
        lowest = std::min(lowest, low);
        highest = std::max(highest, high);
    }
    const float scale = highest > lowest ? static_cast<float>(area.height()) / (highest - lowest) : 0;
    const double baseline = std::round(area.bottom() + lowest * scale);
    for (std::size_t index = 0; index < segments.size(); ++index) {
        std::ranges::for_each(values[index], [&](float& value) { value *= scale; });
        drawBars(canvas, segments[index].bases, baseline, values[index], colour);
    }
    canvas.painter.fillRect(QRectF(area.left(), baseline, area.width(), 1), colours::grey(canvas.palette, 0.25F));
    const auto label = [](float value) {
        return std::abs(value) >= 1'000 ? grouped(std::llround(value)) : QString::number(value, 'g', 3);
    };
    return QString("%1 – %2").arg(label(lowest), label(highest));
}

void drawArcs(const TrackCanvas& canvas, const Track& track, const QRectF& area, const QColor& colour) {
    QPainter& painter = canvas.painter;
    const TrackLayout& layout = canvas.layout;
    const double floor = area.bottom() - (track.genes ? 7 : 0);
    for (const TrackGene& gene : track.genes ? track.genes->near(layout.locus()) : std::span<const TrackGene>()) {
        for (const Interval exon : gene.folded.exons) {
            if (exon.overlaps(layout.locus().interval)) {
                painter.fillRect(canvas.across(exon, {0, floor, 0, 7}).adjusted(0, 0, 0.5, 0), colour);
            }
        }
    }
    const std::vector<Junction> arcs = arcsInView(canvas, *track.junctions);
    const double room = floor - area.top() - layout.lineHeight() / 2;
    std::vector<std::pair<QRectF, QString>> labels;
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [intron, count] : arcs) {
        const QRectF span = canvas.across(intron.interval, area);
        const double height = room * std::min(1.0, 0.3 + std::sqrt(span.width() / area.width()) * 1.6);
        const double strength = std::log1p(static_cast<double>(count)) /
                                std::log1p(static_cast<double>(std::max<std::int64_t>(1, arcs.front().reads)));
        // An intron that goes on out of view stays up on that side.
        const auto footAt = [&](double x) {
            return QPointF(x, x <= area.left() || x >= area.right() ? floor - height : floor);
        };
        QPainterPath path(footAt(span.left()));
        path.quadTo({span.left() + span.width() / 8, floor - height}, {span.center().x(), floor - height});
        path.quadTo({span.right() - span.width() / 8, floor - height}, footAt(span.right()));
        painter.setPen(QPen(colours::tint(canvas.palette, colour, 0.35F + 0.65F * static_cast<float>(strength)), 1));
        painter.drawPath(path);
        const double width = QFontMetricsF(layout.font()).horizontalAdvance(grouped(count)) + 2;
        const QRectF label(span.center().x() - width / 2, floor - height - layout.lineHeight() / 2 + 2, width,
                           layout.lineHeight() - 4);
        if (arcs.front().reads > 0 && span.width() > width + 6 &&
            std::ranges::none_of(labels, [&](const auto& other) { return other.first.intersects(label); })) {
            labels.emplace_back(label, grouped(count));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(colours::grey(canvas.palette, 0.85F));
    for (const auto& [label, text] : labels) {
        painter.fillRect(label, canvas.palette.base());
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

} // namespace spliceglass::widgets
