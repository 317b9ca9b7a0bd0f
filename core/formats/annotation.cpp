#include "core/formats/annotation_rows.hpp"

#include "core/sequence/genetic_code.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"

#include <tuple>
#include <unordered_set>

namespace spliceglass {
namespace {

/// RefSeq and UCSC give one id to each place that a transcript aligns to, and those are different transcripts.
void numberRepeatedIds(std::vector<Transcript>& transcripts) {
    std::unordered_set<std::string> taken;
    std::vector<Transcript*> repeated;
    for (Transcript& transcript : transcripts) {
        if (!taken.insert(transcript.id).second) {
            repeated.push_back(&transcript);
        }
    }
    std::unordered_map<std::string, std::size_t> copies;
    for (Transcript* transcript : repeated) {
        const std::string id = transcript->id;
        do {
            transcript->id = fmt::format("{}_{}", id, ++copies[id] + 1);
        } while (!taken.insert(transcript->id).second);
    }
}

/// Formats without codon rows cannot say that an end is missing, but the bases can.
void checkEnds(Transcript& transcript, const DnaSource& genome) {
    if (!transcript.coding) {
        return;
    }
    CodingRegion& coding = *transcript.coding;
    const auto residueAt = [&](Position first) {
        return translate(splicedDna(transcript, merged(placeOfCodingBases(transcript, {first, first + 3})), genome),
                         coding.geneticCode);
    };
    const bool isStandard = coding.geneticCode == standardCode;
    const Position length = totalLength(transcript.codingExons());
    const std::string last = length > coding.phase && (length - coding.phase) % 3 == 0 ? residueAt(length - 3) : "";
    coding.hasStop = last == "*" || (coding.hasStop && !last.empty() && (last == "X" || !isStandard));
    // Some real starts are one letter away from ATG, so a start stays unless it is further.
    constexpr std::string_view nearStarts = "MLVITRKX";
    const std::string first = residueAt(coding.phase);
    coding.hasStart =
        coding.hasStart && !first.empty() && (!isStandard || nearStarts.find(first) != std::string_view::npos);
}

} // namespace

Annotation readAnnotation(InputFile& file) {
    Annotation annotation{file.wholeFile()};
    const std::optional<AnnotationSyntax> syntax = annotationSyntaxOf(file.preview());
    if (!syntax) {
        // A prediction that found nothing holds only comments.
        if (const auto line = nextData(file)) {
            file.fail({msg::notAnnotation, excerpt(*line)});
        }
        return annotation;
    }
    constexpr std::array readers{readGtf, readGff3, readBed, readGenePred};
    readers[static_cast<std::size_t>(*syntax)](file, annotation);
    std::ranges::sort(annotation.transcripts, {}, [](const Transcript& one) {
        return std::tie(one.sequence, one.exons, one.id, one.geneId, one.strand, one.coding);
    });
    file.job().throwIfCancelled();
    numberRepeatedIds(annotation.transcripts);
    return annotation;
}

Annotation readAnnotation(const std::filesystem::path& path, const Job& job) {
    InputFile file(path, job);
    return readAnnotation(file);
}

std::vector<Transcript> placeOn(const DnaSource& genome, Annotation annotation, const Job& job, Unplaced unplaced) {
    if (annotation.transcripts.empty()) {
        throw Error(msg::emptyFile, annotation.file);
    }
    NameMatcher names(genome);
    std::vector<Transcript> placed;
    std::vector<Transcript> elsewhere;
    for (Transcript& transcript : annotation.transcripts) {
        const auto declared = annotation.lengths.find(transcript.sequence);
        const auto sequence = names.find(
            transcript.sequence, declared == annotation.lengths.end() ? std::nullopt : std::optional(declared->second));
        if (!sequence) {
            elsewhere.push_back(std::move(transcript));
            continue;
        }
        const SequenceInfo& own = genome.sequences()[*sequence];
        if (transcript.span().end > own.length) {
            throw Error({msg::transcriptPastEnd, excerpt(transcript.id), transcript.span().end, own.name, own.length},
                        annotation.file);
        }
        transcript.sequence = own.name;
        placed.push_back(std::move(transcript));
    }
    if (placed.empty()) {
        throw Error({msg::noSequenceInCommon, excerpt(elsewhere.front().sequence), genome.someNames()},
                    annotation.file);
    }
    names.noteRenamed(job);
    parallelFor(placed.size(), job, msg::checkingTranscripts,
                [&](std::size_t index) { checkEnds(placed[index], genome); });
    if (unplaced == Unplaced::keep) {
        std::ranges::move(elsewhere, std::back_inserter(placed));
    } else if (!elsewhere.empty()) {
        job.note({msg::transcriptsElsewhere, elsewhere.size(),
                  std::filesystem::path(annotation.file.file).filename().string()});
    }
    return placed;
}

std::vector<Transcript> readGenes(const std::filesystem::path& path, const DnaSource& genome, const Job& job) {
    std::vector<Transcript> transcripts = placeOn(genome, readAnnotation(path, job), job);
    inferGenes(transcripts);
    return transcripts;
}

void setGeneticCode(std::vector<Transcript>& transcripts, std::size_t code) {
    if (!isGeneticCode(code)) {
        throw Error({msg::unknownGeneticCode, code});
    }
    for (Transcript& transcript : transcripts) {
        if (transcript.coding && transcript.coding->geneticCode == standardCode) {
            transcript.coding->geneticCode = static_cast<std::uint8_t>(code);
        }
    }
}

void inferGenes(std::vector<Transcript>& transcripts) {
    std::vector<Transcript*> alone;
    for (Transcript& transcript : transcripts) {
        if (transcript.geneId.empty() || transcript.geneId == transcript.id) {
            alone.push_back(&transcript);
        }
    }
    for (const std::vector<std::size_t>& members : groupByOverlap(alone)) {
        for (const std::size_t member : members) {
            alone[member]->geneId = alone[members.front()]->id;
        }
    }
}

} // namespace spliceglass
