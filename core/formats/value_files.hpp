// bedGraph and bigWig.
#pragma once

#include "core/sequence/value_track.hpp"
#include "core/support/job.hpp"

#include <filesystem>

namespace spliceglass {

[[nodiscard]] bool startsAsValues(std::string_view start);

/// Keeps what overlaps `region`, or everything on `genome` without one.
[[nodiscard]] ValueTrack readValues(const std::filesystem::path& path, const DnaSource& genome,
                                    std::optional<Locus> region, const Job& job);

} // namespace spliceglass
