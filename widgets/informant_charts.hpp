// The MARS paper's three figures, for the user's own informants.
#pragma once

#include "core/genes/informant_analysis.hpp"
#include "widgets/chart.hpp"

namespace spliceglass::widgets {

/// Each is named as the table that it shows.
[[nodiscard]] std::vector<Chart> chartsOf(const std::shared_ptr<const genes::InformantAnalysis>& analysis);

} // namespace spliceglass::widgets
