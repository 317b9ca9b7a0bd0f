#include "core/genes/training_region.hpp"

#include "core/formats/annotation.hpp"
#include "core/formats/file_kind.hpp"
#include "core/support/catalogue.hpp"

#include <set>

namespace spliceglass::genes {
namespace {

namespace fs = std::filesystem;

/// Nearer to an exon than this, an intron is part of a splice site.
constexpr Position siteReach = 40;

bool readsThrough(const Transcript& transcript, const DnaSource& target) {
    if (!transcript.coding || !transcript.strand || transcript.coding->phase != 0 ||
        transcript.coding->geneticCode != 1 || totalLength(transcript.codingExons()) % 3 != 0) {
        return false;
    }
    const std::string protein = proteinOf(transcript, target);
    return protein.starts_with('M') && protein.find('*') == protein.size() - 1;
}

template <typename Item>
void makeDistinct(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

/// `from` without `holes`, which are sorted and apart.
std::vector<Interval> without(Interval from, const std::vector<Interval>& holes) {
    std::vector<Interval> rest;
    for (auto hole = std::ranges::upper_bound(holes, from.begin, {}, &Interval::end);
         hole != holes.end() && hole->begin < from.end; ++hole) {
        rest.push_back({from.begin, hole->begin});
        from.begin = hole->end;
    }
    rest.push_back(from);
    std::erase_if(rest, [](Interval interval) { return interval.empty(); });
    return rest;
}

KnownStructure structureOf(std::span<const Transcript* const> complete, std::span<const Transcript* const> all) {
    KnownStructure known;
    std::map<Strand, std::vector<Interval>> spans;
    for (const Transcript* transcript : complete) {
        const std::vector<Exon> exons = exonsOf(*transcript);
        const std::vector<Interval> parts = transcript->codingExons();
        std::ranges::copy(exons, std::back_inserter(known.exons));
        spans[exons.front().strand].push_back(parts.front().joinedWith(parts.back()));
        for (const Interval intron : without(spans[exons.front().strand].back(), parts)) {
            known.introns.push_back({intron, exons.front().strand});
        }
    }
    makeDistinct(known.exons);
    makeDistinct(known.introns);

    std::vector<Interval> coding;
    std::vector<Interval> genes;
    for (const Transcript* transcript : all) {
        for (const Interval exon : transcript->codingExons()) {
            coding.push_back(exon.widened(siteReach));
        }
        if (transcript->coding) {
            genes.push_back(transcript->coding->span);
        }
    }
    coding = merged(std::move(coding));
    genes = merged(std::move(genes));
    for (const auto& [strand, own] : spans) {
        for (const Interval span : merged(own)) {
            for (const Interval piece : without(span, coding)) {
                known.nonCoding.push_back({piece, strand});
            }
        }
    }
    known.intergenic = without(genes.front().joinedWith(genes.back()), genes);
    return known;
}

} // namespace

RegionFiles filesOfRegion(const fs::path& folder) {
    std::error_code failure;
    const std::set<fs::path> paths(fs::directory_iterator(folder, failure), {});
    if (failure) {
        throw Error({msg::cannotRead, failure.message()}, FilePlace{folder.string()});
    }
    RegionFiles files{fs::canonical(folder).filename().string(), {}, {}, {}};
    for (const fs::path& path : paths) {
        const std::string stem = stemOf(path);
        const std::string extension = extensionOf(path);
        const bool isDna = extension == "fa" || extension == "fasta" || extension == "fna" || extension == "2bit";
        if (isDna && stem == "target") {
            files.genome.target = path;
        } else if (isDna) {
            files.genome.informants.push_back({stem, path});
        } else if (extension == "maf") {
            files.genome.alignments.push_back({"", path});
        } else if (stem == "annotation") {
            files.annotation = path;
        } else if (stem == "partial") {
            files.partial = path;
        }
    }
    if (files.genome.target.empty() || files.annotation.empty()) {
        throw Error(msg::notARegion, FilePlace{folder.string()});
    }
    return files;
}

TrainingRegion loadRegion(const RegionFiles& files, const Job& job) {
    TrainingRegion region{files.name, gatherEvidence(files.genome, "", job), {}};
    const DnaSource& target = *region.evidence.target;
    const std::vector<Transcript> annotation = placeOn(target, readAnnotation(files.annotation, job), job);
    const std::vector<Transcript> partial =
        files.partial ? readAnnotation(*files.partial, job).transcripts : std::vector<Transcript>();

    std::map<std::string_view, std::vector<const Transcript*>> complete;
    std::map<std::string_view, std::vector<const Transcript*>> all;
    std::size_t unusable = 0;
    for (const Transcript& transcript : annotation) {
        job.throwIfCancelled();
        all[transcript.sequence].push_back(&transcript);
        if (readsThrough(transcript, target)) {
            complete[transcript.sequence].push_back(&transcript);
        } else if (transcript.coding) {
            ++unusable;
        }
    }
    for (const Transcript& transcript : partial) {
        all[transcript.sequence].push_back(&transcript);
    }
    if (complete.empty()) {
        throw Error(msg::noCompleteTranscript, FilePlace{files.annotation.string()});
    }
    if (unusable > 0) {
        job.note({msg::unusableTranscripts, unusable, files.annotation.string()});
    }
    for (const auto& [name, transcripts] : complete) {
        region.bySequence[target.find(name).value_or(0)] = structureOf(transcripts, all[name]);
    }
    return region;
}

} // namespace spliceglass::genes
