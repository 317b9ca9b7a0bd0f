// Splicing events of predicted and annotated genes, ranked by how likely a bench test is to find them.
#pragma once

#include "core/events/search.hpp"
#include "core/formats/result_table.hpp"
#include "core/genes/prediction.hpp"
#include "core/genes/projection.hpp"
#include "core/genes/splicing.hpp"

namespace spliceglass::discovery {

struct DatabaseMatch {
    std::string species;
    std::string gene;
};

struct Candidate {
    genes::SpliceEvent event;
    std::size_t sequence = 0;
    /// Every transcript of its gene, the likeliest first. The event's `transcripts` count in this.
    std::shared_ptr<const std::vector<Transcript>> gene;
    /// Forms A and B in transcripts that differ nowhere else, unless they differ at an end.
    std::array<Transcript, 2> forms{};
    std::vector<Change> changes{}; ///< From the protein of A to that of B.
    bool shiftsFrame = false;
    bool likelyDecays = false;     ///< One form, by nonsense-mediated decay.
    std::optional<bool> isKnown{}; ///< Absent without a reference.

    // Each of the next three is that of the weaker form.
    double probability = 0;
    std::size_t support = 0;             ///< Informants whose own pass has the form.
    std::optional<std::int64_t> reads{}; ///< Absent without junctions in the gene, or for a form without an intron.
    std::vector<genes::ProjectedExon> projected{}; ///< The worst exon, for each informant.
    std::vector<DatabaseMatch> matches{};
    double score = 0; ///< Log-odds, roughly.

    /// The bases that only one form has.
    [[nodiscard]] std::vector<Locus> ownLoci() const;
    /// From its place and its splice sites alone.
    [[nodiscard]] std::string id() const;
};

struct Discovery {
    std::vector<std::string> informants;
    std::vector<Candidate> candidates; ///< The best first.
    Provenance provenance;

    [[nodiscard]] ResultTable table() const;
    /// As GTF, those that the table names.
    void writeTranscripts(std::ostream& out) const;
};

struct DiscoveryInputs {
    const genes::Evidence& evidence;
    const genes::GeneModel& model;
    std::span<const Transcript> reference{};
    const events::IndexedDatabase* database = nullptr;
};

/// Predicts with `mars`, and with `joint` if the model has it. `kept` is as for `predictGenes`.
[[nodiscard]] Discovery discover(const DiscoveryInputs& inputs, const Job& job, genes::KeptScores& kept);

/// The two transcripts as an event of proteins. Fails if they make the same protein.
[[nodiscard]] events::Event proteinEventOf(const std::array<Transcript, 2>& forms, const DnaSource& genome);

} // namespace spliceglass::discovery
