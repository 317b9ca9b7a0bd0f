// Searches and alignments of the isoforms of one query gene, each done once however many events need it.
#pragma once

#include "core/align/global_alignment.hpp"
#include "core/align/protein_index.hpp"

#include <map>

namespace spliceglass::events {

struct Comparison : GlobalAlignment {
    Identities identities;
};

/// For one thread.
class Comparisons {
public:
    explicit Comparisons(Job job) : job_(std::move(job)) {}

    [[nodiscard]] const Comparison& between(const Isoform& first, const Isoform& second);

    /// For each gene that a query hits, the isoforms that share its best bit score.
    using BestHits = std::map<GeneIndex, std::vector<IsoformIndex>>;
    [[nodiscard]] const BestHits& bestHits(const Isoform& query, const ProteinIndex& index,
                                           const IsoformDatabase& database);

    [[nodiscard]] const Job& job() const { return job_; }

private:
    [[nodiscard]] std::size_t numberOf(const Isoform& isoform);

    Job job_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::map<std::pair<std::size_t, std::size_t>, Comparison> alignments_;
    std::map<std::size_t, BestHits> hits_;
};

} // namespace spliceglass::events
