// The whole sequence with its genes, and a frame around what the genome view shows. A click goes there.
#pragma once

#include "widgets/track_view.hpp"

namespace spliceglass::widgets {

class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(TrackView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] ViewAxis axis() const;

    TrackView& view_;
};

} // namespace spliceglass::widgets
