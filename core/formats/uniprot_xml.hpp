// UniProt's XML, read as a stream so that all of Swiss-Prot fits.
#pragma once

#include "core/formats/uniprot_entry.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

void readUniProtXml(InputFile& file, const Sink<UniProtEntry>& sink);

} // namespace spliceglass
