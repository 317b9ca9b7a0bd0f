// The choices that change a prediction at once: its method, its informants, and how much of it is kept.
#pragma once

#include "widgets/genome_scene.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QSlider;
class QSpinBox;

namespace spliceglass::window {

class PredictionControls : public QWidget {
    Q_OBJECT

public:
    PredictionControls();

    void showScene(const widgets::GenomeScene& scene);
    void applyTo(widgets::GenomeStudy& study) const;

Q_SIGNALS:
    void changed();
    void informantWanted();

private:
    [[nodiscard]] double leastProbability() const;

    QComboBox* method_;
    QSlider* slider_;
    QSpinBox* support_;
    QListWidget* informants_;
};

} // namespace spliceglass::window
