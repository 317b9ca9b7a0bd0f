// The genome view as a figure, with a legend.
#pragma once

#include "widgets/figure.hpp"
#include "widgets/genome_scene.hpp"

namespace spliceglass::widgets {

[[nodiscard]] Figure genomeFigure(const std::shared_ptr<const GenomeScene>& scene, Locus locus,
                                  const FigureStyle& style);

} // namespace spliceglass::widgets
