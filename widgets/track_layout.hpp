// Where the ruler, the tracks and each transcript lie for one locus and width.
#pragma once

#include "widgets/genome_scene.hpp"
#include "widgets/view_axis.hpp"

#include <QFont>
#include <QSet>

#include <cmath>

namespace spliceglass::widgets {

enum class Colouring : std::uint8_t { track, frame, support, reference };

struct ViewOptions {
    bool shrinksIntrons = false;
    bool flipped = false;
    Colouring colouring = Colouring::track;
    /// By the tracks' keys. Those that are not in `order` come after the others.
    QStringList order{};
    QSet<QString> hidden{};
    QSet<QString> folded{};

    /// Hidden ones too.
    [[nodiscard]] std::vector<const Track*> ordered(const GenomeScene& scene) const;
};

struct PlacedItem {
    TrackItem item;
    const TrackGene* gene;
    QRectF area;
    QRectF marks; ///< For its support and its match with the reference; empty where they are not shown.

    [[nodiscard]] bool isFolded() const { return item.transcript == &gene->folded; }
};

struct PlacedTrack {
    const Track* track;
    QRectF area{};
    QRectF plot{};        ///< For conservation, values, arcs or the density of genes; empty if there is none.
    bool isDense = false; ///< There are too many genes in view to draw each.
    std::vector<PlacedItem> items{};
    std::vector<std::pair<QPointF, QString>> labels{}; ///< By their top left corners.
    std::vector<std::pair<QRectF, SpliceKind>> events{};
    std::size_t hidden = 0; ///< Transcripts beyond the last row.
};

/// Heights count from the top of the first track; the ruler stands above that.
class TrackLayout {
public:
    /// `scene` must outlive the layout.
    TrackLayout(const GenomeScene& scene, Locus locus, ViewOptions options, double width, const QFont& font);

    [[nodiscard]] const GenomeScene& scene() const { return scene_; }
    [[nodiscard]] Locus locus() const { return locus_; }
    [[nodiscard]] const ViewOptions& options() const { return options_; }
    [[nodiscard]] const ViewAxis& axis() const { return axis_; }
    [[nodiscard]] const QFont& font() const { return font_; }
    [[nodiscard]] const std::vector<PlacedTrack>& tracks() const { return tracks_; }

    [[nodiscard]] double lineHeight() const { return lineHeight_; }
    [[nodiscard]] double markWidth() const { return std::round(lineHeight_ * 0.4); }
    [[nodiscard]] double rulerHeight() const { return (showsBases() ? 3.5 : 2.5) * lineHeight_; }
    [[nodiscard]] double tracksHeight() const { return tracks_.empty() ? 0 : tracks_.back().area.bottom(); }

    [[nodiscard]] bool showsBases() const { return axis_.pixelsPerBase() >= lineHeight_ * 0.55; }
    [[nodiscard]] bool showsCodons() const { return axis_.pixelsPerBase() >= lineHeight_ * 0.18; }

private:
    [[nodiscard]] std::vector<Interval> exonsInView() const;
    [[nodiscard]] PlacedTrack place(const Track& track, double top) const;
    /// Gives the bottom of the last row.
    double placeGenes(PlacedTrack& placed, std::span<const TrackGene> genes, double top) const;
    void placeEvents(PlacedTrack& placed, const TrackGene& gene, double top) const;

    const GenomeScene& scene_;
    Locus locus_;
    ViewOptions options_;
    QFont font_;
    double lineHeight_;
    ViewAxis axis_;
    std::vector<PlacedTrack> tracks_;
};

} // namespace spliceglass::widgets
