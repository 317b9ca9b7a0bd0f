// Trains the DNA network.
#pragma once

#include "core/genes/joint/dna_network.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

/// Goes on from the weights that `network` has. Each pass shows it every exon once, and as many windows without one.
void trainDnaNetwork(DnaNetwork& network, std::span<const Piece> pieces, std::size_t passes, const Job& job);

} // namespace spliceglass::genes
