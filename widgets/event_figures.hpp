// The figures of homologous events.
#pragma once

#include "core/events/gene_comparison.hpp"
#include "widgets/figure.hpp"
#include "widgets/shown_hit.hpp"

namespace spliceglass::widgets {

/// The isoforms as diagrams, the links between their changes, the alignment and the votes.
[[nodiscard]] Figure hitFigure(const ShownHit& hit, const FigureStyle& style);
[[nodiscard]] Figure diagramFigure(const ShownHit& hit, const FigureStyle& style);
[[nodiscard]] Figure alignmentFigure(const ShownHit& hit, const FigureStyle& style);
/// Fails for a hit without a vote.
[[nodiscard]] Figure votesFigure(const ShownHit& hit, const FigureStyle& style);

/// A gene's changes by species.
[[nodiscard]] Figure matrixFigure(const IsoformDatabase& database, const events::GeneComparison& comparison,
                                  const FigureStyle& style);

/// Those of the matrix's columns that are not the gene's own, with the species that have an orthologue first.
[[nodiscard]] std::vector<std::string> otherSpecies(const IsoformDatabase& database,
                                                    const events::GeneComparison& comparison);
/// With a symbol, as the cue beside the colour.
[[nodiscard]] QString labelOf(events::Presence presence);
/// Invalid where a cell stays plain.
[[nodiscard]] QColor colourOf(events::Presence presence);

} // namespace spliceglass::widgets
