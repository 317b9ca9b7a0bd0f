// The first stage of protein search: seed hits are screened, and extended without gaps.
#pragma once

#include "core/align/protein_index.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace spliceglass {

/// Isoforms share most of their residues, so this keeps what a later query can use again. No result depends on the
/// earlier queries. For one thread and a few dozen queries.
class ProteinSeeding {
public:
    /// `index` must outlive this.
    explicit ProteinSeeding(const ProteinIndex& index) : index_(index) {}

    /// The codes of a query, which live as long as this.
    [[nodiscard]] CodeSpan add(std::string_view query);

    /// Those worth extending with gaps, for a query that was added. Their second places are in the index's residues.
    [[nodiscard]] std::vector<Segment> segmentsOf(CodeSpan query, const Job& job);

private:
    /// The places of one seed that may yet give a segment.
    using Places = std::vector<std::uint32_t>;

    [[nodiscard]] std::vector<Places*> screenedPlaces(CodeSpan query, const Job& job);

    const ProteinIndex& index_;
    std::deque<Codes> queries_;
    /// By the weight of the seed and the residues around it.
    std::map<std::size_t, std::unordered_map<std::string_view, Places>> places_;
};

} // namespace spliceglass
