// The isoforms of a query and a candidate in one alignment, for display.
#pragma once

#include "core/events/event.hpp"
#include "core/support/job.hpp"

#include <filesystem>

namespace spliceglass::events {

struct AlignedIsoform {
    std::string id;
    std::string name;
    std::string letters;             ///< With "-" for gaps; as long as every other row.
    std::vector<Position> columns;   ///< Of each residue.
    std::vector<Interval> stretches; ///< Its side of each change of its event, in residues; some are empty.

    /// The columns that a stretch covers; for an empty one, the point where it would be.
    [[nodiscard]] Interval columnsOf(Interval stretch) const;
};

/// Rows A and B, then C and D if there is a candidate. The two sides of a substitution stand one after the other,
/// as their exons do in the gene, so each spliced stretch lies opposite its counterpart or opposite nothing.
[[nodiscard]] std::vector<AlignedIsoform> alignEvents(const Event& query, const std::optional<Event>& candidate,
                                                      const Job& job);

/// Clustal for a `name` that ends in .aln or .clustal, and aligned FASTA for any other.
void writeAlignment(std::ostream& out, const std::filesystem::path& name, std::span<const AlignedIsoform> rows);

} // namespace spliceglass::events
