// What a project holds: items to judge, the evidence for each, and what the curator made of it.
#pragma once

#include "core/events/candidates.hpp"
#include "core/formats/result_table.hpp"
#include "core/genes/clustering.hpp"

#include <variant>

namespace spliceglass::project {

enum class ItemKind : std::uint8_t { hit, handPair, transcript, place, finding };

/// One row of the queue. It is small, so that all of a project's fit in memory.
struct Item {
    std::string key; ///< The same for the same change and gene in any search or project.
    ItemKind kind = ItemKind::hit;
    std::string species{};
    std::string gene{}; ///< For a transcript or a finding its id, and for a place its label.
    Change change{};
    std::string otherSpecies{};
    std::string otherGene{};
    events::Relation relation = events::Relation::unknown;
    std::optional<double> score{};
    bool sequenceChanged = false; ///< The open database no longer has the sequences that it was judged on.

    [[nodiscard]] bool isPair() const { return kind == ItemKind::hit || kind == ItemKind::handPair; }
};

/// What a database says about a gene.
struct Knowledge {
    std::vector<Statement> statements;
    std::map<std::string, std::string> residuesOf; ///< Of the isoforms on which statements have places.
};

struct PairEvidence {
    events::NamedEvent query;
    events::NamedEvent candidate;
    Knowledge known;          ///< Of the candidate's gene.
    events::Candidate judged; ///< Without its inputs and its indices, which mean nothing to a later release.
    std::vector<Attribute> provenance;
};

struct TranscriptEvidence {
    genes::PredictedTranscript transcript;
    std::string protein;
    std::vector<Attribute> provenance;
};

/// A row of a table of results, such as a candidate for the bench or an exon's conservation in one species.
struct FindingEvidence {
    std::string locus;
    std::vector<Fact> facts;
    std::vector<Attribute> provenance;
};

/// A place has none.
using Evidence = std::variant<std::monostate, PairEvidence, TranscriptEvidence, FindingEvidence>;

enum class Verdict : std::uint8_t { none, accepted, rejected, unsure };

[[nodiscard]] Phrase nameOf(Verdict verdict);

struct Opinion {
    Verdict verdict = Verdict::none;
    std::string note{};
    std::vector<std::string> tags{};
    std::vector<std::string> citations{}; ///< Such as "PubMed:123" and "DOI:10.1/x".
    std::string author{};
    std::string time{}; ///< ISO 8601.

    bool operator==(const Opinion&) const = default;
};

/// A statement about the homologue, and what it becomes for the query.
struct Transfer {
    Statement source;
    std::string isoform{}; ///< Empty for the whole gene.
    std::optional<Interval> place{};

    bool operator==(const Transfer&) const = default;
};

/// All that the curator has done to one item, and so the unit of undo.
struct Judgement {
    Opinion own{};
    bool bookmarked = false;
    /// The curator's boundaries, where they replace those of the search.
    std::vector<Change> queryChanges{};
    std::vector<Change> candidateChanges{};
    std::vector<Transfer> transfers{};
    std::vector<Opinion> colleagues{}; ///< From merged projects.
    bool disputed = false;             ///< A colleague's verdict differs, and none has been given since.

    /// Any verdict but `accepted` withdraws the transfers.
    void decide(Verdict verdict);

    bool operator==(const Judgement&) const = default;
};

/// `ours` with a colleague's work added. Our verdict stands where we have one.
[[nodiscard]] Judgement mergedWith(Judgement ours, const Judgement& theirs);

/// Items separated by commas.
[[nodiscard]] std::vector<std::string> parseTags(std::string_view text);
/// The same, with PubMed ids and DOIs in one spelling. Anything else stays as typed.
[[nodiscard]] std::vector<std::string> parseCitations(std::string_view text);

/// The reverse of `labelOf`. Fails unless the changes lie within the event's isoforms, in order.
[[nodiscard]] std::vector<Change> parseChanges(std::string_view text, const events::Event& event);
[[nodiscard]] bool fitsWithin(std::span<const Change> changes, const events::Event& event);

struct Curated {
    Item item;
    Evidence evidence;
    Judgement judgement;
};

enum class InputRole : std::uint8_t { isoforms, target, informant, reference, geneModel, track, exonList };

struct Input {
    InputRole role = InputRole::isoforms;
    std::filesystem::path path;
    std::string name{}; ///< An informant's name, or the region of a target.
    std::string checksum{};

    bool operator==(const Input&) const = default;
};

} // namespace spliceglass::project
