// Previews what is shown as a figure of a journal's width, and saves or copies it.
#pragma once

#include "app/window/job_runner.hpp"
#include "widgets/figure.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace spliceglass::window {

struct FigureChoice {
    QString name;
    std::function<widgets::Figure(const widgets::FigureStyle&)> make;
};

class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be at least one choice.
    FigureDialog(std::vector<FigureChoice> choices, JobRunner& jobs, QWidget* parent);

    void save(const std::filesystem::path& path);

private:
    [[nodiscard]] QLayout* makeSettings();
    [[nodiscard]] widgets::FigureStyle chosenStyle() const;
    /// Gives the chosen figure to `use`, and shows the error if that fails.
    void withFigure(const std::function<void(const widgets::Figure&, const widgets::FigureStyle&)>& use);
    void preview();
    void copy();

    std::vector<FigureChoice> choices_;
    JobRunner& jobs_;
    QComboBox* view_;
    QSpinBox* width_;
    QSpinBox* fontSize_;
    QSpinBox* resolution_;
    QCheckBox* fold_;
    QCheckBox* colours_;
    QLabel* picture_;
    QLabel* status_;
};

} // namespace spliceglass::window
