// The genome view as a figure, with a legend.
#pragma once

#include "widgets/figure.hpp"
#include "widgets/track_layout.hpp"

namespace spliceglass::widgets {

[[nodiscard]] Figure genomeFigure(const Scene& scene, Locus locus, const ViewOptions& options,
                                  const std::vector<Locus>& highlighted, const FigureStyle& style);

} // namespace spliceglass::widgets
