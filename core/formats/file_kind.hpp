// Tells formats apart by content, since users' file names say little.
#pragma once

#include "core/support/input_file.hpp"

namespace spliceglass {

enum class FileKind : std::uint8_t {
    proteinFasta,
    uniProtText,
    uniProtXml,
    uniProtJson,
    dnaFasta,
    twoBit,
    annotation,
    alignment,
    junctions,
    values,
    exonList,
    unknown
};

/// Reads nothing away from `file`. Fails if it is empty.
[[nodiscard]] FileKind kindOf(const InputFile& file);

/// "mouse" for "data/mouse.fa.gz".
[[nodiscard]] std::string stemOf(const std::filesystem::path& path);

/// "fa" for "data/mouse.FA.gz".
[[nodiscard]] std::string extensionOf(const std::filesystem::path& path);

} // namespace spliceglass
