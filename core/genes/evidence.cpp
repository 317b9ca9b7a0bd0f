#include "core/genes/evidence.hpp"

#include "core/align/chaining.hpp"
#include "core/align/genome_aligner.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/gtf.hpp"
#include "core/formats/locus_text.hpp"
#include "core/formats/maf.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass::genes {
namespace {

/// Longer than nearly every gene, so that one at the region's edge is seen whole.
constexpr Position regionFlank = 1'000'000;
/// Up to this size all of the target is aligned even for a region, whose result is then that of a whole run.
constexpr Position quicklyAligned = 20'000'000;

/// Names go into MAF rows and GTF attributes, where dots, commas and spaces have meanings.
std::string plainName(std::string name) {
    std::ranges::replace_if(
        name,
        [](unsigned char letter) {
            return letter <= ' ' || std::string_view(".,;\"").find(static_cast<char>(letter)) != std::string_view::npos;
        },
        '_');
    return name;
}

std::vector<GenomeAlignment> importAlignments(const NamedFile& file, const DnaSource& target, const Job& job) {
    std::vector<GenomeAlignment> alignments = readMaf(file.path, target, job);
    if (file.name.empty()) {
        return alignments;
    }
    std::vector<std::string> names;
    for (GenomeAlignment& alignment : alignments) {
        if (alignments.size() == 1 || alignment.informant == file.name) {
            return {{file.name, std::move(alignment.chains)}};
        }
        names.push_back(alignment.informant);
    }
    throw Error({msg::speciesNotInAlignment, excerpt(file.name), someOf(names)}, FilePlace{file.path.string()});
}

std::vector<Locus> lociToAlign(const Evidence& evidence) {
    Position length = 0;
    for (const SequenceInfo& sequence : evidence.target->sequences()) {
        length += sequence.length;
    }
    return length <= quicklyAligned ? evidence.target->everything() : evidence.lociToDecode();
}

} // namespace

std::vector<Locus> Evidence::lociToDecode() const {
    return region ? std::vector{target->around(*region, regionFlank)} : target->everything();
}

std::shared_ptr<const DnaSource> openDna(const std::filesystem::path& path, const Job& job) {
    InputFile file(path, job);
    return readDnaFasta(file);
}

Evidence gatherEvidence(const GenomeFiles& files, std::string_view region, const Job& job) {
    Evidence evidence{openDna(files.target, job), std::nullopt, {}};
    const DnaSource& target = *evidence.target;
    if (!region.empty()) {
        evidence.region = parseLocus(region, target);
    }
    const std::vector<Locus> loci = lociToAlign(evidence);
    const auto add = [&](GenomeAlignment alignment, const std::filesystem::path& path) {
        alignment.informant = plainName(std::move(alignment.informant));
        if (std::ranges::find(evidence.informants, alignment.informant, &Informant::name) !=
            evidence.informants.end()) {
            throw Error({msg::informantNamedTwice, alignment.informant}, FilePlace{path.string()});
        }
        evidence.informants.emplace_back(std::move(alignment), target, loci, job);
    };
    if (!files.informants.empty()) {
        const GenomeAligner aligner(target, loci, job);
        for (const NamedFile& file : files.informants) {
            add(aligner.align(file.name.empty() ? stemOf(file.path) : file.name, *openDna(file.path, job), job),
                file.path);
        }
    }
    for (const NamedFile& file : files.alignments) {
        for (GenomeAlignment& alignment : importAlignments(file, target, job)) {
            add(normalised(std::move(alignment), target, job), file.path);
        }
    }
    return evidence;
}

std::vector<Transcript> readAnnotationOf(const DnaSource& target, const std::filesystem::path& path, const Job& job) {
    std::vector<Transcript> transcripts = readGtf(path, job);
    const FilePlace place{path.string()};
    if (transcripts.empty()) {
        throw Error(msg::emptyFile, place);
    }
    const std::string firstName = transcripts.front().sequence;
    const std::size_t elsewhere = std::erase_if(transcripts, [&](const Transcript& transcript) {
        const auto sequence = target.find(transcript.sequence);
        if (sequence && transcript.span().end > target.sequences()[*sequence].length) {
            throw Error({msg::transcriptPastEnd, excerpt(transcript.id), transcript.span().end, transcript.sequence,
                         target.sequences()[*sequence].length},
                        place);
        }
        return !sequence;
    });
    if (transcripts.empty()) {
        throw Error({msg::noSequenceInCommon, excerpt(firstName), target.someNames()}, place);
    }
    if (elsewhere > 0) {
        job.note({msg::transcriptsElsewhere, elsewhere, path.filename().string()});
    }
    return transcripts;
}

} // namespace spliceglass::genes
