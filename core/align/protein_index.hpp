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

enum class Subjects : std::uint8_t {
    all,
    /// Only genes with two or more isoforms. E-values still count the whole database.
    alternativelySpliced
};

/// Spaced seeds over a reduced alphabet, extended without gaps and then with them.
class ProteinIndex {
public:
    static constexpr double largestEValue = 1e-5;

    ProteinIndex(const IsoformDatabase& database, Subjects subjects, const Job& job);

    /// Subjects by falling best score, each with all its separate alignments, the best first.
    [[nodiscard]] std::vector<ProteinHit> search(std::string_view query, const Job& job) const;

private:
    [[nodiscard]] std::vector<Segment> findSegments(CodeSpan fencedQuery, const Job& job) const;
    void alignSubject(CodeSpan query, std::size_t subject, std::span<Segment> segments, const Job& job,
                      std::vector<ProteinHit>& hits) const;

    Codes residues_; ///< All subjects, with fences between and around them.
    std::vector<Position> starts_;
    std::vector<IsoformIndex> subjects_;
    Position databaseLength_ = 0;
    std::size_t seedWeight_ = 0;
    SeedTable seeds_;
};

} // namespace spliceglass
