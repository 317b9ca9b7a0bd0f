// Finds the proteins of a database that are similar to a query: seeds are extended without gaps and then with them.
#pragma once

#include "core/align/protein_index.hpp"

namespace spliceglass {

/// The query comes first in the span and the path.
struct ProteinHit : LocalAlignment {
    IsoformIndex subject{};
    double bits = 0;
    double eValue = 0;
    Position identities = 0;
};

enum class Alignments : std::uint8_t {
    all,
    /// At most four for each subject, from its strongest seeds. Much quicker for proteins with repeats.
    few
};

/// The hits with E <= 1e-5: subjects by falling best score, each with all its separate alignments, the best first.
[[nodiscard]] std::vector<ProteinHit> searchProtein(const ProteinIndex& index, std::string_view query, const Job& job,
                                                    Alignments wanted = Alignments::all);

/// The same for each of a few dozen queries, and quicker where they are isoforms.
[[nodiscard]] std::vector<std::vector<ProteinHit>> searchProteins(const ProteinIndex& index,
                                                                  std::span<const std::string_view> queries,
                                                                  const Job& job, Alignments wanted = Alignments::all);

} // namespace spliceglass
