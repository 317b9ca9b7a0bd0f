// Whole transcripts, projected into every informant.
#pragma once

#include "core/genes/evidence.hpp"

namespace spliceglass::genes {

/// As GTF, those that are intact. Each id ends in its informant's name.
void writeProjected(std::ostream& out, std::span<const Transcript> transcripts, const Evidence& evidence,
                    const Job& job);

} // namespace spliceglass::genes
