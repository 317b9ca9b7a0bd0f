// The built-in example: real data, on which everything is computed afresh.
#pragma once

#include "app/window/genome_request.hpp"

namespace spliceglass::window {

struct Example {
    std::filesystem::path isoforms;
    std::string firstIsoform; ///< Its event is searched at the start.
    GenomeRequest genome;
};

/// Copies the example's files out of the program, since core reads from disk.
[[nodiscard]] Example unpackExample(const std::filesystem::path& folder);

} // namespace spliceglass::window
