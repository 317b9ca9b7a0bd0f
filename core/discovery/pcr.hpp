// PCR in silico.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/job.hpp"

#include <span>

namespace spliceglass::discovery {

/// Both from 5' to 3'.
using PrimerPair = std::array<std::string, 2>;

inline constexpr Position longestProduct = 3'000;

/// Either primer may prime either strand. One binds where its 3' base matches and at most two others do not.
[[nodiscard]] std::vector<Interval> productsOf(const PrimerPair& primers, std::string_view dna);

/// The same for many pairs in one reading of a genome, where a primer's last twelve bases must match.
[[nodiscard]] std::vector<std::vector<Locus>> productsOf(std::span<const PrimerPair> pairs, const DnaSource& genome,
                                                         const Job& job);

} // namespace spliceglass::discovery
