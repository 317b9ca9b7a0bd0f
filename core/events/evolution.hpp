// Simulated evolution of a gene, to make training examples as far apart as paralogues are.
#pragma once

#include "core/sequence/isoform.hpp"
#include "core/support/random.hpp"

#include <span>

namespace spliceglass::events {

/// Copies of the isoforms after about `divergence` of their residues were replaced, with insertions and deletions
/// to match. What isoforms share changes alike in all of them, so each event is homologous to its copy.
[[nodiscard]] std::vector<Isoform> evolve(std::span<const Isoform* const> isoforms, double divergence, Random& random);

/// `length` residues of the usual composition.
[[nodiscard]] std::string randomResidues(std::size_t length, Random& random);

} // namespace spliceglass::events
