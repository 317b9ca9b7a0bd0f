// A project's judged items as one HTML page that needs no other file. For any thread.
#pragma once

#include "core/project/records.hpp"

namespace spliceglass::widgets {

void writeReport(std::ostream& out, const std::filesystem::path& name, std::span<const project::Curated> curated);

} // namespace spliceglass::widgets
