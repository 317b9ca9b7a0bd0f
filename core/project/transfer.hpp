// What is known about a homologue, and which of it may be copied to the query.
#pragma once

#include "core/project/records.hpp"

namespace spliceglass::project {

/// From best to worst. The two after `sound` can be copied if the curator insists.
enum class Standing : std::uint8_t { sound, notExperimental, notOrthologue, residuesDiffer, fromTheQuery, citation };

struct Offer {
    Transfer transfer;
    Standing standing = Standing::sound;

    [[nodiscard]] bool canBeCopied() const { return standing <= Standing::notOrthologue; }
};

/// The statements that bear on the candidate's two isoforms, best first, with their places mapped onto the query.
[[nodiscard]] std::vector<Offer> offersOf(const PairEvidence& pair, const Job& job);

/// Copying through a match accepts it. Fails for a rejected match, and for an offer that cannot be copied.
void copyToQuery(Judgement& judgement, const Offer& offer);

/// A domain or site on C or D that the other of the two lacks, wholly or in part.
struct SplicedFeature {
    bool onD = false;
    Interval place;
    std::string text;
};

[[nodiscard]] std::vector<SplicedFeature> splicedFeatures(const PairEvidence& pair, const Job& job);

/// The UniProt accession in an isoform's id, or the whole of another kind of id.
[[nodiscard]] std::string accessionOf(const std::string& isoform);
[[nodiscard]] bool isFromUniProt(const std::string& isoform);

} // namespace spliceglass::project
