// The transcripts worth weighing at a locus: the genes of the best path, and what differs from them by one event.
#pragma once

#include "core/genes/decoder.hpp"

namespace spliceglass::genes {

struct Candidate {
    ExonPath exons;
    double logChance = 0; ///< Of the paths that hold exactly this gene.
    /// Among the candidates, the gene of the best path that shares most with it; its own number if it is one.
    std::optional<std::size_t> primary{};
};

/// The primary ones come first. `proposed` are weighed too, however unlikely they are.
[[nodiscard]] std::vector<Candidate> findCandidates(const Decoder& decoder, std::span<const ExonPath> proposed,
                                                    const Job& job);

} // namespace spliceglass::genes
