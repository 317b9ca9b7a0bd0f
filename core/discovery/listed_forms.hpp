// The two forms of each listed event, made by editing the annotated transcript that fits it best.
#pragma once

#include "core/formats/exon_lists.hpp"
#include "core/genes/projection.hpp"

namespace spliceglass::discovery {

enum class Effect : std::uint8_t {
    inFrame,
    frameshift,
    earlyStop,
    startRemoved,
    utr,
    nonCoding,
    noTranscript,
    unsupported
};

[[nodiscard]] Phrase nameOf(Effect effect);

struct ListedForms {
    Effect effect = Effect::noTranscript;
    std::optional<Locus> locus{}; ///< Of the event's own bases; absent off the target.
    std::string transcript{};     ///< The id of the one that was edited.
    /// The inclusion form and the other. Both code unless the effect says otherwise.
    std::optional<std::array<Transcript, 2>> forms{};
    /// The user's own exon first. What a species must have kept for both forms to be possible there.
    std::vector<genes::ExonDemands> exons{};

    [[nodiscard]] bool changesProtein() const { return effect <= Effect::earlyStop; }
};

/// One for each event. Fails if few of their splice sites fit `genome`.
[[nodiscard]] std::vector<ListedForms> formsOf(const ExonList& list, std::span<const Transcript> annotation,
                                               const DnaSource& genome, const Job& job);

} // namespace spliceglass::discovery
