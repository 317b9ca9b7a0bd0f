// The projects that this user has had open, and those that have no name yet.
#pragma once

#include <QString>

#include <filesystem>
#include <vector>

namespace spliceglass::window {

[[nodiscard]] bool isThere(const std::filesystem::path& path);

/// Makes its folder, but not the file.
[[nodiscard]] std::filesystem::path newUnnamedProject();
[[nodiscard]] bool isUnnamed(const std::filesystem::path& path);
[[nodiscard]] QString titleOfProject(const std::filesystem::path& path);

/// An empty path stands for no project.
void rememberAsLast(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path lastProject();

/// Named projects by their last use, then every unnamed one.
[[nodiscard]] std::vector<std::filesystem::path> recentProjects();

} // namespace spliceglass::window
