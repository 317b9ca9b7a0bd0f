// An evaluation as the paper's Tables 1 to 4, and as curves.
#pragma once

#include "core/events/evaluation.hpp"

namespace spliceglass::events {

struct ReportTable {
    std::string name;                           ///< Fit for a file's name.
    std::vector<std::vector<std::string>> rows; ///< The first is the header.
};

/// Figures are means over the networks (Table 1) or the folds (the others), with their standard deviations.
[[nodiscard]] std::vector<ReportTable> reportTables(const EventEvaluation& evaluation, const IsoformDatabase& database);

struct CurvePoint {
    double threshold = 0;
    double recall = 0;
    double precision = 0;
};

/// Over all three settings, so answers where there is none count against precision.
[[nodiscard]] std::vector<CurvePoint> precisionRecall(const EventEvaluation& evaluation);

struct CalibrationBin {
    double lowest = 0;
    std::size_t cases = 0;
    double probability = 0;
    double shareRight = 0;
};

/// The tenths of the probability scale that hold cases.
[[nodiscard]] std::vector<CalibrationBin> calibration(const EventEvaluation& evaluation);

} // namespace spliceglass::events
