#include "widgets/event_figures.hpp"

#include "core/support/catalogue.hpp"
#include "widgets/colours.hpp"
#include "widgets/legend.hpp"
#include "widgets/vote_plot.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(EventFigures)
};

constexpr double margin = 10;

/// Keeps the alignment alive for as long as its painter.
struct PaperAlignment {
    ShownAlignment alignment;
    AlignmentPainter painter;

    PaperAlignment(const ShownHit& hit, const FigureStyle& style, bool namesRows)
        : alignment(hit.alignment),
          painter(alignment, {FigureStyle::font(), paperPalette(), style.width(), style.residueColours, namesRows}) {}
};
using SharedAlignment = std::shared_ptr<const PaperAlignment>;

Figure titleOf(const ShownHit& hit, const FigureStyle& style) {
    return textFigure(hit.title, style, QFont::Bold);
}

Figure overviewOf(const SharedAlignment& paper) {
    return stacked({{paper->painter.rulerHeight(), [paper](QCPPainter& painter) { paper->painter.drawRuler(painter); }},
                    {paper->painter.overviewHeight(),
                     [paper](QCPPainter& painter) { paper->painter.drawOverview(painter, {}); }}});
}

/// The columns near a change, widened to whole blocks.
std::vector<Interval> unfoldedColumns(const PaperAlignment& paper) {
    constexpr Position flank = 10;
    const Position perBlock = paper.painter.columnsPerBlock();
    std::vector<Interval> changed;
    for (const AlignmentRow& row : paper.alignment.rows) {
        std::ranges::transform(row.stretches, std::back_inserter(changed), [&](Interval stretch) {
            return row.columnsOf(stretch).widened(flank).clippedTo({0, paper.painter.columnCount()});
        });
    }
    std::ranges::sort(changed, {}, &Interval::begin);
    std::vector<Interval> shown;
    for (const Interval columns : changed) {
        if (shown.empty() || columns.begin > shown.back().end + flank) {
            shown.push_back(columns);
        }
        Interval& last = shown.back();
        const Position blocks = (last.joinedWith(columns).length() + perBlock - 1) / perBlock;
        last.end = std::min(last.begin + blocks * perBlock, paper.painter.columnCount());
    }
    return shown;
}

Figure blocksOf(const SharedAlignment& paper, const FigureStyle& style) {
    const AlignmentPainter& layout = paper->painter;
    std::vector<Figure> parts;
    Position done = 0;
    const auto foldUpTo = [&](Position column) {
        if (column > done) {
            parts.push_back({layout.foldHeight(), [paper, count = column - done](QCPPainter& painter) {
                                 paper->painter.drawFold(painter, count);
                             }});
        }
    };
    for (const Interval shown :
         style.foldShared ? unfoldedColumns(*paper) : std::vector{Interval{0, layout.columnCount()}}) {
        foldUpTo(shown.begin);
        for (Position first = shown.begin; first < shown.end; first += layout.columnsPerBlock()) {
            const Interval columns{first, std::min(first + layout.columnsPerBlock(), shown.end)};
            parts.push_back({layout.blockHeight(),
                             [paper, columns](QCPPainter& painter) { paper->painter.drawBlock(painter, columns, 0); }});
        }
        done = shown.end;
    }
    foldUpTo(layout.columnCount());
    return stacked(std::move(parts));
}

Figure linksOf(const ShownHit& hit, const FigureStyle& style) {
    std::vector<Figure> lines;
    for (const events::Link& link : hit.alignment.links) {
        const QString against = objectionsOf(link);
        lines.push_back(textFigure(Text::tr("%1: %2 from A to B, %3 from C to D%4")
                                       .arg(linkLabel(link, lines.size()), describe(link.query),
                                            describe(link.candidate), against.isEmpty() ? against : "; " + against),
                                   style));
    }
    return stacked(std::move(lines));
}

Figure histogramOf(const events::Vote& vote, const FigureStyle& style) {
    const QSize size(std::min(560, static_cast<int>(style.width())), 200);
    const auto plot = std::make_shared<VotePlot>();
    plot->setFont(FigureStyle::font());
    plot->setPalette(paperPalette());
    plot->showVote(vote);
    return {static_cast<double>(size.height()),
            [plot, size, indent = std::floor((style.width() - size.width()) / 2)](QCPPainter& painter) {
                painter.translate(indent, 0);
                plot->drawOn(painter, size);
            }};
}

QString markOf(events::Presence presence) {
    constexpr std::array marks{"–", "○", "◐", "●"};
    return marks[static_cast<std::size_t>(presence)];
}

/// The part of a matrix whose species fit side by side.
struct MatrixPart {
    QStringList changes;
    QStringList species;
    std::vector<std::vector<events::Presence>> bySpecies;
    double left = 0;
    double cell = 0;
    double top = 0;

    void draw(QCPPainter& painter) const {
        const QFontMetricsF metrics(painter.font());
        painter.setPen(QColor(Qt::black));
        for (qsizetype row = 0; row < changes.size(); ++row) {
            painter.drawText(QRectF(margin, top + cell * static_cast<double>(row), left - margin, cell),
                             Qt::AlignVCenter, metrics.elidedText(changes[row], Qt::ElideMiddle, left - margin));
        }
        for (qsizetype column = 0; column < species.size(); ++column) {
            QRectF area(left + cell * static_cast<double>(column), top, cell, cell);
            painter.save();
            painter.translate(area.topLeft());
            painter.rotate(-90);
            painter.drawText(QRectF(margin / 2, 0, top, cell), Qt::AlignVCenter, species[column]);
            painter.restore();
            for (const events::Presence presence : bySpecies[column]) {
                const QColor colour = colourOf(presence);
                painter.fillRect(area.adjusted(1, 1, -1, -1), colour.isValid()
                                                                  ? colours::tint(paperPalette(), colour, 0.4F)
                                                                  : colours::grey(paperPalette(), 0.05F));
                painter.drawText(area, Qt::AlignCenter, markOf(presence));
                area.translate(0, cell);
            }
        }
    }
};

double widest(const QStringList& texts) {
    double width = 0;
    for (const QString& text : texts) {
        width = std::max(width, QFontMetricsF(FigureStyle::font()).horizontalAdvance(text));
    }
    return std::ceil(width);
}

} // namespace

Figure diagramFigure(const ShownHit& hit, const FigureStyle& style) {
    return stacked(
        {titleOf(hit, style), overviewOf(std::make_shared<PaperAlignment>(hit, style, true)), linksOf(hit, style)});
}

Figure alignmentFigure(const ShownHit& hit, const FigureStyle& style) {
    // In a narrow figure the diagrams name the rows, and the residues need the room.
    constexpr double narrowestWithNames = 700;
    return stacked(
        {diagramFigure(hit, style),
         blocksOf(std::make_shared<PaperAlignment>(hit, style, style.width() >= narrowestWithNames), style)});
}

Figure hitFigure(const ShownHit& hit, const FigureStyle& style) {
    std::vector<Figure> parts{alignmentFigure(hit, style)};
    if (hit.vote) {
        parts.push_back(histogramOf(*hit.vote, style));
    }
    if (!hit.verdict.isEmpty()) {
        parts.push_back(textFigure(Text::tr("Outcome of the search: %1").arg(hit.verdict), style));
    }
    return stacked(std::move(parts));
}

Figure votesFigure(const ShownHit& hit, const FigureStyle& style) {
    if (!hit.vote) {
        throw Error(msg::noVoteToDraw);
    }
    return stacked({titleOf(hit, style), histogramOf(*hit.vote, style)});
}

Figure matrixFigure(const IsoformDatabase& database, const events::GeneComparison& comparison,
                    const FigureStyle& style) {
    MatrixPart blank;
    for (const events::ChangeRow& row : comparison.changes) {
        blank.changes << QString("%1 (%2, %3)")
                             .arg(describe(row.change.change), toQt(database[row.change.pair.a].id),
                                  toQt(database[row.change.pair.b].id));
    }
    blank.cell = std::ceil(QFontMetricsF(FigureStyle::font()).height()) + 6;
    blank.left = std::min(widest(blank.changes) + 2 * margin, 0.75 * style.width());
    const auto perPart = static_cast<qsizetype>((style.width() - blank.left - margin) / blank.cell);
    std::vector<MatrixPart> matrices{blank};
    for (const std::string& species : otherSpecies(database, comparison)) {
        MatrixPart& part = matrices.back().species.size() < perPart ? matrices.back() : matrices.emplace_back(blank);
        part.species << shortSpecies(species);
        std::ranges::transform(comparison.changes, std::back_inserter(part.bySpecies.emplace_back()),
                               [&](const events::ChangeRow& row) { return row.in(species); });
    }

    const Gene& gene = database[comparison.gene];
    std::vector<Figure> parts{
        textFigure(Text::tr("The changes of %1 (%2) in its orthologues").arg(toQt(gene.name), toQt(gene.species)),
                   style, QFont::Bold)};
    for (MatrixPart& part : matrices) {
        part.top = widest(part.species) + 2 * margin;
        parts.push_back({part.top + part.cell * static_cast<double>(part.changes.size()),
                         [part](QCPPainter& painter) { part.draw(painter); }});
    }
    using enum events::Presence;
    parts.push_back(legendFigure(
        {{{}, labelOf(found)}, {{}, labelOf(partlyFound)}, {{}, labelOf(oneFormKnown)}, {{}, labelOf(noOrthologue)}},
        style));
    return stacked(std::move(parts));
}

std::vector<std::string> otherSpecies(const IsoformDatabase& database, const events::GeneComparison& comparison) {
    std::vector<std::string> species = events::speciesOf(database, {&comparison, 1});
    std::erase(species, database[comparison.gene].species);
    if (!comparison.changes.empty()) {
        std::ranges::stable_partition(
            species, [&](const std::string& one) { return comparison.changes.front().bySpecies.contains(one); });
    }
    return species;
}

QString labelOf(events::Presence presence) {
    return markOf(presence) + " " + worded(nameOf(presence));
}

QColor colourOf(events::Presence presence) {
    if (presence == events::Presence::found) {
        return colours::green;
    }
    return presence == events::Presence::partlyFound ? colours::yellow : QColor();
}

} // namespace spliceglass::widgets
