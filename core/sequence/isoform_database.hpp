// Isoforms grouped into genes, and found by the ids that users type.
#pragma once

#include "core/sequence/isoform.hpp"

#include <span>
#include <unordered_map>

namespace spliceglass {

enum class IsoformIndex : std::uint32_t {};
enum class GeneIndex : std::uint32_t {};

struct IsoformName {
    std::string id;
    std::string fastaId;
};

/// Identical proteins of one gene are one entry with several names.
struct IsoformEntry : Isoform {
    GeneIndex gene{};
    std::vector<IsoformName> names; ///< The first is `id`.
};

struct Gene {
    std::string name;
    std::string species;
    std::string description;
    std::vector<IsoformIndex> isoforms; ///< Ascending.
    std::string id{};
    std::vector<Statement> statements{};
};

/// An id in upper case, without UniProt's pipes and without a version.
[[nodiscard]] std::string looseId(std::string_view id);

class IsoformDatabase {
public:
    static constexpr std::size_t mostIsoformsPerGene = 2'000;

    /// Fails if the id is taken by another sequence or gene.
    void add(IsoformRecord record);

    [[nodiscard]] std::span<const IsoformEntry> isoforms() const { return isoforms_; }
    [[nodiscard]] std::span<const Gene> genes() const { return genes_; }
    [[nodiscard]] const IsoformEntry& operator[](IsoformIndex index) const {
        return isoforms_[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] const Gene& operator[](GeneIndex index) const { return genes_[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const Gene& geneOf(IsoformIndex index) const { return (*this)[(*this)[index].gene]; }

    [[nodiscard]] const IsoformEntry& longestOf(GeneIndex gene) const;

    /// By its id; failing that, in any case, without its version, or by its UniProt entry's accession, its
    /// transcript's id or its whole FASTA id.
    /// An id that fits none or several is an error at `place`.
    [[nodiscard]] IsoformIndex find(std::string_view id, const std::optional<FilePlace>& place = {}) const;
    [[nodiscard]] bool knows(std::string_view id) const { return !matching(id).empty(); }

    /// For a cache, in parts that threads can take. Nothing may be added to a database that was restored.
    static constexpr std::size_t partCount = 4;
    template <typename Archive>
    void serializePart(Archive& archive, std::size_t part) {
        if (part == 0) {
            archive(isoforms_);
        } else if (part == 1) {
            archive(genes_);
        } else if (part == 2) {
            archive(byId_);
        } else {
            archive(byLooseId_);
        }
    }

private:
    [[nodiscard]] GeneIndex geneFor(const IsoformRecord& record);
    [[nodiscard]] std::vector<IsoformIndex> matching(std::string_view id) const;

    std::vector<IsoformEntry> isoforms_;
    std::vector<Gene> genes_;
    std::unordered_map<std::string, GeneIndex> geneByKey_;
    std::unordered_map<std::string, IsoformIndex> byId_;
    std::unordered_multimap<std::string, IsoformIndex> byLooseId_;
};

} // namespace spliceglass
