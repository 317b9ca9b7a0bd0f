#include "widgets/view_axis.hpp"

#include "core/sequence/transcript.hpp"

namespace spliceglass::widgets {

ViewAxis::ViewAxis(Interval shown, double left, double right, bool flipped, std::vector<Interval> exons)
    : left_(left), right_(right), flipped_(flipped) {
    constexpr Position besideExon = 12;
    std::erase_if(exons, [&](Interval exon) { return !exon.overlaps(shown); });
    std::ranges::for_each(exons, [](Interval& exon) { exon = exon.widened(besideExon); });
    std::vector<Interval> gaps = exons.empty() ? exons : basesOnlyIn({shown}, merged(std::move(exons)));
    // Together the introns get about a third of the width.
    const Position allowed = std::max<Position>(30, (shown.length() - totalLength(gaps)) / (2 * std::ssize(gaps) + 1));
    std::erase_if(gaps, [&](Interval gap) { return gap.length() <= allowed; });
    pixelsPerBase_ =
        (right - left) / static_cast<double>(shown.length() - totalLength(gaps) + allowed * std::ssize(gaps));

    double offset = 0;
    const auto add = [&](Interval bases, bool isShrunk) {
        if (!bases.empty()) {
            const double width = pixelsPerBase_ * static_cast<double>(isShrunk ? allowed : bases.length());
            segments_.push_back({bases, offset, width / static_cast<double>(bases.length()), isShrunk});
            offset += width;
        }
    };
    for (const Interval gap : gaps) {
        add({shown.begin, gap.begin}, false);
        add(gap, true);
        shown.begin = gap.end;
    }
    add(shown, false);
}

double ViewAxis::xOf(Position position) const {
    const Segment& segment = *std::ranges::upper_bound(segments_.begin(), segments_.end() - 1, position, {},
                                                       [](const Segment& one) { return one.bases.end; });
    const double offset =
        std::clamp(segment.offset + static_cast<double>(position - segment.bases.begin) * segment.pixelsPerBase, 0.0,
                   right_ - left_);
    return flipped_ ? right_ - offset : left_ + offset;
}

QRectF ViewAxis::across(Interval interval, const QRectF& row) const {
    const double begin = xOf(interval.begin);
    const double end = xOf(interval.end);
    return {std::min(begin, end), row.top(), std::abs(end - begin), row.height()};
}

double ViewAxis::positionAt(double x) const {
    const double offset = flipped_ ? right_ - x : x - left_;
    const Segment& segment =
        *std::prev(std::ranges::upper_bound(segments_.begin() + 1, segments_.end(), offset, {}, &Segment::offset));
    return static_cast<double>(segment.bases.begin) + (offset - segment.offset) / segment.pixelsPerBase;
}

} // namespace spliceglass::widgets
