// The member names listed here are keys of the stored format. To rename a member, write its key out by hand.
#include "core/project/encoding.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/checksum.hpp"

#include <nlohmann/json.hpp>

using nlohmann::json;

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    // NOLINTBEGIN(readability-identifier-naming): the library's names
    static void to_json(json& out, const std::optional<Value>& value) { out = value ? json(*value) : json(); }
    static void from_json(const json& in, std::optional<Value>& value) {
        value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
    }
    // NOLINTEND(readability-identifier-naming)
};

// NOLINTBEGIN: the library's macros
namespace spliceglass {

NLOHMANN_JSON_SERIALIZE_ENUM(Strand, {{Strand::forward, "+"}, {Strand::reverse, "-"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Statement::Kind, {{Statement::Kind::function, "function"},
                                               {Statement::Kind::tissue, "tissue"},
                                               {Statement::Kind::disease, "disease"},
                                               {Statement::Kind::isoformNote, "isoform_note"},
                                               {Statement::Kind::domain, "domain"},
                                               {Statement::Kind::site, "site"},
                                               {Statement::Kind::citation, "citation"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, begin, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IntervalPair, first, second)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Change, a, b)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variant, replaced, replacement)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Derivation, reference, variants, codons)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Isoform, id, residues, name, derivation, missingStart, missingEnd)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Statement, kind, text, isoform, place, evidence)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attribute, key, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fact, key, value, keyInEnglish, valueInEnglish)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CodingRegion, span, phase, hasStart, hasStop, geneticCode)

namespace genes {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PredictedTranscript, id, geneId, geneName, sequence, strand, exons, coding,
                                   informants, probability)
}

namespace events {
NLOHMANN_JSON_SERIALIZE_ENUM(LinkKind, {{LinkKind::unlike, "unlike"},
                                        {LinkKind::same, "same"},
                                        {LinkKind::overlapping, "overlapping"},
                                        {LinkKind::queryOnly, "query_only"},
                                        {LinkKind::candidateOnly, "candidate_only"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Relation, {{Relation::unknown, "unknown"},
                                        {Relation::orthologue, "orthologue"},
                                        {Relation::paralogue, "paralogue"},
                                        {Relation::sameGene, "same_gene"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Outcome, {{Outcome::filtered, "filtered"},
                                       {Outcome::accepted, "accepted"},
                                       {Outcome::partial, "partial"},
                                       {Outcome::outranked, "outranked"},
                                       {Outcome::outvoted, "outvoted"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Link, kind, query, candidate, agreement, queryDistance, candidateDistance,
                                   identityAC, identityBD, flankIdentity, lengthDisagreement, misplaced, gapResidues,
                                   edgeGapResidues, gapRuns, atStart, atEnd)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vote, outputs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Candidate, outcome, identity, vote, links, relation, validated)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Event, a, b, changes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NamedEvent, event, gene, species)
} // namespace events

namespace project {
NLOHMANN_JSON_SERIALIZE_ENUM(ItemKind, {{ItemKind::hit, "hit"},
                                        {ItemKind::handPair, "hand_pair"},
                                        {ItemKind::transcript, "transcript"},
                                        {ItemKind::place, "place"},
                                        {ItemKind::finding, "finding"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Verdict, {{Verdict::none, "none"},
                                       {Verdict::accepted, "accepted"},
                                       {Verdict::rejected, "rejected"},
                                       {Verdict::unsure, "unsure"}})
NLOHMANN_JSON_SERIALIZE_ENUM(InputRole, {{InputRole::isoforms, "isoforms"},
                                         {InputRole::target, "target"},
                                         {InputRole::informant, "informant"},
                                         {InputRole::reference, "reference"},
                                         {InputRole::geneModel, "gene_model"},
                                         {InputRole::track, "track"},
                                         {InputRole::exonList, "exon_list"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Knowledge, statements, residuesOf)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TranscriptEvidence, transcript, protein, provenance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FindingEvidence, locus, facts, provenance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Opinion, verdict, note, tags, citations, author, time)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Transfer, source, isoform, place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Judgement, own, bookmarked, queryChanges, candidateChanges, transfers, colleagues,
                                   disputed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Input, role, path, name, checksum)
} // namespace project

} // namespace spliceglass
// NOLINTEND

namespace spliceglass::project {
namespace {

/// CBOR, since it keeps any bytes of a name and each float exactly.
std::string packed(const json& value) {
    std::string bytes;
    json::to_cbor(value, bytes);
    return bytes;
}

template <typename Read>
auto unpacked(std::string_view bytes, const Read& read) {
    try {
        return read(json::from_cbor(bytes));
    } catch (const json::exception&) {
        throw BadRecord();
    }
}

template <typename Value>
Value unpacked(std::string_view bytes) {
    return unpacked(bytes, [](const json& value) { return value.get<Value>(); });
}

Message reasonOf(const json& stored) {
    constexpr std::array reasons{msg::changesElsewhere, msg::nothingShared, msg::outranked, msg::outvoted,
                                 msg::partlyShared};
    const auto id = stored.at("id").get<std::string>();
    const auto* const phrase = std::ranges::find_if(reasons, [&](const Phrase& one) { return id == one.id; });
    auto arguments = stored.at("arguments").get<std::vector<std::string>>();
    // A damaged record must not leave a field of the phrase without its argument.
    constexpr std::size_t mostFields = 4;
    arguments.resize(std::max(arguments.size(), mostFields));
    return phrase == reasons.end() ? Message() : Message::restored(*phrase, std::move(arguments));
}

bool isSound(const PairEvidence& pair) {
    const auto fits = [](const std::optional<Change>& change, const events::Event& event) {
        return !change || fitsWithin({&*change, 1}, event);
    };
    const events::Event& query = pair.query.event;
    const events::Event& candidate = pair.candidate.event;
    return fitsWithin(query.changes, query) && fitsWithin(candidate.changes, candidate) &&
           std::ranges::all_of(pair.judged.links, [&](const events::Link& link) {
               return fits(link.query, query) && fits(link.candidate, candidate);
           });
}

} // namespace

NewItem encoded(Item item, const Evidence& evidence) {
    NewItem made{std::move(item), {}, {}};
    const auto shared = [&](const json& value) {
        std::string bytes = packed(value);
        std::string checksum = md5Of(bytes);
        made.parts[checksum] = std::move(bytes);
        return checksum;
    };
    json record = json::object();
    if (const auto* pair = std::get_if<PairEvidence>(&evidence)) {
        const Message& reason = pair->judged.reason;
        record = {{"query", shared(pair->query)},
                  {"candidate", shared(pair->candidate)},
                  {"known", shared(pair->known)},
                  {"provenance", shared(pair->provenance)},
                  {"judged", pair->judged},
                  {"reason", {{"id", reason.phrase().id}, {"arguments", reason.arguments()}}}};
    } else if (const auto* transcript = std::get_if<TranscriptEvidence>(&evidence)) {
        record = *transcript;
    } else if (const auto* finding = std::get_if<FindingEvidence>(&evidence)) {
        record = *finding;
    }
    made.evidence = packed(record);
    return made;
}

Evidence decodeEvidence(std::string_view bytes, const std::function<std::string(const std::string&)>& partOf) {
    return unpacked(bytes, [&](const json& record) -> Evidence {
        if (record.empty()) {
            return {};
        }
        if (record.contains("facts")) {
            return record.get<FindingEvidence>();
        }
        if (record.contains("transcript")) {
            auto evidence = record.get<TranscriptEvidence>();
            if (evidence.transcript.exons.empty()) {
                throw BadRecord();
            }
            return evidence;
        }
        const auto part = [&](const char* key) {
            const auto checksum = record.at(key).get<std::string>();
            const std::string content = partOf(checksum);
            if (md5Of(content) != checksum) {
                throw BadRecord();
            }
            return json::from_cbor(content);
        };
        PairEvidence pair{part("query"), part("candidate"), part("known"), record.at("judged"), part("provenance")};
        pair.judged.reason = reasonOf(record.at("reason"));
        if (!isSound(pair)) {
            throw BadRecord();
        }
        return pair;
    });
}

std::string encoded(const Judgement& judgement) {
    return judgement == Judgement() ? "" : packed(judgement);
}

Judgement decodeJudgement(std::string_view bytes) {
    return bytes.empty() ? Judgement() : unpacked<Judgement>(bytes);
}

std::string encoded(const std::vector<Input>& inputs) {
    return packed(inputs);
}

std::vector<Input> decodeInputs(std::string_view bytes) {
    return bytes.empty() ? std::vector<Input>() : unpacked<std::vector<Input>>(bytes);
}

std::string wordFor(ItemKind kind) {
    return json(kind);
}

std::string wordFor(events::Relation relation) {
    return json(relation);
}

ItemKind itemKindOf(const std::string& word) {
    return json(word);
}

events::Relation relationOf(const std::string& word) {
    return json(word);
}

} // namespace spliceglass::project
