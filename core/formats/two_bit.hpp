// UCSC's 2bit format, in either byte order and with offsets of 32 or 64 bits.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

[[nodiscard]] bool startsAsTwoBit(std::string_view bytes);

/// Reads the names and lengths; bases are read as they are fetched. A gzipped or piped file is read into memory.
[[nodiscard]] std::shared_ptr<const DnaSource> openTwoBit(InputFile& file);

} // namespace spliceglass
