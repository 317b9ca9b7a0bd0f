#include "core/project/exports.hpp"

#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/formats/table.hpp"
#include "core/project/encoding.hpp"
#include "core/project/transfer.hpp"
#include "core/support/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <ostream>
#include <sstream>

namespace spliceglass::project {
namespace {

using Json = nlohmann::ordered_json;

std::string cellOf(const Json& value) {
    if (value.is_array()) {
        std::vector<std::string> parts;
        std::ranges::transform(value, std::back_inserter(parts),
                               [](const Json& one) { return one.get<std::string>(); });
        return fmt::format("{}", fmt::join(parts, ", "));
    }
    if (value.is_string() || value.is_null()) {
        return value.is_null() ? "" : value.get<std::string>();
    }
    return value.dump();
}

Json scoreOf(const Item& item) {
    return item.score ? Json(std::round(*item.score * 1e4) / 1e4) : Json();
}

std::string keysAndValues(const auto& attributes) {
    std::string text;
    for (const auto& one : attributes) {
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", one.key, one.value);
    }
    return text;
}

Json verdictRow(const Curated& one) {
    const auto& [item, evidence, judgement] = one;
    const auto* const found = std::get_if<PairEvidence>(&evidence);
    const PairEvidence pair = found != nullptr ? *found : PairEvidence();
    const auto* const transcript = std::get_if<TranscriptEvidence>(&evidence);
    const auto* const finding = std::get_if<FindingEvidence>(&evidence);
    const std::vector<Attribute>& provenance = finding != nullptr ? finding->provenance : pair.provenance;
    const auto changes = [](const std::vector<Change>& corrected, const events::NamedEvent& named) {
        return events::labelOf(corrected.empty() ? named.event.changes : corrected);
    };
    std::vector<std::string> colleagues;
    colleagues.reserve(judgement.colleagues.size());
    for (const Opinion& opinion : judgement.colleagues) {
        colleagues.push_back(fmt::format("{}: {}{}{}", opinion.author, nameOf(opinion.verdict).text,
                                         opinion.note.empty() ? "" : "; ", opinion.note));
    }
    return {{"kind", wordFor(item.kind)},
            {"species", item.species},
            {"gene", item.gene},
            {"query_a", pair.query.event.a.id},
            {"query_b", pair.query.event.b.id},
            {"change", item.isPair() ? labelOf(item.change) : ""},
            {"candidate_species", item.otherSpecies},
            {"candidate_gene", item.otherGene},
            {"candidate_a", pair.candidate.event.a.id},
            {"candidate_b", pair.candidate.event.b.id},
            {"relation", item.isPair() ? wordFor(item.relation) : ""},
            {"score", scoreOf(item)},
            {"verdict", nameOf(judgement.own.verdict).text},
            {"note", judgement.own.note},
            {"tags", judgement.own.tags},
            {"citations", judgement.own.citations},
            {"author", judgement.own.author},
            {"time", judgement.own.time},
            {"query_changes", changes(judgement.queryChanges, pair.query)},
            {"candidate_changes", changes(judgement.candidateChanges, pair.candidate)},
            {"bookmarked", judgement.bookmarked},
            {"sequence_changed", item.sequenceChanged},
            {"disputed", judgement.disputed},
            {"colleagues", colleagues},
            {"made_with", keysAndValues(transcript != nullptr ? transcript->provenance : provenance)},
            {"finding", finding != nullptr ? keysAndValues(finding->facts) : ""}};
}

/// In lines of at most 80 columns where the words allow it.
void writeWrapped(std::ostream& out, std::string_view first, std::string_view further, std::string text) {
    constexpr std::size_t width = 80;
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::string line(first);
    bool fresh = true;
    for (const std::string_view word : split(text, ' ')) {
        if (!fresh && line.size() + 1 + word.size() > width) {
            out << std::exchange(line, further) << '\n';
            fresh = true;
        }
        line.append(std::exchange(fresh, false) ? "" : " ").append(word);
    }
    out << line << '\n';
}

void writeUniProtLines(std::ostream& out, const PairEvidence& pair, const Transfer& transfer) {
    const Statement& source = transfer.source;
    const events::Event& query = pair.query.event;
    const Isoform& target = transfer.isoform == query.b.id ? query.b : query.a;
    const std::string& sourceId = pair.candidate.event.a.id;
    const std::string evidence = "ECO:0000250" + (isFromUniProt(sourceId) ? "|UniProtKB:" + accessionOf(sourceId) : "");
    if (const std::optional<Interval> place = transfer.place) {
        const bool displayed = target.derivation && target.derivation->variants.empty();
        constexpr std::string_view indent = "FT                   ";
        std::string note = source.text;
        std::ranges::replace(note, '"', '\'');
        out << fmt::format("FT   {:<16}{}{}{}\n", source.kind == Statement::Kind::site ? "SITE" : "REGION",
                           displayed ? "" : target.id + ":", place->begin + 1,
                           place->length() > 1 ? fmt::format("..{}", place->end) : "");
        writeWrapped(out, indent, indent, "/note=\"" + note + '"');
        writeWrapped(out, indent, indent, "/evidence=\"" + evidence + '"');
        return;
    }
    constexpr std::array topics{"FUNCTION", "TISSUE SPECIFICITY", "DISEASE", "MISCELLANEOUS"};
    const std::string scope =
        transfer.isoform.empty() ? "" : fmt::format("[Isoform {}]: ", target.name.empty() ? target.id : target.name);
    writeWrapped(out, "CC   -!- ", "CC       ",
                 fmt::format("{}: {}{}. {{{}}}.",
                             topics[std::min(static_cast<std::size_t>(source.kind), topics.size() - 1)], scope,
                             source.text, evidence));
}

void forEachPair(std::span<const Curated> curated,
                 const std::function<void(const Curated&, const PairEvidence&)>& visit) {
    for (const Curated& one : curated) {
        if (const auto* pair = std::get_if<PairEvidence>(&one.evidence)) {
            visit(one, *pair);
        }
    }
}

void writeUniProtTransfers(std::ostream& out, std::span<const Curated> curated) {
    // Comments come before features, and what came through several changes stands once.
    std::map<std::string, std::set<std::string>> byEntry;
    forEachPair(curated, [&](const Curated& one, const PairEvidence& pair) {
        for (const Transfer& transfer : one.judgement.transfers) {
            std::ostringstream lines;
            writeUniProtLines(lines, pair, transfer);
            byEntry[accessionOf(transfer.isoform.empty() ? pair.query.event.a.id : transfer.isoform)].insert(
                lines.str());
        }
    });
    for (const auto& [accession, lines] : byEntry) {
        out << fmt::format("AC   {};\n{}//\n", accession, fmt::join(lines, ""));
    }
}

} // namespace

void writeVerdicts(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated) {
    if (extensionOf(name) == "json") {
        Json rows = Json::array();
        std::ranges::transform(curated, std::back_inserter(rows), verdictRow);
        out << rows.dump(1, ' ', false, Json::error_handler_t::replace) << '\n';
        return;
    }
    const Json header = verdictRow({});
    std::vector<std::string> cells;
    cells.reserve(header.size());
    for (const auto& column : header.items()) {
        cells.push_back(column.key());
    }
    writeTableRow(out, cells);
    for (const Curated& one : curated) {
        std::ranges::transform(verdictRow(one), cells.begin(), cellOf);
        writeTableRow(out, cells);
    }
}

void writeTrainingPairs(std::ostream& out, const std::filesystem::path& /*name*/, std::span<const Curated> curated) {
    std::map<std::array<std::string, 4>, std::set<Verdict>> verdicts;
    forEachPair(curated, [&](const Curated& one, const PairEvidence& pair) {
        const Verdict verdict = one.judgement.own.verdict;
        const bool whole = std::ranges::all_of(pair.judged.links, &events::Link::hasBoth);
        if (!one.item.sequenceChanged && (verdict == Verdict::rejected || (verdict == Verdict::accepted && whole))) {
            verdicts[{pair.query.event.a.id, pair.query.event.b.id, pair.candidate.event.a.id,
                      pair.candidate.event.b.id}]
                .insert(verdict);
        }
    });
    writeTableRow(out, {"query_a", "query_b", "candidate_a", "candidate_b", "label"});
    for (const auto& [ids, given] : verdicts) {
        if (given.size() == 1) {
            writeTableRow(out, {ids[0], ids[1], ids[2], ids[3], given.contains(Verdict::accepted) ? "1" : "0"});
        }
    }
}

void writeTransfers(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated) {
    if (extensionOf(name) == "txt" || extensionOf(name) == "dat") {
        writeUniProtTransfers(out, curated);
        return;
    }
    writeTableRow(out, {"species", "gene", "isoform", "kind", "first", "last", "text", "source_species", "source_gene",
                        "source_isoform", "source_evidence", "score", "author"});
    forEachPair(curated, [&](const Curated& one, const PairEvidence& /*pair*/) {
        for (const auto& [source, isoform, place] : one.judgement.transfers) {
            writeTableRow(out, {one.item.species, one.item.gene, isoform, wordFor(source.kind),
                                place ? std::to_string(place->begin + 1) : "", place ? std::to_string(place->end) : "",
                                source.text, one.item.otherSpecies, one.item.otherGene, source.isoform,
                                cellOf(source.evidence), cellOf(scoreOf(one.item)), one.judgement.own.author});
        }
    });
}

void writeAcceptedTranscripts(std::ostream& out, const std::filesystem::path& name, std::span<const Curated> curated) {
    const AnnotationFormat format = annotationFormatOf(name).value_or(AnnotationFormat::gtf);
    std::vector<DescribedTranscript> accepted;
    for (const Curated& one : curated) {
        const auto* const evidence = std::get_if<TranscriptEvidence>(&one.evidence);
        if (evidence == nullptr || one.judgement.own.verdict != Verdict::accepted) {
            continue;
        }
        if (format == AnnotationFormat::proteins) {
            writeFasta(out, fastaHeaderOf(evidence->transcript), evidence->protein);
        }
        accepted.push_back(genes::described(evidence->transcript));
    }
    if (format != AnnotationFormat::proteins) {
        writeAnnotation(out, format, accepted, nullptr, Provenance());
    }
}

} // namespace spliceglass::project
