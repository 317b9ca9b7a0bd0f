#include "core/events/refined_examples.hpp"

#include "core/events/evolution.hpp"
#include "core/events/gene_pair.hpp"
#include "core/events/refined_inputs.hpp"

#include <set>

namespace spliceglass::events {
namespace {

constexpr std::int32_t evolvedRounds = 3;
/// Evolving a gene compares all its isoforms, so a large one gives only some.
constexpr std::size_t mostIsoformsEvolved = 12;

/// The pair's two isoforms first, then the others of its gene.
std::vector<const Isoform*> membersAround(const IsoformDatabase& database, IsoformPair pair) {
    std::vector<const Isoform*> members{&database[pair.a], &database[pair.b]};
    for (const IsoformIndex other : database.geneOf(pair.a).isoforms) {
        if (other != pair.a && other != pair.b) {
            members.push_back(&database[other]);
        }
    }
    return members;
}

constexpr MemberPair firstTwo{0, 1};

/// Turns one isoform of an event into a near miss: another splice site, an extra microexon, or another exon.
void spoil(Isoform& a, Isoform& b, Random& random) {
    const std::vector<Change> changes = changesBetween(a, b);
    const Change change = changes[random.below(changes.size())];
    const bool inA = random.below(2) == 0;
    std::string& residues = inA ? a.residues : b.residues;
    const Interval stretch = inA ? change.a : change.b;
    if (stretch.length() >= 6 && random.below(3) == 0) {
        residues.replace(stretch.begin, stretch.length(), randomResidues(stretch.length(), random));
        return;
    }
    const bool hasLeft = stretch.begin > 2;
    const bool hasRight = stretch.end < std::ssize(residues);
    const bool onLeft = hasLeft && (!hasRight || random.below(2) == 0);
    const auto length = static_cast<Position>(3 + random.below(random.below(2) == 0 ? 6 : 30));
    const Position boundary = onLeft ? stretch.begin : stretch.end;
    if (const Interval cut = Interval{0, length}.shifted(boundary - (onLeft ? length : 0));
        random.below(3) == 0 && Interval{1, std::ssize(residues)}.contains(cut)) {
        residues.erase(cut.begin, length);
    } else {
        residues.insert(boundary, randomResidues(length, random));
    }
}

class ExampleMaker {
public:
    ExampleMaker(std::vector<const Isoform*> query, std::vector<LabelledInputs>& examples, const Job& job)
        : query_(std::move(query), job), examples_(examples), job_(job) {}

    /// The first two of `members` are the candidate.
    void addAlone(std::vector<const Isoform*> members, bool homologous, bool simulated) {
        GeneIsoforms other(std::move(members), job_);
        GenePair genes(query_, other, job_);
        add(genes, firstTwo, homologous, simulated);
    }

    void addWithRivals(std::vector<const Isoform*> members, bool simulated) {
        GeneIsoforms other(std::move(members), job_);
        GenePair genes(query_, other, job_);
        add(genes, firstTwo, true, simulated);
        std::set<MemberPair> rivals;
        for (const std::vector<std::size_t>& leftOut : {std::vector<std::size_t>{}, {0}, {1}, {0, 1}}) {
            std::ranges::copy(genes.bestPairs(firstTwo, leftOut), std::inserter(rivals, rivals.end()));
        }
        for (const MemberPair rival : rivals) {
            if (!carrySameChange(other.view(rival), other.view(firstTwo))) {
                add(genes, rival, false, simulated);
            }
        }
    }

private:
    void add(GenePair& genes, MemberPair candidate, bool homologous, bool simulated) {
        const LinkedEvents linked = genes.link(firstTwo, candidate);
        // Evolution can delete a microexon, or pull a change apart, and the copy is then no homologue.
        if (!linked.links.empty() && (!simulated || !homologous || std::ranges::all_of(linked.links, &Link::hasBoth))) {
            examples_.push_back(
                {refinedInputs(linked.links, linked.background), homologous, simulated, linked.identity});
        }
    }

    GeneIsoforms query_;
    std::vector<LabelledInputs>& examples_;
    const Job& job_;
};

std::vector<const Isoform*> pointersTo(const std::vector<Isoform>& isoforms) {
    std::vector<const Isoform*> pointers;
    std::ranges::transform(isoforms, std::back_inserter(pointers), [](const Isoform& one) { return &one; });
    return pointers;
}

} // namespace

std::vector<LabelledInputs> refinedExamples(const IsoformDatabase& database, const LabelledPair& pair, Random& random,
                                            const Job& job) {
    std::vector<LabelledInputs> examples;
    for (const auto& [asked, answer] : pair.bothWays()) {
        ExampleMaker maker(membersAround(database, asked), examples, job);
        std::vector<const Isoform*> members = membersAround(database, answer);
        if (!pair.homologous) {
            maker.addAlone(members, false, false);
            continue;
        }
        maker.addWithRivals(members, false);
        members.resize(std::min(members.size(), mostIsoformsEvolved));
        for (std::int32_t round = 0; round < evolvedRounds; ++round) {
            std::vector<Isoform> evolved = evolve(members, random.between(0.02, 0.55), random);
            if (!changesBetween(evolved[0], evolved[1]).empty()) {
                maker.addWithRivals(pointersTo(evolved), true);
                spoil(evolved[0], evolved[1], random);
                maker.addAlone(pointersTo(evolved), false, true);
            }
        }
    }
    return examples;
}

} // namespace spliceglass::events
