#include "widgets/track_layout.hpp"

#include <QFontMetricsF>

#include <cmath>

namespace spliceglass::widgets {
namespace {

constexpr double padding = 6;
constexpr Position mostRows = 40;
/// With more genes in view than this, labels and marks would bury them.
constexpr std::size_t mostLabels = 40;

/// Finds room for boxes that come from left to right.
class Rows {
public:
    /// The first of `count` neighbouring rows that are free from `left` on. They are then taken up to `right`.
    Position take(Position count, double left, double right) {
        Position first = 0;
        for (Position row = 0; row < std::min(first + count, used()); ++row) {
            first = ends_[row] > left ? row + 1 : first;
        }
        if (first < mostRows) {
            ends_.resize(std::max(used(), std::min(first + count, mostRows)));
            std::fill(ends_.begin() + first, ends_.begin() + std::min(first + count, mostRows), right);
        }
        return first;
    }
    [[nodiscard]] Position used() const { return std::ssize(ends_); }

private:
    std::vector<double> ends_;
};

std::vector<const TrackGene*> genesAt(const Track& track, Locus locus) {
    std::vector<const TrackGene*> genes;
    if (const auto found = track.bySequence.find(locus.sequence); found != track.bySequence.end()) {
        for (const TrackGene& gene : found->second) {
            if (gene.span.overlaps(locus.interval)) {
                genes.push_back(&gene);
            }
        }
    }
    return genes;
}

} // namespace

TrackLayout::TrackLayout(const GenomeScene& scene, Locus locus, double width, const QFont& font)
    : scene_(scene), locus_(locus), font_(font), lineHeight_(std::ceil(QFontMetricsF(font).height())),
      left_(7.8 * lineHeight_ + static_cast<double>(scene.evidence()->informants.size()) * markWidth()),
      right_(std::max(left_ + 1, width - 2 * padding)) {
    for (const Track& track : scene.tracks()) {
        tracks_.push_back(place(track, tracks_.empty() ? 0 : tracks_.back().area.bottom()));
    }
}

double TrackLayout::xOf(Position position) const {
    return std::clamp(left_ + static_cast<double>(position - locus_.interval.begin) * pixelsPerBase(), left_, right_);
}

QRectF TrackLayout::across(Interval interval, const QRectF& row) const {
    return {xOf(interval.begin), row.top(), xOf(interval.end) - xOf(interval.begin), row.height()};
}

double TrackLayout::positionAt(double x) const {
    return static_cast<double>(locus_.interval.begin) + (x - left_) / pixelsPerBase();
}

PlacedTrack TrackLayout::place(const Track& track, double top) const {
    PlacedTrack placed{&track, {}, {}, {}, {}};
    const std::vector<const TrackGene*> genes = genesAt(track, locus_);
    const bool detailed = genes.size() <= mostLabels;
    const double boxHeight = std::round(lineHeight_ * (showsCodons() ? 1 : 0.75));
    const double rowHeight = boxHeight + 4;
    const auto rowTop = [&](Position row) { return top + padding + static_cast<double>(row) * rowHeight; };
    const auto informants = static_cast<double>(scene_.evidence()->informants.size());
    const double marksWidth = detailed && track.marksSupport ? informants * markWidth() + lineHeight_ : 0;

    Rows rows;
    for (const TrackGene* gene : genes) {
        const QRectF span = across(gene->span, {0, 0, 0, boxHeight});
        const double labelWidth = detailed ? QFontMetricsF(font_).horizontalAdvance(gene->label) : 0;
        const double labelLeft = std::max(left_, std::min(span.left(), right_ - labelWidth));
        const double left = std::min(labelLeft, span.left() - marksWidth);
        const double right = std::max(span.right(), labelLeft + labelWidth) + (detailed ? padding : 0);
        // One informant's transcripts never overlap, and so keep to one row.
        Position row =
            track.informant != nullptr ? 0 : rows.take(std::ssize(gene->items) + (labelWidth > 0 ? 1 : 0), left, right);
        for (const TrackItem& item : gene->items) {
            if (row >= mostRows) {
                ++placed.hidden;
            } else if (item.transcript->span().overlaps(locus_.interval)) {
                const QRectF area = across(item.transcript->span(), span.translated(0, rowTop(row)));
                placed.items.push_back(
                    {&item, area, QRectF(span.left() - marksWidth, area.top(), marksWidth, boxHeight)});
            }
            ++row;
        }
        if (labelWidth > 0 && row < mostRows) {
            placed.labels.emplace_back(QPointF(labelLeft, rowTop(row) - 3), gene->label);
        }
    }
    double bottom = rowTop(std::max<Position>(1, rows.used()));
    if (track.informant != nullptr) {
        placed.conservation =
            QRectF(left_, bottom + 1, right_ - left_, std::round(lineHeight_ * (showsBases() ? 1.1 : 1.6)));
        bottom = placed.conservation.bottom();
    }
    placed.area = QRectF(0, top, right_ + 2 * padding, std::max(bottom + padding - top, 2 * (lineHeight_ + padding)));
    return placed;
}

} // namespace spliceglass::widgets
