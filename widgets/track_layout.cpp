#include "widgets/track_layout.hpp"

#include <QFontMetricsF>

#include <numeric>

namespace spliceglass::widgets {
namespace {

constexpr double padding = 6;
constexpr Position mostRows = 40;
/// With more genes in view than each of these, labels and marks would bury them, their transcripts fold into one row,
/// and only their density is drawn.
constexpr std::size_t mostLabels = 40;
constexpr std::size_t mostTranscripts = 300;
constexpr std::size_t mostGenes = 500;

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

std::size_t transcriptsIn(std::span<const TrackGene> genes) {
    return std::transform_reduce(genes.begin(), genes.end(), std::size_t{0}, std::plus(),
                                 [](const TrackGene& gene) { return gene.items.size(); });
}

bool isMarked(const EventMark& event) {
    return event.kind <= SpliceKind::mutuallyExclusiveExons;
}

} // namespace

std::vector<const Track*> ViewOptions::ordered(const GenomeScene& scene) const {
    std::vector<const Track*> tracks;
    std::ranges::transform(scene.tracks(), std::back_inserter(tracks), [](const Track& track) { return &track; });
    std::ranges::stable_sort(tracks, {},
                             [&](const Track* track) { return static_cast<std::size_t>(order.indexOf(track->key())); });
    return tracks;
}

TrackLayout::TrackLayout(const GenomeScene& scene, Locus locus, ViewOptions options, double width, const QFont& font)
    : scene_(scene), locus_(locus), options_(std::move(options)), font_(font),
      lineHeight_(std::ceil(QFontMetricsF(font).height())), axis_([&] {
          const double left =
              7.8 * lineHeight_ + static_cast<double>(scene.study().evidence.informants.size()) * markWidth();
          return ViewAxis(locus.interval, left, std::max(left + 1, width - 2 * padding), options_.flipped,
                          exonsInView());
      }()) {
    for (const Track* track : options_.ordered(scene)) {
        if (!options_.hidden.contains(track->key())) {
            tracks_.push_back(place(*track, tracksHeight()));
        }
    }
}

/// Only what is intron in every visible track may shrink.
std::vector<Interval> TrackLayout::exonsInView() const {
    constexpr Position shortestShrunk = 300;
    std::vector<Interval> exons;
    for (const Track& track : options_.shrinksIntrons&& locus_.interval.length() > shortestShrunk
                                  ? std::span(scene_.tracks())
                                  : std::span<const Track>()) {
        const std::span<const TrackGene> genes = track.genes && !options_.hidden.contains(track.key())
                                                     ? track.genes->near(locus_)
                                                     : std::span<const TrackGene>();
        if (genes.size() > mostLabels) {
            return {};
        }
        std::ranges::for_each(
            genes, [&](const TrackGene& gene) { std::ranges::copy(gene.folded.exons, std::back_inserter(exons)); });
    }
    return exons;
}

void TrackLayout::placeEvents(PlacedTrack& placed, const TrackGene& gene, double top) const {
    for (const EventMark& event : gene.events) {
        if (isMarked(event) && event.span.overlaps(locus_.interval)) {
            placed.events.emplace_back(axis_.across(event.span, {0, top, 0, lineHeight_}), event.kind);
        }
    }
}

double TrackLayout::placeGenes(PlacedTrack& placed, std::span<const TrackGene> genes, double top) const {
    const Track& track = *placed.track;
    const bool detailed = genes.size() <= mostLabels;
    const bool folded = options_.folded.contains(track.key()) || transcriptsIn(genes) > mostTranscripts;
    const double boxHeight = std::round(lineHeight_ * (showsCodons() ? 1 : 0.75));
    const auto rowTop = [&](Position row) { return top + static_cast<double>(row) * (boxHeight + 4); };
    const double marksWidth = detailed && !folded && track.kind == TrackKind::prediction
                                  ? static_cast<double>(scene_.evidence().informants.size()) * markWidth() + lineHeight_
                                  : 0;
    std::vector<const TrackGene*> shown;
    std::ranges::transform(genes, std::back_inserter(shown), [](const TrackGene& gene) { return &gene; });
    std::erase_if(shown, [&](const TrackGene* gene) { return !gene->span.overlaps(locus_.interval); });
    std::ranges::stable_sort(shown, {}, [&](const TrackGene* gene) { return axis_.across(gene->span, {}).left(); });

    Rows rows;
    for (const TrackGene* gene : shown) {
        const QRectF span = axis_.across(gene->span, {0, 0, 0, boxHeight});
        const double labelWidth = detailed ? QFontMetricsF(font_).horizontalAdvance(gene->label) : 0;
        const double labelLeft = std::max(axis_.left(), std::min(span.left(), axis_.right() - labelWidth));
        const bool marksEvents =
            detailed && span.width() > 8 * lineHeight_ && std::ranges::any_of(gene->events, isMarked);
        const TrackItem whole{&gene->folded};
        const std::span<const TrackItem> items = folded && gene->items.size() > 1 ? std::span(&whole, 1) : gene->items;
        const Position height =
            std::ssize(items) + static_cast<Position>(marksEvents) + static_cast<Position>(labelWidth > 0);
        // One informant's transcripts never overlap, and so keep to one row.
        Position row = track.informant != nullptr
                           ? 0
                           : rows.take(height, std::min(labelLeft, span.left() - marksWidth),
                                       std::max(span.right(), labelLeft + labelWidth) + (detailed ? padding : 0));
        for (const TrackItem& item : items) {
            if (row >= mostRows) {
                ++placed.hidden;
            } else if (item.transcript->span().overlaps(locus_.interval)) {
                const QRectF area = axis_.across(item.transcript->span(), span.translated(0, rowTop(row)));
                placed.items.push_back(
                    {item, gene, area, QRectF(span.left() - marksWidth, area.top(), marksWidth, boxHeight)});
            }
            ++row;
        }
        if (marksEvents && row < mostRows) {
            placeEvents(placed, *gene, rowTop(row++) - 2);
        }
        if (labelWidth > 0 && row < mostRows) {
            placed.labels.emplace_back(QPointF(labelLeft, rowTop(row) - 3), gene->label);
        }
    }
    return rowTop(std::max<Position>(1, rows.used()));
}

PlacedTrack TrackLayout::place(const Track& track, double top) const {
    PlacedTrack placed{&track};
    const bool folded = options_.folded.contains(track.key());
    const std::span<const TrackGene> genes = track.genes ? track.genes->near(locus_) : std::span<const TrackGene>();
    placed.isDense = genes.size() > (track.kind == TrackKind::graph ? mostLabels : mostGenes);
    double bottom = top + padding;
    double plotLines = folded ? 1.6 : 3.2;
    if (track.kind == TrackKind::informant) {
        bottom = placed.isDense || !scene_.study().predicts ? bottom : placeGenes(placed, genes, bottom);
        plotLines = showsBases() ? 1.1 : 1.6;
    } else if (track.genes && track.kind != TrackKind::graph && !placed.isDense) {
        bottom = placeGenes(placed, genes, bottom);
        plotLines = 0;
    }
    const bool isThin = folded && track.kind == TrackKind::informant;
    if (plotLines > 0 && !isThin) {
        placed.plot =
            QRectF(axis_.left(), bottom + 1, axis_.right() - axis_.left(), std::round(lineHeight_ * plotLines));
        bottom = placed.plot.bottom();
    }
    placed.area = QRectF(0, top, axis_.right() + 2 * padding,
                         std::max(bottom + padding - top, (folded ? 1 : 2) * lineHeight_ + 2 * padding));
    return placed;
}

} // namespace spliceglass::widgets
