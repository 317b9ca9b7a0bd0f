// A chart that is set up once, for the window and for figures alike.
#pragma once

#include "widgets/figure.hpp"

#include <QWidget>

class QCustomPlot;

namespace spliceglass::widgets {

struct Chart {
    std::string name; ///< Of its file.
    QString title;
    /// Fills a plot that has its style already.
    std::function<void(QCustomPlot& plot)> fill;
};

[[nodiscard]] Figure chartFigure(const Chart& chart, const FigureStyle& style);

class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    void showChart(std::optional<Chart> chart);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::optional<Chart> chart_;
    QCustomPlot* plot_ = nullptr;
};

} // namespace spliceglass::widgets
