#include "core/formats/translated_annotation.hpp"

#include "core/formats/file_kind.hpp"
#include "core/formats/protein_header.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"

#include <map>

namespace spliceglass {
namespace {

std::vector<IntervalPair> codonsOf(const Transcript& transcript, Position phase, Position residueCount) {
    // Codons of different frames never get the same number.
    constexpr Position frameSpacing = Position{1} << 40;
    constexpr Position farEnd = Position{3} << 32;
    std::vector<IntervalPair> runs;
    Position offset = -phase;
    for (const Interval exon : placeOfCodingBases(transcript, {0, transcript.span().length()})) {
        const Interval residues = Interval{(offset + 2) / 3, (offset + exon.length()) / 3}.clippedTo({0, residueCount});
        const Position firstBase =
            (transcript.isReverse() ? farEnd - exon.end : exon.begin) + 3 * residues.begin - offset;
        if (!residues.empty()) {
            runs.push_back(
                {residues, Interval{0, residues.length()}.shifted(firstBase / 3 + firstBase % 3 * frameSpacing)});
        }
        offset += exon.length();
    }
    return runs;
}

} // namespace

Isoform isoformOf(const Transcript& transcript, const DnaSource& genome, const std::string& source) {
    Isoform isoform{transcript.id, residuesOf(transcript, genome)};
    if (transcript.coding && !isoform.residues.empty()) {
        isoform.missingStart = !transcript.coding->hasStart;
        isoform.missingEnd = !transcript.coding->hasStop;
        if (auto codons = codonsOf(transcript, transcript.coding->phase, std::ssize(isoform.residues));
            !codons.empty()) {
            isoform.derivation = {
                fmt::format("{} {} {}", source, transcript.sequence, transcript.isReverse()), {}, std::move(codons)};
        }
    }
    return isoform;
}

void translateAnnotation(Annotation annotation, const DnaSource& genome, const Job& job,
                         const Sink<IsoformRecord>& sink) {
    const FilePlace file = annotation.file;
    std::vector<Transcript> transcripts = placeOn(genome, std::move(annotation), job);
    inferGenes(transcripts);
    std::map<std::string_view, std::string_view> sequenceOfGene;
    std::vector<std::string> stopped;
    std::size_t index = 0;
    std::size_t translated = 0;
    const auto deliver = [&](Isoform isoform) {
        const Transcript& transcript = transcripts[index++];
        if (isoform.residues.find('*') != std::string::npos) {
            stopped.push_back(excerpt(isoform.id));
        } else if (!isoform.residues.empty()) {
            // Gene ids that restart on each sequence are different genes.
            const bool isFirst =
                sequenceOfGene.try_emplace(transcript.geneId, transcript.sequence).first->second == transcript.sequence;
            const std::string geneId =
                withoutEnsemblVersion(transcript.geneId) + (isFirst ? "" : "_" + transcript.sequence);
            const std::string species = speciesOfEnsemblId(transcript.geneId);
            ++translated;
            sink({.isoform = std::move(isoform),
                  .species = species.empty() ? stemOf(file.file) : species,
                  .gene = transcript.geneName.empty() ? geneId : transcript.geneName,
                  .place = file,
                  .geneId = geneId});
        }
    };
    parallelStream(
        transcripts.size(), job, msg::translating,
        [&](std::size_t number) { return isoformOf(transcripts[number], genome, file.file); }, deliver);
    if (stopped.size() > translated || translated == 0) {
        throw Error(stopped.empty() ? Message(msg::noCodingTranscript)
                                    : Message(msg::mostlyStopped, stopped.size(), stopped.size() + translated),
                    file);
    }
    if (!stopped.empty()) {
        job.note({msg::stoppedTranscripts, stopped.size(), someOf(stopped)});
    }
}

} // namespace spliceglass
