// The conservation of a list of exons, as a heat map and as stacked bars.
#pragma once

#include "core/discovery/conservation.hpp"
#include "widgets/chart.hpp"

namespace spliceglass::widgets {

using SharedConservation = std::shared_ptr<const discovery::Conservation>;

/// One of a species' two answers.
struct AnswerColumn {
    std::size_t species;
    bool isDna;

    /// A sign, its word and its colour. All are empty where there is no answer.
    struct Look {
        QString sign{};
        QString word{};
        QColor colour{};
    };
    [[nodiscard]] Look lookOf(const discovery::Conservation& conservation, std::size_t event) const;
    [[nodiscard]] QString titleIn(const discovery::Conservation& conservation) const;
};

/// Those that hold any answer.
[[nodiscard]] std::vector<AnswerColumn> answerColumnsOf(const discovery::Conservation& conservation);

/// Of the first `mostInHeatMap` of `events`.
[[nodiscard]] Figure heatMapFigure(const SharedConservation& conservation, std::vector<std::size_t> events,
                                   const FigureStyle& style);
inline constexpr std::size_t mostInHeatMap = 400;

[[nodiscard]] Chart conservationBars(const SharedConservation& conservation);

} // namespace spliceglass::widgets
