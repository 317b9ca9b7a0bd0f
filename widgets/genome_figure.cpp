#include "widgets/genome_figure.hpp"

#include "core/formats/locus_text.hpp"
#include "widgets/colours.hpp"
#include "widgets/legend.hpp"
#include "widgets/track_painter.hpp"
#include "widgets/wording.hpp"

#include <qcustomplot.h>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(GenomeFigure)
};

std::vector<Legend::Entry> keysOf(const TrackLayout& layout) {
    std::vector<Legend::Entry> keys{{{}, Text::tr("Boxes are exons, tall where coding.")}};
    bool anyInformant = false;
    for (const Track& track : layout.scene().tracks()) {
        if (track.informant != nullptr) {
            keys.push_back({track.colour, Text::tr("predicted with %1").arg(track.title)});
            anyInformant = true;
        }
    }
    if (anyInformant && layout.showsBases()) {
        keys.push_back({{}, Text::tr("· the informant has the same base")});
    } else if (anyInformant) {
        keys.push_back({colours::grey(paperPalette(), 0.15F), Text::tr("pale: share aligned")});
        keys.push_back({colours::grey(paperPalette(), 0.5F), Text::tr("dark: share identical")});
    }
    if (layout.scene().accuracy()) {
        keys.push_back({{}, Text::tr("✓ exactly as in the reference")});
    }
    return keys;
}

} // namespace

Figure genomeFigure(const std::shared_ptr<const GenomeScene>& scene, Locus locus, const FigureStyle& style) {
    constexpr double margin = 10;
    const auto layout = std::make_shared<const TrackLayout>(*scene, locus, style.width(), FigureStyle::font());
    const Legend legend(keysOf(*layout), FigureStyle::font(), style.width() - 2 * margin);
    // Both hold the scene, which the layout only refers to.
    const auto ruler = [scene, layout](QCPPainter& painter) {
        TrackPainter(painter, *layout, paperPalette()).drawRuler();
    };
    const auto tracks = [scene, layout](QCPPainter& painter) {
        TrackPainter(painter, *layout, paperPalette()).drawTracks(nullptr);
    };
    return stacked(
        {textFigure(toQt(labelOf(locus, scene->target())), style, QFont::Bold),
         {layout->rulerHeight(), ruler},
         {layout->tracksHeight(), tracks},
         {legend.height() + 2 * margin, [legend](QCPPainter& painter) { legend.draw(painter, {margin, margin}); }}});
}

} // namespace spliceglass::widgets
