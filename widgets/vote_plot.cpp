#include "widgets/vote_plot.hpp"

#include "widgets/colours.hpp"
#include "widgets/placeholder.hpp"
#include "widgets/plot_style.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

constexpr int binCount = 20;

void addMarker(QCustomPlot& plot, double at, double top, const QString& label, const QPen& pen) {
    auto* line = new QCPItemLine(&plot);
    line->start->setCoords(at, 0);
    line->end->setCoords(at, top);
    line->setPen(pen);
    auto* text = new QCPItemText(&plot);
    text->position->setCoords(at, top);
    // Beside its line, on the side that has room.
    text->setPositionAlignment(
        Qt::AlignTop |
        (at > events::Vote::threshold || (at > 0.25 && at < events::Vote::threshold) ? Qt::AlignRight : Qt::AlignLeft));
    text->setPadding({4, 0, 4, 0});
    text->setText(label);
    text->setFont(plot.xAxis->labelFont());
    text->setColor(pen.color());
    text->setClipToAxisRect(false);
}

} // namespace

VotePlot::VotePlot(QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot), title_(new QCPTextElement(plot_)),
      against_(new QCPBars(plot_->xAxis, plot_->yAxis)), inFavour_(new QCPBars(plot_->xAxis, plot_->yAxis)) {
    setAccessibleName(tr("Outputs of the networks"));
    setMinimumSize(280, 170);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    plot_->plotLayout()->insertRow(0);
    plot_->plotLayout()->addElement(0, 0, title_);
    plot_->plotLayout()->setRowSpacing(0);
    title_->setMargins({0, 6, 0, 0});
    plot_->xAxis->setLabel(tr("Network output"));
    plot_->xAxis->setRange(-0.01, 1.01);
    plot_->yAxis->setLabel(tr("Networks"));
    auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setTickStep(5);
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    plot_->yAxis->setTicker(wholeNumbers);
    for (QCPBars* bars : {against_, inFavour_}) {
        bars->setWidth(0.9 / binCount);
        bars->setPen(Qt::NoPen);
    }
    applyPalette();
    plot_->hide();
}

void VotePlot::applyPalette() {
    stylePlot(*plot_, palette(), font());
    QFont heading = font();
    heading.setBold(true);
    title_->setFont(heading);
    title_->setTextColor(palette().color(QPalette::Text));
    against_->setBrush(colours::grey(palette(), 0.4F));
    inFavour_->setBrush(colours::green);
}

void VotePlot::showVote(const events::Vote& vote) {
    applyPalette();
    QList<double> centres;
    QList<double> counts(binCount);
    for (int bin = 0; bin < binCount; ++bin) {
        centres << (bin + 0.5) / binCount;
    }
    // A bin holds its upper end, as an output of exactly one half is no vote in favour.
    for (const double output : vote.outputs) {
        ++counts[std::clamp(static_cast<int>(std::ceil(output * binCount)) - 1, 0, binCount - 1)];
    }
    against_->setData(centres.first(binCount / 2), counts.first(binCount / 2), true);
    inFavour_->setData(centres.last(binCount / 2), counts.last(binCount / 2), true);

    const double tallest = std::ranges::max(counts);
    plot_->yAxis->setRange(0, 1.4 * tallest);
    plot_->clearItems();
    addMarker(*plot_, events::Vote::threshold, 1.4 * tallest, tr("threshold"),
              QPen(colours::grey(palette(), 0.6F), 1, Qt::DashLine));
    addMarker(*plot_, vote.mean(), 1.2 * tallest, tr("mean %1").arg(decimal(vote.mean(), 2)),
              QPen(palette().text(), 1.5));
    title_->setText(tr("%1 of %2 networks in favour (%3)")
                        .arg(vote.inFavour())
                        .arg(vote.outputs.size())
                        .arg(percent(vote.share())));
    plot_->show();
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void VotePlot::showNothing(const QString& why) {
    placeholder_ = why;
    against_->data()->clear();
    inFavour_->data()->clear();
    title_->setText({});
    plot_->hide();
    update();
}

void VotePlot::drawOn(QCPPainter& painter, QSize size) {
    plot_->toPainter(&painter, size.width(), size.height());
}

QString VotePlot::title() const {
    return title_->text();
}

QList<double> VotePlot::counts() const {
    QList<double> heights;
    for (const QCPBars* bars : {against_, inFavour_}) {
        for (int bar = 0; bar < bars->dataCount(); ++bar) {
            heights << bars->dataMainValue(bar);
        }
    }
    return heights;
}

void VotePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    drawPlaceholder(painter, rect(), palette(), placeholder_);
}

void VotePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        plot_->replot(QCustomPlot::rpQueuedReplot);
    }
    QWidget::changeEvent(event);
}

} // namespace spliceglass::widgets
