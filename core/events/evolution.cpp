#include "core/events/evolution.hpp"

#include "core/align/scoring.hpp"
#include "core/sequence/changes.hpp"

#include <cmath>

namespace spliceglass::events {
namespace {

/// Each letter about as often as in a hundred residues of a vertebrate protein.
constexpr std::string_view composition =
    "AAAAAAACCDDDDDEEEEEEEFFFFGGGGGGGHHHIIIIKKKKKKLLLLLLLLLLMMNNNNPPPPPPQQQQQRRRRRRSSSSSSSSTTTTTVVVVVVWYYY";

/// BLOSUM62 scores are log-odds in half bits, so accepting a draw by them gives the replacements that it was made from.
char replacementFor(char residue, Random& random) {
    constexpr std::int32_t highestBetweenDifferent = 4;
    for (;;) {
        const char drawn = composition[random.below(composition.size())];
        if (drawn != residue && random.unit() < std::exp2((proteinScoring()(residueCode(residue), residueCode(drawn)) -
                                                           highestBetweenDifferent) /
                                                          2.0)) {
            return drawn;
        }
    }
}

/// Draws what becomes of one residue after another. The rate varies in patches, as between domains and linkers,
/// and gaps gather in the fast ones.
class Drift {
public:
    Drift(double divergence, Random& random)
        : rate_(-std::log(1 - divergence)), gapShare_(random.between(0.005, 0.05)), random_(random) {
        newPatch();
    }

    void newPatch() { speed_ = std::exp(random_.between(-1.3, 1.0)); }

    std::string fateOf(char residue) {
        constexpr double meanPatchLength = 40;
        if (random_.unit() < 1 / meanPatchLength) {
            newPatch();
        }
        if (toDelete_ > 0) {
            --toDelete_;
            return {};
        }
        const double chance = 1 - std::exp(-rate_ * speed_);
        std::string fate(1, random_.unit() < chance ? replacementFor(residue, random_) : residue);
        if (random_.unit() < gapShare_ * chance * speed_) {
            const auto length = static_cast<std::size_t>(std::min(25.0, std::pow(1 - random_.unit(), -0.8)));
            if (random_.below(2) == 0) {
                toDelete_ = length;
            } else {
                fate += randomResidues(length, random_);
            }
        }
        return fate;
    }

    /// A lost stop codon, a gained one or a late frameshift gives a protein another end.
    void moveEnd(std::span<std::optional<std::string>> ownTail) {
        constexpr double chance = 0.2;
        if (random_.unit() < chance) {
            const std::size_t lost = random_.below(std::min<std::size_t>(ownTail.size() / 2, 25) + 1);
            std::ranges::fill(ownTail.last(lost), std::string());
            ownTail.back() = ownTail.back().value_or("") + randomResidues(random_.below(lost + 12), random_);
        }
    }

private:
    double rate_;
    double gapShare_;
    double speed_ = 1;
    std::size_t toDelete_ = 0;
    Random& random_;
};

using Fates = std::vector<std::optional<std::string>>;

void inherit(Fates& fates, const Isoform& isoform, const Fates& earlierFates, const Isoform& earlier) {
    Position own = 0;
    Position other = 0;
    const auto shareUpTo = [&](Position end) {
        for (; own < end; ++own, ++other) {
            fates[own] = fates[own] ? fates[own] : earlierFates[other];
        }
    };
    for (const Change& change : differencesBetween(isoform, earlier)) {
        shareUpTo(change.a.begin);
        own = change.a.end;
        other = change.b.end;
    }
    shareUpTo(std::ssize(fates));
}

} // namespace

std::string randomResidues(std::size_t length, Random& random) {
    std::string residues(length, 'A');
    std::ranges::generate(residues, [&] { return composition[random.below(composition.size())]; });
    return residues;
}

std::vector<Isoform> evolve(std::span<const Isoform* const> isoforms, double divergence, Random& random) {
    Drift drift(divergence, random);
    std::vector<Fates> allFates;
    std::vector<Isoform> copies;
    for (const Isoform* isoform : isoforms) {
        Fates fates(isoform->residues.size());
        fates.front() = isoform->residues.substr(0, 1);
        for (std::size_t earlier = 0; earlier < allFates.size(); ++earlier) {
            inherit(fates, *isoform, allFates[earlier], *isoforms[earlier]);
        }
        Isoform& copy = copies.emplace_back(
            Isoform{.id = isoform->id, .missingStart = isoform->missingStart, .missingEnd = isoform->missingEnd});
        std::size_t ownTail = 0;
        for (std::size_t at = 0; at < fates.size(); ++at) {
            ownTail = fates[at] ? 0 : ownTail + 1;
            if (ownTail == 1) {
                // An exon that only some isoforms use evolves at a pace of its own.
                drift.newPatch();
            }
            if (!fates[at]) {
                fates[at] = drift.fateOf(isoform->residues[at]);
            }
        }
        if (ownTail > 0) {
            drift.moveEnd(std::span(fates).last(ownTail));
        }
        for (const std::optional<std::string>& fate : fates) {
            copy.residues += fate.value_or("");
        }
        allFates.push_back(std::move(fates));
    }
    return copies;
}

} // namespace spliceglass::events
