// A file of checked sections that is mapped into memory, for caches. It is not portable between kinds of processor.
#pragma once

#include "core/support/job.hpp"
#include "core/support/large_array.hpp"

#include <vector>

namespace spliceglass {

void writeSections(const std::filesystem::path& path, std::uint64_t key,
                   std::span<const std::span<const std::byte>> sections, const Job& job);

/// None if the file is missing, damaged, or has another key.
[[nodiscard]] std::vector<LargeArray<std::byte>> mapSections(const std::filesystem::path& path, std::uint64_t key,
                                                             const Job& job);

} // namespace spliceglass
