// The figures of `events evaluate`, as SVG.
#pragma once

#include "core/events/evaluation_report.hpp"

#include <QByteArray>

namespace spliceglass::widgets {

[[nodiscard]] QByteArray precisionRecallPlot(std::span<const events::CurvePoint> curve);
[[nodiscard]] QByteArray calibrationPlot(std::span<const events::CalibrationBin> bins);

} // namespace spliceglass::widgets
