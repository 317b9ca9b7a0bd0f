// Files that were dropped or opened together, sorted by what they hold.
#pragma once

#include "app/window/file_dialogs.hpp"
#include "app/window/genome_request.hpp"

namespace spliceglass::window {

struct DroppedFiles {
    Paths isoforms;
    /// The first DNA, or that named "target", is its target.
    GenomeRequest genome;
    std::size_t dnaCount = 0;
    std::string listedSequence; ///< That of the exon list's first row.

    DroppedFiles(const Paths& paths, const Job& job);

    [[nodiscard]] bool hasGenomeFiles() const;
};

} // namespace spliceglass::window
