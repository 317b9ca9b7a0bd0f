// Marks predictions that may be transposons or retrocopies, which look like genes and align to every informant.
#pragma once

#include "core/genes/clustering.hpp"
#include "core/genes/evidence.hpp"

namespace spliceglass::genes {

void addCautions(std::span<PredictedTranscript> transcripts, const Evidence& evidence);

} // namespace spliceglass::genes
