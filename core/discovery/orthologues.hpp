// The orthologues that a database has of an annotation's genes.
#pragma once

#include "core/events/homologues.hpp"
#include "core/sequence/transcript.hpp"

namespace spliceglass::discovery {

/// Safe to use from several threads.
class Orthologues {
public:
    /// `database` must outlive this.
    Orthologues(const events::IndexedDatabase& database, std::span<const Transcript> annotation,
                const DnaSource& genome, const Job& job);

    /// By species. `protein` is one that the gene of `transcript` makes.
    [[nodiscard]] std::map<std::string, std::vector<GeneIndex>> of(const Transcript& transcript,
                                                                   std::string_view protein, const Job& job) const;

private:
    [[nodiscard]] bool leadsBack(GeneIndex other, const Transcript& transcript, double score, const Job& job) const;
    [[nodiscard]] bool hasCloserKin(GeneIndex other, const events::Homologues& ofQuery, const Job& job) const;

    const events::IndexedDatabase& database_;
    events::IndexedDatabase own_; ///< The longest protein of each annotated gene.
};

} // namespace spliceglass::discovery
