// The genes that are homologous to a query gene, and which of them are its orthologues.
#pragma once

#include "core/align/protein_index.hpp"

#include <filesystem>
#include <map>
#include <mutex>
#include <set>

namespace spliceglass::events {

enum class Relation : std::uint8_t { orthologue, paralogue, sameGene, unknown };

[[nodiscard]] Phrase nameOf(Relation relation);

/// About 35% identity over both proteins whole.
inline constexpr double leastOrthologueScore = 0.18;

struct Homologue {
    double score = 0;     ///< From 0 to 1, for its most similar isoform.
    bool isClose = false; ///< Alike enough, over enough of its length, for splicing to be compared.
};
using Homologues = std::map<GeneIndex, Homologue>;

/// A database made ready for searches. Safe to use from several threads.
class IndexedDatabase {
public:
    IndexedDatabase(IsoformDatabase loaded, const Job& job);
    IndexedDatabase(ProteinIndex index, IsoformDatabase loaded)
        : isoforms_(std::move(loaded)), index_(std::move(index)) {}

    [[nodiscard]] const IsoformDatabase& isoforms() const { return isoforms_; }
    [[nodiscard]] const ProteinIndex& index() const { return index_; }

    [[nodiscard]] Homologues homologuesOf(std::string_view protein, const Job& job) const;
    /// Those of the gene's longest isoform, which are remembered.
    [[nodiscard]] const Homologues& homologuesOf(GeneIndex gene, const Job& job) const;

    /// Orthologues are each other's best genes in their species. A gene also counts if it is nearer to such an
    /// orthologue of its own species than that is to the query, since it then arose after the species parted.
    [[nodiscard]] Relation relationOf(GeneIndex query, GeneIndex other, const Job& job) const;

    /// The user's word replaces that rule: a table with two genes a row, each named by itself or by an isoform.
    void readOrthologues(const std::filesystem::path& path, const Job& job);

private:
    [[nodiscard]] GeneIndex bestIn(const std::string& species, GeneIndex query, GeneIndex fallback,
                                   const Job& job) const;
    [[nodiscard]] double scoreBetween(GeneIndex query, GeneIndex other, const Job& job) const;

    IsoformDatabase isoforms_;
    ProteinIndex index_;
    std::optional<std::set<std::pair<GeneIndex, GeneIndex>>> declared_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<GeneIndex, Homologues> remembered_;
};

/// The genes of this name, in any case, or else the gene of the isoform with this id. Fails if there is none.
[[nodiscard]] std::vector<GeneIndex> findGenes(const IsoformDatabase& database, std::string_view name);

} // namespace spliceglass::events
