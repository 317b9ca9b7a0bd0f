#include "widgets/genome_figure.hpp"

#include "core/formats/locus_text.hpp"
#include "widgets/colours.hpp"
#include "widgets/transcript_painter.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(GenomeFigure)
};

std::vector<Legend::Entry> keysOf(const TrackLayout& layout) {
    std::vector<Legend::Entry> keys = keysOf(layout.options().colouring, paperPalette());
    keys.insert(keys.begin(), {{}, Text::tr("Boxes are exons, tall where coding.")});
    bool anyInformant = false;
    std::map<QString, SpliceKind> marks;
    for (const PlacedTrack& placed : layout.tracks()) {
        if (placed.track->informant != nullptr && layout.scene().study().predicts) {
            keys.push_back({placed.track->colour, Text::tr("predicted with %1").arg(placed.track->title)});
        }
        anyInformant = anyInformant || placed.track->informant != nullptr;
        std::ranges::for_each(placed.events,
                              [&](const auto& event) { marks.emplace(markOf(event.second), event.second); });
    }
    if (anyInformant && layout.showsBases()) {
        keys.push_back({{}, Text::tr("· the informant has the same base")});
    } else if (anyInformant) {
        keys.push_back({colours::grey(paperPalette(), 0.15F), Text::tr("pale: share aligned")});
        keys.push_back({colours::grey(paperPalette(), 0.5F), Text::tr("dark: share identical")});
    }
    if (layout.scene().study().reference && layout.scene().study().predicts) {
        keys.push_back({{}, Text::tr("✓ exactly as in the reference")});
    }
    if (layout.axis().segments().size() > 1) {
        keys.push_back({colours::grey(paperPalette(), 0.06F), Text::tr("shrunk")});
    }
    std::ranges::for_each(
        marks, [&](const auto& mark) { keys.push_back({{}, mark.first + ": " + worded(nameOf(mark.second))}); });
    return keys;
}

} // namespace

Figure genomeFigure(const Scene& scene, Locus locus, const ViewOptions& options, const std::vector<Locus>& highlighted,
                    const FigureStyle& style) {
    const auto layout = std::make_shared<const TrackLayout>(*scene, locus, options, style.width(), FigureStyle::font());
    // Both hold the scene, which the layout only refers to.
    const auto ruler = [scene, layout](QCPPainter& painter) { drawRuler({painter, *layout, paperPalette()}); };
    const auto tracks = [scene, layout, highlighted](QCPPainter& painter) {
        drawTracks({painter, *layout, paperPalette()}, {{}, highlighted});
    };
    return stacked({textFigure(toQt(labelOf(locus, scene->target())), style, QFont::Bold),
                    {layout->rulerHeight(), ruler},
                    {layout->tracksHeight(), tracks},
                    legendFigure(keysOf(*layout), style)});
}

} // namespace spliceglass::widgets
