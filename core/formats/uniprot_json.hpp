// The JSON of UniProt's REST interface: one entry, an array of them, or a page of "results".
#pragma once

#include "core/formats/uniprot_entry.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

void readUniProtJson(InputFile& file, const Sink<UniProtEntry>& sink);

} // namespace spliceglass
