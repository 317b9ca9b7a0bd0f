// What the header of a protein FASTA record says about its isoform, gene and species.
#pragma once

#include "core/sequence/isoform.hpp"

namespace spliceglass {

/// `header` is without its ">" and not empty.
[[nodiscard]] IsoformRecord describeProtein(std::string_view header, std::string residues);

/// Sets the missing ends of a protein that its source calls a fragment without saying where.
void markAsFragment(Isoform& isoform);

/// Empty for any other kind of id.
[[nodiscard]] std::string speciesOfEnsemblId(std::string_view id);
/// Other ids stay as they are, since in them a dot need not start a version.
[[nodiscard]] std::string withoutEnsemblVersion(std::string_view id);

} // namespace spliceglass
