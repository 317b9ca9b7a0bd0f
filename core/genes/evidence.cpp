#include "core/genes/evidence.hpp"

#include "core/align/chaining.hpp"
#include "core/align/genome_aligner.hpp"
#include "core/formats/alignment_files.hpp"
#include "core/formats/dna_files.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/junction_files.hpp"
#include "core/formats/locus_text.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <utility>

namespace spliceglass::genes {
namespace {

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

/// Reads a file of several species once, however many of them are asked for by name.
class AlignmentImporter {
public:
    std::vector<GenomeAlignment> operator()(const NamedFile& file, const DnaSource& target, const DnaSource* informant,
                                            const Job& job) {
        if (file.name.empty()) {
            return readAlignments(file.path, target, informant, job);
        }
        if (file.path != path_ || species_.size() == 1) {
            species_ = readAlignments(file.path, target, informant, job);
            path_ = file.path;
        }
        std::vector<std::string> names;
        for (GenomeAlignment& alignment : species_) {
            if (species_.size() == 1 || alignment.informant == file.name) {
                return {{file.name, std::exchange(alignment.chains, {})}};
            }
            names.push_back(alignment.informant);
        }
        throw Error({msg::speciesNotInAlignment, excerpt(file.name), someOf(names)}, FilePlace{file.path.string()});
    }

private:
    std::filesystem::path path_;
    std::vector<GenomeAlignment> species_;
};

std::string nameOf(const NamedFile& file) {
    return file.name.empty() ? stemOf(file.path) : file.name;
}

std::vector<Locus> lociToAlign(const Evidence& evidence) {
    if (!evidence.parts.empty()) {
        return evidence.parts;
    }
    Position length = 0;
    for (const SequenceInfo& sequence : evidence.target->sequences()) {
        length += sequence.length;
    }
    return length <= quicklyAligned ? evidence.target->everything() : evidence.lociToDecode();
}

} // namespace

void Evidence::add(std::shared_ptr<const Informant> informant, const std::filesystem::path& file) {
    if (std::ranges::find(informants, informant->name(), &Informant::name) != informants.end()) {
        throw Error({msg::informantNamedTwice, informant->name()}, FilePlace{file.string()});
    }
    informants.push_back(std::move(informant));
}

std::vector<Locus> Evidence::lociToDecode() const {
    return region ? std::vector{target->around(*region, flank)} : target->everything();
}

bool Evidence::isAlignedEverywhere() const {
    return informants.empty() || lociToAlign(*this) == target->everything();
}

Evidence openTarget(const GenomeFiles& files, std::string_view region, const Job& job) {
    Evidence evidence{openDna(files.target, files.cacheFolder, job), std::nullopt, {}};
    if (!region.empty()) {
        evidence.region = parseLocus(region, *evidence.target);
    }
    return evidence;
}

Evidence gatherEvidence(const GenomeFiles& files, std::string_view region, const Job& job) {
    Evidence evidence = openTarget(files, region, job);
    addEvidence(evidence, files, job);
    return evidence;
}

void addEvidence(Evidence& evidence, const GenomeFiles& files, const Job& job) {
    const DnaSource& target = *evidence.target;
    if (!files.junctions.empty()) {
        std::vector<Junction> junctions(evidence.junctions->all().begin(), evidence.junctions->all().end());
        for (const std::filesystem::path& path : files.junctions) {
            std::ranges::copy(readJunctions(path, target, job), std::back_inserter(junctions));
        }
        evidence.junctions = std::make_shared<const Junctions>(std::move(junctions));
    }
    const std::vector<Locus> loci = lociToAlign(evidence);
    const auto add = [&](GenomeAlignment alignment, const std::filesystem::path& path,
                         const std::shared_ptr<const DnaSource>& dna) {
        alignment.informant = plainName(std::move(alignment.informant));
        evidence.add(
            std::make_shared<const Informant>(std::move(alignment), target, loci, job, files.keepsDna ? dna : nullptr),
            path);
    };
    std::optional<GenomeAligner> aligner;
    for (const NamedFile& file : files.informants) {
        if (std::ranges::find(files.alignments, nameOf(file), nameOf) == files.alignments.end()) {
            const auto dna = openDna(file.path, files.cacheFolder, job);
            add((aligner ? *aligner : aligner.emplace(target, loci, job)).align(nameOf(file), *dna, job), file.path,
                dna);
        }
    }
    aligner.reset();
    AlignmentImporter importAlignments;
    for (const NamedFile& file : files.alignments) {
        const auto own = std::ranges::find(files.informants, nameOf(file), nameOf);
        const auto dna = own == files.informants.end() ? nullptr : openDna(own->path, files.cacheFolder, job);
        for (GenomeAlignment& alignment : importAlignments(file, target, dna.get(), job)) {
            add(normalised(std::move(alignment), target, job), file.path, dna);
        }
    }
}

Reference withinRegion(Reference reference, const Evidence& evidence) {
    if (const std::optional<Locus>& region = evidence.region) {
        const auto outside = [&](const Transcript& one) {
            return one.sequence != evidence.target->sequences()[region->sequence].name || !one.coding ||
                   !one.coding->span.overlaps(region->interval);
        };
        std::erase_if(reference.complete, outside);
        std::erase_if(reference.partial, outside);
    }
    return reference;
}

} // namespace spliceglass::genes
