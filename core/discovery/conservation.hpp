// For each listed event and each species, two separate answers: what its known isoforms show, and what its DNA allows.
#pragma once

#include "core/discovery/listed_forms.hpp"
#include "core/events/homologues.hpp"
#include "core/formats/result_table.hpp"
#include "core/genes/evidence.hpp"

namespace spliceglass::discovery {

enum class KnownForms : std::uint8_t { both, one, neither, noGene };

[[nodiscard]] Phrase nameOf(KnownForms known);

struct Answer {
    /// Absent where the database lacks the species, or the event does not change a protein.
    std::optional<KnownForms> isoforms{};
    std::string orthologue{};
    std::array<std::optional<Isoform>, 2> examples{}; ///< Of each form that is known.
    /// The worst of the event's exons, at the place of the user's own. Absent without an informant or a transcript.
    std::optional<genes::ProjectedExon> dna{};
    std::string coordinates{};
    Strand strand = Strand::forward;
};

struct Conservation {
    ExonList list;
    std::vector<ListedForms> forms;
    std::vector<std::string> species;
    std::vector<std::vector<Answer>> answers; ///< By event and species.

    /// A row for each event and species, in that order, which ends with the user's own columns.
    [[nodiscard]] ResultTable table(const DnaSource& target) const;
};

/// The genes of the events, which are all that informants need to be aligned to.
[[nodiscard]] std::vector<Locus> lociOf(std::span<const ListedForms> forms, const DnaSource& target);

/// `database` may be null.
[[nodiscard]] Conservation conservationOf(ExonList list, std::vector<ListedForms> forms,
                                          const genes::Evidence& evidence, std::span<const Transcript> annotation,
                                          const events::IndexedDatabase* database, const Job& job);

} // namespace spliceglass::discovery
