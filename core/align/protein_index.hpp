// The residues of a database, filed under spaced seeds over a reduced alphabet.
#pragma once

#include "core/align/extension.hpp"
#include "core/align/seed_table.hpp"
#include "core/sequence/isoform_database.hpp"

namespace spliceglass {

class ProteinIndex {
public:
    /// This many fences stand before and after all residues, and must do so around a query.
    static constexpr Position margin = 48;

    ProteinIndex() = default;
    ProteinIndex(const IsoformDatabase& database, const Job& job);

    /// All subjects, with a fence after each.
    [[nodiscard]] CodeSpan residues() const { return residues_; }
    /// Counts a protein once for each of its names, as BLAST would.
    [[nodiscard]] Position databaseLength() const { return databaseLength_; }

    struct Subject {
        IsoformIndex isoform;
        Interval place; ///< In `residues`.
    };
    [[nodiscard]] Subject subjectAt(Position position) const;

    struct Seeds {
        std::size_t weight = 0; ///< A short query gets a lighter seed.
        /// A seed with more places than this is low in complexity, and should be sampled.
        std::size_t mostPlaces = 0;
        std::vector<std::span<const std::uint32_t>> places; ///< Of the seed that starts at each residue.
    };
    [[nodiscard]] Seeds seedsOf(CodeSpan query) const;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(residues_, starts_, databaseLength_, seedWeight_, seeds_);
    }

private:
    LargeArray<std::uint8_t> residues_;
    LargeArray<std::uint32_t> starts_;
    Position databaseLength_ = 0;
    std::size_t seedWeight_ = 0;
    SeedTable seeds_;
};

} // namespace spliceglass
