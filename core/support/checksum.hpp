// MD5 sums, which tell contents apart but are no defence against forgery.
#pragma once

#include "core/support/job.hpp"

#include <filesystem>

namespace spliceglass {

[[nodiscard]] std::string md5Of(std::string_view bytes);

/// As md5sum gives it. Empty for a pipe, which cannot be read twice, and for a missing file.
[[nodiscard]] std::string md5OfFile(const std::filesystem::path& path, const Job& job);

} // namespace spliceglass
