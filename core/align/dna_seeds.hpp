// Seeds for DNA, and the search for the gapless segments that they start.
#pragma once

#include "core/align/extension.hpp"
#include "core/align/seed_table.hpp"

namespace spliceglass {

/// DNA to search in or with. Seeds read two bases in every three, as third codon positions change most. They skip
/// soft-masked DNA and short tandem repeats, which an extension may still run through.
class SeedableDna {
public:
    SeedableDna() = default;
    explicit SeedableDna(std::string_view letters) { append(letters); }

    void reserve(Position length) {
        codes_.reserve(length);
        seedCodes_.reserve(length);
    }
    void append(std::string_view letters);
    void appendFence(Position length);

    [[nodiscard]] CodeSpan codes() const { return codes_; }

    /// The key of the seed that ends at each position from `first` on. `weight` is even and at most 14.
    void writeKeys(std::size_t weight, std::size_t first, std::span<std::uint32_t> keys) const;

private:
    Codes codes_;
    Codes seedCodes_; ///< `base::unknown` where no seed may lie.
};

/// In less DNA than this, the copies of an unmasked repeat are few enough to follow them all.
inline constexpr std::size_t leastCrowdedLength = 8'000'000;

class DnaIndex {
public:
    /// `dna` must outlive the index.
    DnaIndex(const SeedableDna& dna, std::size_t weight, const Job& job);

    /// Segments of at least `leastScore`. The indexed DNA comes first in them.
    [[nodiscard]] std::vector<Segment> findSegments(const SeedableDna& other, std::int32_t leastScore,
                                                    const Job& job) const;

private:
    const SeedableDna& dna_;
    std::size_t weight_;
    SeedTable seeds_;
};

} // namespace spliceglass
