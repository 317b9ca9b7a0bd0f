// UniProt's flat files, from the VARSPLIC features of 2002 to today's VAR_SEQ.
#pragma once

#include "core/formats/uniprot_entry.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

void readUniProtText(InputFile& file, const Sink<UniProtEntry>& sink);

} // namespace spliceglass
