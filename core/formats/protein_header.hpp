// What the header of a protein FASTA record says about its isoform, gene and species.
#pragma once

#include "core/sequence/isoform.hpp"

namespace spliceglass {

/// `header` is without its ">" and not empty.
[[nodiscard]] IsoformRecord describeProtein(std::string_view header, std::string residues);

/// Sets the missing ends of a protein that its source calls a fragment without saying where.
void markAsFragment(Isoform& isoform);

} // namespace spliceglass
