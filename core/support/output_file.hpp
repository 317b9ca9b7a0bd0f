// Writes a file whole or not at all.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace spliceglass {

/// A file with this extension is never replaced.
inline constexpr std::string_view projectExtension = ".spliceglass";

/// Lets `write` fill a temporary file, which then takes the place of `path`. If anything fails, `path` stays as it
/// was. "-" is standard output; devices and pipes are written directly. A name that ends in .gz is gzipped.
void writeWhole(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// `text` with an underscore for whatever is not safe in a file's name on every system.
[[nodiscard]] std::string safeInFileName(std::string text);

/// Creates a folder for output, with its parents, unless it is there.
void makeFolder(const std::filesystem::path& path);

} // namespace spliceglass
