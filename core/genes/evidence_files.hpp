// The informants' alignments, written for other tools.
#pragma once

#include "core/genes/evidence.hpp"

namespace spliceglass::genes {

/// MAF, or, for a `name` that ends in .bedgraph or .bg, a track for each informant with its share of matching bases.
void writeEvidence(std::ostream& out, const std::filesystem::path& name, const Evidence& evidence);

} // namespace spliceglass::genes
