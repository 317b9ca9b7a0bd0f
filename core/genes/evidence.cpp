#include "core/genes/evidence.hpp"

#include "core/align/chaining.hpp"
#include "core/align/genome_aligner.hpp"
#include "core/formats/alignment_files.hpp"
#include "core/formats/dna_files.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/junction_files.hpp"
#include "core/formats/locus_text.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <ostream>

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

std::vector<GenomeAlignment> importAlignments(const NamedFile& file, const DnaSource& target,
                                              const DnaSource* informant, const Job& job) {
    std::vector<GenomeAlignment> alignments = readAlignments(file.path, target, informant, job);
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

std::string nameOf(const NamedFile& file) {
    return file.name.empty() ? stemOf(file.path) : file.name;
}

/// Runs of equal value in bins of ten bases; unaligned DNA has no rows.
void writeConservationTrack(std::ostream& out, const Informant& informant, const DnaSource& target) {
    constexpr Position binSize = 10;
    out << "track type=bedGraph name=\"" << informant.name()
        << "\" description=\"Share of bases that match\" viewLimits=0:1 autoScale=off\n";
    for (const Locus window : gridWindows(target.everything(), 100'000 * binSize)) {
        if (informant.blocksAt(window).empty()) {
            continue;
        }
        const Codes symbols = informant.conservation(window, target.fetch(window));
        const auto shareAt = [&](Position begin) {
            const auto bin = std::span(symbols).subspan(begin, std::min(binSize, std::ssize(symbols) - begin));
            return std::ranges::max(bin) == symbol::unaligned
                       ? -1
                       : shareOf(std::ranges::count(bin, symbol::match), bin.size());
        };
        for (Position begin = 0, end = binSize; begin < std::ssize(symbols); end += binSize) {
            if (end < std::ssize(symbols) && shareAt(end) == shareAt(begin)) {
                continue;
            }
            if (const Interval run = Interval{begin, end}.shifted(window.interval.begin).clippedTo(window.interval);
                shareAt(begin) >= 0) {
                out << fmt::format("{}\t{}\t{}\t{:.2g}\n", target.sequences()[window.sequence].name, run.begin, run.end,
                                   shareAt(begin));
            }
            begin = end;
        }
    }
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

Evidence gatherEvidence(const GenomeFiles& files, std::string_view region, const Job& job) {
    Evidence evidence{openDna(files.target, files.cacheFolder, job), std::nullopt, {}};
    if (!region.empty()) {
        evidence.region = parseLocus(region, *evidence.target);
    }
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

void writeEvidence(std::ostream& out, const std::filesystem::path& name, const Evidence& evidence) {
    const Provenance provenance({{"aligner", std::string(GenomeAligner::settings)}});
    if (extensionOf(name) == "bedgraph" || extensionOf(name) == "bg") {
        provenance.writeComment(out);
        std::ranges::for_each(evidence.informants, [&](const auto& informant) {
            writeConservationTrack(out, *informant, *evidence.target);
        });
        return;
    }
    std::vector<const GenomeAlignment*> alignments(evidence.informants.size());
    std::ranges::transform(evidence.informants, alignments.begin(),
                           [](const auto& informant) { return &informant->alignment(); });
    writeMaf(out, *evidence.target, alignments, provenance);
}

} // namespace spliceglass::genes
