// Finds the proteins of a database that are similar to a query.
#pragma once

#include "core/align/extension.hpp"
#include "core/align/seed_table.hpp"
#include "core/sequence/isoform_database.hpp"

namespace spliceglass {

/// The query comes first in the span and the path.
struct ProteinHit : LocalAlignment {
    IsoformIndex subject{};
    double bits = 0;
    double eValue = 0;
};

enum class Alignments : std::uint8_t {
    all,
    /// At most four for each subject, from its strongest seeds. Much quicker for proteins with repeats.
    few
};

/// Spaced seeds over a reduced alphabet, extended without gaps and then with them.
class ProteinIndex {
public:
    static constexpr double largestEValue = 1e-5;

    ProteinIndex(const IsoformDatabase& database, const Job& job);

    /// Subjects by falling best score, each with all its separate alignments, the best first.
    [[nodiscard]] std::vector<ProteinHit> search(std::string_view query, const Job& job,
                                                 Alignments wanted = Alignments::all) const;

private:
    [[nodiscard]] std::vector<Segment> findSegments(CodeSpan fencedQuery, const Job& job) const;
    [[nodiscard]] std::vector<ProteinHit> alignSubject(CodeSpan query, std::size_t subject, std::span<Segment> segments,
                                                       Alignments wanted, const Job& job) const;

    Codes residues_; ///< All subjects, with fences between and around them.
    std::vector<Position> starts_;

    Position databaseLength_ = 0;
    std::size_t seedWeight_ = 0;
    SeedTable seeds_;
};

} // namespace spliceglass
