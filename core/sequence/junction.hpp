// Introns that RNA-seq reads span.
#pragma once

#include "core/sequence/dna_source.hpp"

#include <span>

namespace spliceglass {

struct Junction {
    Locus intron;
    std::int64_t reads = 0;

    auto operator<=>(const Junction&) const = default;
};

/// The strand on which an intron reads GT-AG, GC-AG or AT-AC, if it does on one.
[[nodiscard]] std::optional<Strand> splicedStrand(const DnaSource& genome, Locus intron);

/// The strand is left out: many files lack it, and an intron's bases tell it.
class Junctions {
public:
    /// The reads of those at one place add up.
    explicit Junctions(std::vector<Junction> junctions = {});

    [[nodiscard]] std::span<const Junction> all() const { return sorted_; }
    [[nodiscard]] std::int64_t readsOf(Locus intron) const;
    /// All that overlap `locus`, in order.
    [[nodiscard]] std::vector<Junction> at(Locus locus) const;

private:
    std::vector<Junction> sorted_;
    Position longest_ = 0;
};

} // namespace spliceglass
