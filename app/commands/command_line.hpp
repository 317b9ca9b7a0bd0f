// Parses the arguments, and runs the subcommand that they name or else the window.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace spliceglass::commands {

using WindowRunner = std::function<int(const std::vector<std::filesystem::path>& files)>;

/// Returns the exit code: 0 on success, 1 for bad input and 2 for bad usage.
int runCommandLine(int argc, const char* const* argv, const WindowRunner& runWindow);

} // namespace spliceglass::commands
