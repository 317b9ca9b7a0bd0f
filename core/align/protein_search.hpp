// Finds the proteins of a database that are similar to a query: seeds are extended without gaps and then with them.
#pragma once

#include "core/align/protein_index.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace spliceglass {

/// The query comes first in the span and the path.
struct ProteinHit : LocalAlignment {
    IsoformIndex subject{};
    double bits = 0;
    double eValue = 0;
    Position identities = 0;
};

enum class Alignments : std::uint8_t {
    all,
    /// At most four for each subject, from its strongest seeds. Much quicker for proteins with repeats.
    few
};

/// Isoforms share most of their residues, so a search keeps what a later query can use again. No result depends on
/// the earlier queries. For one thread and a few dozen queries.
class ProteinSearch {
public:
    static constexpr double largestEValue = 1e-5;

    /// `index` must outlive the search.
    explicit ProteinSearch(const ProteinIndex& index) : index_(index) {}

    /// Subjects by falling best score, each with all its separate alignments, the best first.
    [[nodiscard]] std::vector<ProteinHit> hitsOf(std::string_view query, const Job& job,
                                                 Alignments wanted = Alignments::all);

private:
    /// The places of one seed that may yet give a segment.
    using Places = std::vector<std::uint32_t>;

    [[nodiscard]] std::vector<Places*> screenedPlaces(CodeSpan query, const Job& job);
    [[nodiscard]] std::vector<Segment> segmentsOf(CodeSpan query, const Job& job);

    const ProteinIndex& index_;
    std::deque<Codes> queries_;
    /// By the weight of the seed and the residues around it.
    std::map<std::size_t, std::unordered_map<std::string_view, Places>> places_;
    ReachMemory reaches_;
};

} // namespace spliceglass
