// A whole gene against its homologues: which isoform is which, and which of its changes each species has.
#pragma once

#include "core/events/candidates.hpp"
#include "core/events/listing.hpp"

namespace spliceglass::events {

struct MappedIsoform {
    IsoformIndex query{};
    std::optional<IsoformIndex> counterpart; ///< Absent if the other gene has too few isoforms.
    double identity = 0;
    Position gapResidues = 0;
};

struct IsoformMap {
    GeneIndex gene{};
    Relation relation = Relation::unknown;
    std::vector<MappedIsoform> isoforms;
};

/// From least to most evidence.
enum class Presence : std::uint8_t { noOrthologue, oneFormKnown, partlyFound, found };

[[nodiscard]] Phrase nameOf(Presence presence);

struct ChangeRow {
    DistinctChange change;
    std::map<std::string, Presence> bySpecies; ///< Species without an orthologue are left out.

    [[nodiscard]] Presence in(const std::string& species) const;
};

struct GeneComparison {
    GeneIndex gene{};
    std::vector<IsoformMap> maps; ///< Orthologues first, then by falling similarity.
    std::vector<ChangeRow> changes;
};

/// `ensemble` must be one of `refined`.
[[nodiscard]] GeneComparison compareGene(const IndexedDatabase& database, GeneIndex gene, const Ensemble& ensemble,
                                         const Job& job);

[[nodiscard]] std::vector<GeneComparison> compareGenes(const IndexedDatabase& database,
                                                       std::span<const GeneIndex> genes, const Ensemble& ensemble,
                                                       const Job& job);

/// The columns of a matrix: every species with an orthologue, and, unless the database has very many, all others.
[[nodiscard]] std::vector<std::string> speciesOf(const IsoformDatabase& database,
                                                 std::span<const GeneComparison> comparisons);

void writeChangeMatrix(std::ostream& out, const IsoformDatabase& database, std::span<const GeneComparison> comparisons);
void writeIsoformMaps(std::ostream& out, const IsoformDatabase& database, std::span<const GeneComparison> comparisons);

} // namespace spliceglass::events
