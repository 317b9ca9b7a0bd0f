// A file of checked sections that is mapped into memory, for caches. It is not portable between kinds of processor.
#pragma once

#include "core/support/job.hpp"
#include "core/support/large_array.hpp"

#include <optional>
#include <vector>

namespace spliceglass {

/// Far quicker than MD5, and likewise no defence against forgery.
[[nodiscard]] std::uint64_t quickSumOf(std::span<const std::byte> bytes);
/// Nothing for a pipe, which cannot be read twice, and for a file that cannot be read.
[[nodiscard]] std::optional<std::uint64_t> quickSumOfFile(const std::filesystem::path& path, const Job& job);

void writeSections(const std::filesystem::path& path, std::uint64_t key,
                   std::span<const std::span<const std::byte>> sections, const Job& job);

/// None if the file is missing, damaged, or has another key.
[[nodiscard]] std::vector<LargeArray<std::byte>> mapSections(const std::filesystem::path& path, std::uint64_t key,
                                                             const Job& job);

} // namespace spliceglass
