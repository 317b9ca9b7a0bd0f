// Dynamic programming over a lattice, for both strands at once. A path scores the sum of its exons and of the gaps
// between them; methods differ only in the exon scores that they bring.
#pragma once

#include "core/genes/lattice.hpp"
#include "core/support/job.hpp"

namespace spliceglass::genes {

/// Sums over all paths, as logarithms.
struct PathSums {
    double total = 0;
    std::vector<double> before; ///< For each exon, over all ways from the left end up to it.
    std::vector<double> after;  ///< Over all ways from it to the right end.
};

class Decoder {
public:
    /// Both must outlive the decoder.
    Decoder(const Lattice& lattice, const GapModel& gaps);

    /// Each gap takes the best component of its mixture.
    [[nodiscard]] ExonPath bestPath(std::span<const float> scores, const Job& job) const;

    [[nodiscard]] PathSums sums(std::span<const float> scores, const Job& job) const;

    /// The share of all paths that hold exactly this gene.
    [[nodiscard]] double probabilityOf(const ExonPath& gene, std::span<const float> scores, const PathSums& sums) const;

private:
    template <typename Value>
    [[nodiscard]] Value sweepRight(std::span<const float> scores, std::vector<Value>& before, const Job& job) const;

    const Lattice& lattice_;
    const GapModel& gaps_;
    std::vector<std::uint32_t> byEnd_;
};

} // namespace spliceglass::genes
