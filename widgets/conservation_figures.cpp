#include "widgets/conservation_figures.hpp"

#include "widgets/colours.hpp"
#include "widgets/legend.hpp"
#include "widgets/plot_style.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(ConservationFigures)
};

using discovery::Conservation;
using Look = AnswerColumn::Look;

Look lookOf(discovery::KnownForms known) {
    constexpr std::array signs{"●", "◐", "○", "–"};
    constexpr std::array fills{colours::blue, colours::skyBlue, colours::orange, QColor(0x99, 0x99, 0x99)};
    return {signs.at(static_cast<std::size_t>(known)), worded(nameOf(known)),
            fills.at(static_cast<std::size_t>(known))};
}

Look lookOf(genes::Fate fate) {
    constexpr std::array signs{"✓", "?", "✗"};
    constexpr std::array fills{colours::green, QColor(0xD0, 0xD0, 0xD0), colours::vermilion};
    return {signs.at(static_cast<std::size_t>(fate)), worded(nameOf(fate)), fills.at(static_cast<std::size_t>(fate))};
}

/// All that the columns can hold.
std::vector<Look> looksFor(std::span<const AnswerColumn> columns) {
    using discovery::KnownForms;
    std::vector<Look> looks;
    if (!std::ranges::all_of(columns, &AnswerColumn::isDna)) {
        looks = {lookOf(KnownForms::both), lookOf(KnownForms::one), lookOf(KnownForms::neither),
                 lookOf(KnownForms::noGene)};
    }
    if (std::ranges::any_of(columns, &AnswerColumn::isDna)) {
        looks.insert(looks.end(),
                     {lookOf(genes::Fate::intact), lookOf(genes::Fate::broken), lookOf(genes::Fate::unaligned)});
    }
    return looks;
}

QString labelOf(const Conservation& conservation, std::size_t event) {
    const auto& forms = conservation.forms[event].forms;
    return (toQt(forms ? (*forms)[0].geneName : "") + " " + toQt(conservation.list.events[event].id)).trimmed();
}

/// A long list is wrapped into panels side by side.
struct HeatMap {
    static constexpr double margin = 10;

    SharedConservation conservation;
    std::vector<std::size_t> events;
    std::vector<AnswerColumn> columns = answerColumnsOf(*conservation);
    QFontMetricsF metrics{FigureStyle::font()};
    double side = std::ceil(metrics.height());
    double labelWidth = 0;
    double titleHeight = 0;
    std::size_t rowsEach = 1;

    [[nodiscard]] double panelWidth() const { return labelWidth + side * static_cast<double>(columns.size() + 1); }

    void layOut(double width) {
        std::ranges::for_each(events, [&](std::size_t event) {
            labelWidth = std::max(labelWidth, metrics.horizontalAdvance(labelOf(*conservation, event)) + 6);
        });
        std::ranges::for_each(columns, [&](const AnswerColumn& column) {
            titleHeight = std::max(titleHeight, metrics.horizontalAdvance(column.titleIn(*conservation)) + 6);
        });
        labelWidth = std::min(labelWidth, width / 3);
        side = std::min(side, (width - labelWidth - 2 * margin) / static_cast<double>(columns.size() + 1));
        const std::size_t panels = std::clamp<std::size_t>(
            events.size() / 25, 1, std::max<std::size_t>(1, static_cast<std::size_t>((width - margin) / panelWidth())));
        rowsEach = (events.size() + panels - 1) / panels;
    }

    void drawTitles(QCPPainter& painter, double left) const {
        for (const AnswerColumn& column : columns) {
            painter.save();
            painter.translate(left, titleHeight - 3);
            painter.rotate(-90);
            painter.drawText(QRectF(0, 0, titleHeight, side), Qt::AlignVCenter | Qt::TextDontClip,
                             column.titleIn(*conservation));
            painter.restore();
            left += side;
        }
    }

    void operator()(QCPPainter& painter) const {
        for (std::size_t index = 0; index < events.size(); ++index) {
            const std::size_t panel = index / rowsEach;
            const double left = margin + static_cast<double>(panel) * panelWidth();
            QRectF cell(left + labelWidth, titleHeight + static_cast<double>(index % rowsEach) * metrics.height(),
                        side - 1, metrics.height() - 1);
            painter.setPen(QColor(Qt::black));
            if (index % rowsEach == 0) {
                drawTitles(painter, cell.left());
            }
            painter.drawText(
                QRectF(left, cell.top(), labelWidth - 4, cell.height()), Qt::AlignVCenter | Qt::AlignRight,
                metrics.elidedText(labelOf(*conservation, events[index]), Qt::ElideMiddle, labelWidth - 4));
            for (const AnswerColumn& column : columns) {
                if (const Look look = column.lookOf(*conservation, events[index]); look.colour.isValid()) {
                    painter.fillRect(cell, look.colour);
                    painter.setPen(colours::textOn(look.colour));
                    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, look.sign);
                }
                cell.translate(side, 0);
            }
        }
    }
};

void fillBars(const Conservation& conservation, QCustomPlot& plot) {
    const std::vector<AnswerColumn> columns = answerColumnsOf(conservation);
    QStringList titles;
    std::ranges::transform(columns, std::back_inserter(titles),
                           [&](const AnswerColumn& column) { return column.titleIn(conservation); });
    nameTicks(*plot.yAxis, titles);
    plot.yAxis->setRangeReversed(true);
    plot.xAxis->setLabel(Text::tr("Events"));
    plot.xAxis->setRange(0, static_cast<double>(conservation.forms.size()));
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    plot.xAxis->setTicker(whole);
    QCPBars* below = nullptr;
    for (const Look& look : looksFor(columns)) {
        auto* bars = new QCPBars(plot.yAxis, plot.xAxis);
        bars->setName(look.word);
        bars->setPen(Qt::NoPen);
        bars->setBrush(look.colour);
        bars->setWidth(0.8);
        bars->moveAbove(std::exchange(below, bars));
        for (std::size_t column = 0; column < columns.size(); ++column) {
            double count = 0;
            for (std::size_t event = 0; event < conservation.forms.size(); ++event) {
                count += columns[column].lookOf(conservation, event).sign == look.sign ? 1 : 0;
            }
            if (count > 0) {
                bars->addData(static_cast<double>(column), count);
            }
        }
    }
}

} // namespace

Look AnswerColumn::lookOf(const Conservation& conservation, std::size_t event) const {
    const discovery::Answer& answer = conservation.answers[event][species];
    if (!isDna) {
        return answer.isoforms ? widgets::lookOf(*answer.isoforms) : Look();
    }
    Look look = answer.dna ? widgets::lookOf(answer.dna->fate) : Look();
    look.word = answer.dna && answer.dna->fate == genes::Fate::broken ? worded(nameOf(answer.dna->damage)) : look.word;
    return look;
}

QString AnswerColumn::titleIn(const Conservation& conservation) const {
    return (isDna ? Text::tr("%1 DNA") : Text::tr("%1 isoforms")).arg(shortSpecies(conservation.species[species]));
}

std::vector<AnswerColumn> answerColumnsOf(const Conservation& conservation) {
    std::vector<AnswerColumn> columns;
    for (const bool isDna : {false, true}) {
        for (std::size_t species = 0; species < conservation.species.size(); ++species) {
            if (std::ranges::any_of(conservation.answers, [&](const std::vector<discovery::Answer>& row) {
                    return isDna ? row[species].dna.has_value() : row[species].isoforms.has_value();
                })) {
                columns.push_back({species, isDna});
            }
        }
    }
    return columns;
}

Figure heatMapFigure(const SharedConservation& conservation, std::vector<std::size_t> events,
                     const FigureStyle& style) {
    const QString title =
        events.size() > mostInHeatMap
            ? Text::tr("Conservation of the first %1 of %2 events").arg(mostInHeatMap).arg(events.size())
            : Text::tr("Conservation of each event");
    events.resize(std::min(events.size(), mostInHeatMap));
    HeatMap map{conservation, std::move(events)};
    map.layOut(style.width());
    std::vector<Legend::Entry> keys;
    std::ranges::transform(looksFor(map.columns), std::back_inserter(keys),
                           [](const Look& look) { return Legend::Entry{look.colour, look.sign + " " + look.word}; });
    keys.push_back({{}, Text::tr("blank: not judged")});
    return stacked({textFigure(title, style, QFont::Bold),
                    {map.titleHeight + static_cast<double>(map.rowsEach) * map.metrics.height(), map},
                    legendFigure(std::move(keys), style)});
}

Chart conservationBars(const SharedConservation& conservation) {
    return {"bars", Text::tr("Conservation by species"),
            [conservation](QCustomPlot& plot) { fillBars(*conservation, plot); }};
}

} // namespace spliceglass::widgets
