// Sums that tell contents apart but are no defence against forgery.
#pragma once

#include "core/support/job.hpp"

#include <filesystem>
#include <optional>
#include <span>

namespace spliceglass {

[[nodiscard]] std::string md5Of(std::string_view bytes);

/// As md5sum gives it. Empty for a pipe, which cannot be read twice, and for a missing file.
[[nodiscard]] std::string md5OfFile(const std::filesystem::path& path, const Job& job);

/// Far quicker than MD5, for files that only this program checks.
[[nodiscard]] std::uint64_t quickSumOf(std::span<const std::byte> bytes);
[[nodiscard]] std::uint64_t quickSumOfText(std::string_view text);
/// Nothing for a pipe, and for a file that cannot be read.
[[nodiscard]] std::optional<std::uint64_t> quickSumOfFile(const std::filesystem::path& path, const Job& job);

} // namespace spliceglass
