// The genome view: tracks under a fixed ruler, moved with the mouse and the keys as in IGV.
#pragma once

#include "widgets/track_painter.hpp"

#include <QAbstractScrollArea>

namespace spliceglass::widgets {

/// What lies under a point of the view.
struct TrackPick {
    const Track* track = nullptr;
    TrackItem item{};                  ///< Empty on a track's plot or background.
    std::optional<std::size_t> exon{}; ///< Among the transcript's, from the left.
    Locus base{};
    bool onPlot = false;
};

class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TrackView(QWidget* parent = nullptr);

    void setScene(Scene scene, Locus locus);
    [[nodiscard]] const Scene& scene() const { return scene_; }

    [[nodiscard]] const ViewOptions& options() const { return options_; }
    void changeOptions(const std::function<void(ViewOptions&)>& change);
    /// Puts `track` before `other`, or last without one.
    void moveTrack(const Track& track, const Track* other);

    [[nodiscard]] const Highlights& highlights() const { return highlights_; }
    /// The transcripts must be the scene's.
    void select(std::vector<const Transcript*> transcripts);
    void highlight(std::vector<Locus> stretches);

    [[nodiscard]] Locus locus() const { return locus_; }
    /// Moved and widened as needed to fit the sequence and the closest zoom.
    void setLocus(Locus locus);
    /// Goes there as a step of the history.
    void jump(Locus locus);
    /// The same, with a margin on both sides.
    void frame(Locus locus);
    /// Above 1 zooms in.
    void zoom(double factor);

    [[nodiscard]] TrackPick pickAt(QPointF point) const;
    /// Where a transcript is drawn in the viewport; empty if it is out of view.
    [[nodiscard]] QRectF areaOf(const TrackItem& item) const;

Q_SIGNALS:
    void locusChanged();
    void leaving(Locus locus);
    void optionsChanged();
    /// After the selection has followed it.
    void picked(const TrackPick& pick);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Dragged : std::uint8_t { view, range, track };
    struct Drag {
        Dragged what;
        QPointF from;
        Interval startInterval;
        int startScroll = 0;
        double basesPerPixel = 1; ///< Negative in a flipped view.
        bool moved = false;
        QPointF to{};
    };

    void layOut();
    void zoomAround(double factor, double position);
    /// To the right on the screen.
    void pan(double widths);
    void click(const TrackPick& pick, bool adds);
    /// The track before which a dragged one would land; null after the last.
    [[nodiscard]] const PlacedTrack* landingAt(double y) const;
    /// From the viewport to the layout.
    [[nodiscard]] double verticalShift() const;

    Scene scene_;
    std::unique_ptr<TrackLayout> layout_;
    Locus locus_;
    ViewOptions options_;
    Highlights highlights_;
    std::optional<Drag> drag_;
};

} // namespace spliceglass::widgets
