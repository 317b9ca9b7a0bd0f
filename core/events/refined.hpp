// The default method: contrasts pick a few pairs in each homologous gene, and the networks vote on their links.
#pragma once

#include "core/events/candidates.hpp"
#include "core/events/gene_pair.hpp"
#include "core/events/homologues.hpp"

namespace spliceglass::events {

/// Searches with the events of one gene, and keeps what they have in common. For one thread.
class RefinedSearch {
public:
    /// `members` are the isoforms of the query gene, or the user's own; they must outlive the search.
    RefinedSearch(const IndexedDatabase& database, std::vector<const Isoform*> members, std::optional<GeneIndex> gene,
                  Job job);

    /// The close homologues of the gene, and of those isoforms of `query` that are mostly their own.
    [[nodiscard]] std::set<GeneIndex> homologuesFor(MemberPair query);

    [[nodiscard]] GenePair& pairedWith(GeneIndex gene);

    /// With their links and inputs, but not yet voted on.
    [[nodiscard]] std::vector<Candidate> candidatesIn(GeneIndex gene, MemberPair query, Matches wanted = Matches::any);

private:
    [[nodiscard]] const Homologues& homologuesOfMember(std::size_t member);

    struct Paired {
        GeneIsoforms isoforms;
        GenePair pair;

        Paired(GeneIsoforms& query, std::vector<const Isoform*> members, const Job& job)
            : isoforms(std::move(members), job), pair(query, isoforms, job) {}
    };

    const IndexedDatabase& database_;
    std::optional<GeneIndex> gene_;
    Job job_;
    GeneIsoforms own_;
    std::map<std::size_t, Homologues> byMember_;
    std::map<GeneIndex, Paired> paired_;
};

[[nodiscard]] std::vector<const Isoform*> membersOf(const IsoformDatabase& database, GeneIndex gene);

[[nodiscard]] MemberPair memberPairOf(const IsoformDatabase& database, IsoformPair pair);

/// On one of the candidate's links alone.
[[nodiscard]] Vote voteOnLink(const Candidate& candidate, const Link& link, const Ensemble& ensemble);

/// After the vote: an event with a change that the other lacks is never accepted, and one that shares some of its
/// changes is a partial match. Each link of such an event gets a vote of its own.
void judgeLinks(Candidate& candidate, const Ensemble& ensemble);

} // namespace spliceglass::events
