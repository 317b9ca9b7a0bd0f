#include "core/events/refined.hpp"

#include "core/events/refined_inputs.hpp"
#include "core/support/catalogue.hpp"

namespace spliceglass::events {

std::vector<const Isoform*> membersOf(const IsoformDatabase& database, GeneIndex gene) {
    std::vector<const Isoform*> members;
    std::ranges::transform(database[gene].isoforms, std::back_inserter(members),
                           [&](IsoformIndex index) { return &database[index]; });
    return members;
}

MemberPair memberPairOf(const IsoformDatabase& database, IsoformPair pair) {
    const std::vector<IsoformIndex>& all = database.geneOf(pair.a).isoforms;
    const auto memberOf = [&](IsoformIndex index) {
        return static_cast<std::size_t>(std::ranges::lower_bound(all, index) - all.begin());
    };
    return {memberOf(pair.a), memberOf(pair.b)};
}

RefinedSearch::RefinedSearch(const IndexedDatabase& database, std::vector<const Isoform*> members,
                             std::optional<GeneIndex> gene, Job job)
    : database_(database), gene_(gene), job_(std::move(job)), own_(std::move(members), job_) {}

const Homologues& RefinedSearch::homologuesOfMember(std::size_t member) {
    if (gene_ && member == own_.longest()) {
        return database_.homologuesOf(*gene_, job_);
    }
    const auto found = byMember_.find(member);
    return found != byMember_.end() ? found->second
                                    : byMember_[member] = database_.homologuesOf(own_[member].residues, job_);
}

std::set<GeneIndex> RefinedSearch::homologuesFor(MemberPair query) {
    std::set<GeneIndex> genes;
    for (const std::size_t member : {own_.longest(), query.a, query.b}) {
        Position ownResidues = 0;
        for (const Change& change : own_.view({member, own_.longest()}).differences) {
            ownResidues += change.a.length();
        }
        if (member == own_.longest() || 2 * ownResidues > std::ssize(own_[member].residues)) {
            for (const auto& [gene, homologue] : homologuesOfMember(member)) {
                if (homologue.isClose) {
                    genes.insert(gene);
                }
            }
        }
    }
    return genes;
}

GenePair& RefinedSearch::pairedWith(GeneIndex gene) {
    const auto found = paired_.find(gene);
    return (found != paired_.end() ? found
                                   : paired_.try_emplace(gene, own_, membersOf(database_.isoforms(), gene), job_).first)
        ->second.pair;
}

std::vector<Candidate> RefinedSearch::candidatesIn(GeneIndex gene, MemberPair query, Matches wanted) {
    const std::vector<IsoformIndex>& isoforms = database_.isoforms()[gene].isoforms;
    std::vector<Candidate> candidates;
    if (isoforms.size() < 2) {
        return candidates;
    }
    GenePair& genes = pairedWith(gene);
    for (const MemberPair pair : genes.bestPairs(query)) {
        LinkedEvents linked = genes.link(query, pair, wanted);
        if (!linked.links.empty()) {
            Inputs inputs = refinedInputs(linked.links, linked.background);
            candidates.push_back({.pair = {isoforms[pair.a], isoforms[pair.b]},
                                  .identity = linked.identity,
                                  .inputs = std::move(inputs),
                                  .links = std::move(linked.links),
                                  .background = linked.background});
        }
    }
    return candidates;
}

Vote voteOnLink(const Candidate& candidate, const Link& link, const Ensemble& ensemble) {
    // Another event that explains the whole candidate better says nothing against one of its changes.
    Background background = candidate.background;
    background.rivalry = 1;
    return ensemble.vote(refinedInputs({&link, 1}, background));
}

void judgeLinks(Candidate& candidate, const Ensemble& ensemble) {
    std::vector<Link>& links = candidate.links;
    if (candidate.outcome == Outcome::accepted && std::ranges::all_of(links, &Link::hasBoth)) {
        std::ranges::for_each(links, [](Link& link) { link.kind = LinkKind::same; });
        return;
    }
    for (Link& link : links) {
        if (links.size() > 1 && link.hasBoth() && voteOnLink(candidate, link, ensemble).accepts()) {
            link.kind = LinkKind::same;
        }
    }
    const auto same = std::ranges::count(links, LinkKind::same, &Link::kind);
    const auto overlapping = std::ranges::count(links, LinkKind::overlapping, &Link::kind);
    if (same + overlapping > 0) {
        candidate.outcome = Outcome::partial;
        candidate.reason =
            same < std::ssize(links) ? Message(msg::partlyShared, same, overlapping, links.size()) : candidate.reason;
    } else if (std::ranges::none_of(links, &Link::hasBoth)) {
        candidate.outcome = Outcome::outvoted;
        candidate.reason = msg::changesElsewhere;
    } else if (candidate.outcome == Outcome::accepted) {
        candidate.outcome = Outcome::outvoted;
        candidate.reason = msg::nothingShared;
    }
}

} // namespace spliceglass::events
