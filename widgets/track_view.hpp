// The genome view: tracks under a fixed ruler, moved with the mouse and the keys as in IGV.
#pragma once

#include "widgets/track_layout.hpp"

#include <QAbstractScrollArea>

namespace spliceglass::widgets {

/// What lies under a point of the view.
struct TrackPick {
    const Track* track = nullptr;
    const TrackItem* item = nullptr; ///< Null on a track's conservation or background.
    Locus base;
    bool onConservation = false;
};

class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TrackView(QWidget* parent = nullptr);

    void setScene(std::shared_ptr<const GenomeScene> scene, Locus locus);
    [[nodiscard]] const std::shared_ptr<const GenomeScene>& scene() const { return scene_; }

    [[nodiscard]] Locus locus() const { return locus_; }
    /// Moved and widened as needed to fit the sequence and the closest zoom.
    void setLocus(Locus locus);
    /// With a margin on both sides.
    void frame(Locus locus);
    /// Above 1 zooms in.
    void zoom(double factor);

    [[nodiscard]] TrackPick pickAt(QPointF point) const;
    /// Where a transcript is drawn in the viewport; empty if it is out of view.
    [[nodiscard]] QRectF areaOf(const TrackItem& item) const;

Q_SIGNALS:
    void locusChanged();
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
    struct Drag {
        QPointF from;
        Interval startInterval;
        int startScroll = 0;
        bool onRuler = false; ///< Marks a range to zoom to, and does not pan.
        bool moved = false;
        double toX = 0;
    };

    void layOut();
    void zoomAround(double factor, double position);
    void pan(double widths);
    /// From the viewport to the layout.
    [[nodiscard]] double verticalShift() const;

    std::shared_ptr<const GenomeScene> scene_;
    std::unique_ptr<TrackLayout> layout_;
    Locus locus_;
    const Transcript* selected_ = nullptr;
    std::optional<Drag> drag_;
};

} // namespace spliceglass::widgets
