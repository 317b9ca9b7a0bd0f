// The program's own folders among the user's.
#pragma once

#include <filesystem>

namespace spliceglass::storage {

/// For indexes and downloads.
[[nodiscard]] std::filesystem::path cacheFolder();

/// For projects that have no name yet.
[[nodiscard]] std::filesystem::path unnamedProjectFolder();

} // namespace spliceglass::storage
