#include "core/events/published.hpp"

#include "core/support/catalogue.hpp"

#include <cmath>

namespace spliceglass::events {
namespace {

constexpr double leastIdentity = 0.5;

/// One of the query's two isoforms, with its side of each change.
struct Side {
    const Isoform& isoform;
    Interval Change::* stretch;
};

std::array<Side, 2> sidesOf(const Event& query) {
    return {{{query.a, &Change::a}, {query.b, &Change::b}}};
}

/// Summed over the changes; a change for which the isoform has no stretch adds nothing.
double summedLocalIdentity(const Event& query, const Side& side, const Identities& identities) {
    double sum = 0;
    for (const Change& change : query.changes) {
        sum += identities.within(change.*side.stretch);
    }
    return sum;
}

/// Why `hit` cannot stand for this side of the query, if it cannot.
std::optional<Message> objectionTo(const Isoform& hit, const Event& query, const Side& side, Comparisons& comparisons) {
    const Identities& identities = comparisons.between(side.isoform, hit).identities;
    const auto percent = [](double share) { return std::floor(100 * share); };
    if (identities.global() < leastIdentity) {
        return Message(msg::lowGlobalIdentity, hit.id, percent(identities.global()), side.isoform.id);
    }
    const auto stretches =
        std::ranges::count_if(query.changes, [&](const Change& change) { return !(change.*side.stretch).empty(); });
    const double local =
        stretches == 0 ? 1 : summedLocalIdentity(query, side, identities) / static_cast<double>(stretches);
    if (local < leastIdentity) {
        return Message(msg::lowLocalIdentity, hit.id, percent(local), side.isoform.id);
    }
    return std::nullopt;
}

Candidate judged(IsoformPair pair, const Event& query, Method method, const IsoformDatabase& database,
                 Comparisons& comparisons) {
    const Isoform& c = database[pair.a];
    const Isoform& d = database[pair.b];
    Candidate candidate{pair};
    candidate.identity = meanIdentity(query, c, d, comparisons);
    std::optional<Message> objection;
    if (method == Method::published) {
        objection = objectionTo(c, query, sidesOf(query)[0], comparisons);
        objection = objection ? objection : objectionTo(d, query, sidesOf(query)[1], comparisons);
    }
    if (pair.a == pair.b && !(objection && objection->is(msg::lowGlobalIdentity))) {
        objection = Message(msg::sameBestHit, c.id);
    } else if (!objection && changesBetween(c, d).empty()) {
        objection = Message(msg::onlyFragment, c.id, d.id);
    }
    if (objection) {
        candidate.outcome = Outcome::filtered;
        candidate.reason = std::move(*objection);
    } else if (method == Method::published) {
        candidate.inputs = publishedInputs(query, c, d, comparisons);
    }
    return candidate;
}

} // namespace

std::span<const Phrase> publishedInputNames() {
    static constexpr std::array published{msg::globalAC, msg::globalAD, msg::globalBC, msg::globalBD,
                                          msg::localAC,  msg::localAD,  msg::localBC,  msg::localBD,
                                          msg::sizeAC,   msg::sizeAD,   msg::sizeBC,   msg::sizeBD};
    return published;
}

double meanIdentity(const Event& query, const Isoform& c, const Isoform& d, Comparisons& comparisons) {
    return (comparisons.between(query.a, c).identities.global() + comparisons.between(query.b, d).identities.global()) /
           2;
}

Inputs publishedInputs(const Event& query, const Isoform& c, const Isoform& d, Comparisons& comparisons) {
    Inputs inputs(publishedInputNames().size());
    constexpr std::size_t pairings = 4;
    std::size_t pairing = 0;
    for (const Side& side : sidesOf(query)) {
        for (const Isoform* other : {&c, &d}) {
            const Identities& identities = comparisons.between(side.isoform, *other).identities;
            inputs[pairing] = 100 * identities.global();
            inputs[pairings + pairing] =
                100 * summedLocalIdentity(query, side, identities) / static_cast<double>(query.changes.size());
            inputs[2 * pairings + pairing] =
                static_cast<double>(other->residues.size()) / static_cast<double>(side.isoform.residues.size());
            ++pairing;
        }
    }
    return inputs;
}

std::vector<Candidate> bestHitCandidates(const Event& query, Method method, const IsoformDatabase& database,
                                         const ProteinIndex& index, Comparisons& comparisons) {
    const Comparisons::BestHits& hitsOfB = comparisons.bestHits(query.b, index, database);
    std::vector<Candidate> candidates;
    for (const auto& [gene, bestForA] : comparisons.bestHits(query.a, index, database)) {
        const auto bestForB = hitsOfB.find(gene);
        if (bestForB == hitsOfB.end() || database[gene].isoforms.size() < 2) {
            continue;
        }
        for (const IsoformIndex c : bestForA) {
            for (const IsoformIndex d : bestForB->second) {
                // An isoform paired with itself is only listed to explain a gene that has nothing else.
                if (c != d || bestForA.size() + bestForB->second.size() == 2) {
                    candidates.push_back(judged({c, d}, query, method, database, comparisons));
                }
            }
        }
    }
    return candidates;
}

} // namespace spliceglass::events
