// A histogram of the networks' outputs for one candidate, with the threshold, the mean and the share in favour.
#pragma once

#include "core/events/ensemble.hpp"

#include <QWidget>

class QCPBars;
class QCPPainter;
class QCPTextElement;
class QCustomPlot;

namespace spliceglass::widgets {

class VotePlot : public QWidget {
    Q_OBJECT

public:
    explicit VotePlot(QWidget* parent = nullptr);

    void showVote(const events::Vote& vote);
    /// Shows why there is no vote.
    void showNothing(const QString& why);

    void drawOn(QCPPainter& painter, QSize size);

    [[nodiscard]] QString title() const;
    /// The heights of the bars, from 0 to 1.
    [[nodiscard]] QList<double> counts() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyPalette();

    QCustomPlot* plot_;
    QCPTextElement* title_;
    QCPBars* against_;
    QCPBars* inFavour_;
    QString placeholder_;
};

} // namespace spliceglass::widgets
