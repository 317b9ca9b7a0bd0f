#include "core/genes/training_region.hpp"

#include "core/formats/annotation.hpp"
#include "core/formats/file_kind.hpp"
#include "core/support/catalogue.hpp"

#include <set>
#include <utility>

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

std::vector<KnownGene> genesOf(std::span<const Transcript* const> complete) {
    std::vector<KnownGene> genes;
    for (const std::vector<std::size_t>& members : groupByOverlap(complete)) {
        KnownGene& gene = genes.emplace_back();
        for (const std::size_t member : members) {
            std::vector<Exon> exons = exonsOf(*complete[member]);
            std::ranges::sort(exons);
            const Interval span = exons.front().interval.joinedWith(exons.back().interval);
            gene.span = gene.transcripts.empty() ? span : span.joinedWith(gene.span);
            gene.strand = exons.front().strand;
            gene.transcripts.push_back(std::move(exons));
        }
        makeDistinct(gene.transcripts);
    }
    std::ranges::stable_sort(genes, {}, &KnownGene::span);
    return genes;
}

std::vector<StrandedInterval> unsureOf(std::span<const Transcript* const> all, const KnownStructure& known,
                                       const std::map<Strand, std::vector<Interval>>& spans) {
    std::vector<StrandedInterval> unsure;
    for (const Transcript* transcript : all) {
        const auto& coding = transcript->coding;
        if (!coding) {
            continue;
        }
        const Interval span = coding->span;
        const Strand strand = transcript->strand.value_or(Strand::forward);
        for (const Interval exon : transcript->codingExons()) {
            if (!std::ranges::binary_search(known.exons, exon, {}, &Exon::interval)) {
                unsure.push_back({exon, strand});
            }
        }
        for (const Interval part : basesOnlyIn({span}, spans.at(strand))) {
            unsure.push_back({part, strand});
        }
    }
    makeDistinct(unsure);
    return unsure;
}

KnownStructure structureOf(std::span<const Transcript* const> complete, std::span<const Transcript* const> all) {
    KnownStructure known;
    std::map<Strand, std::vector<Interval>> spans{{Strand::forward, {}}, {Strand::reverse, {}}};
    for (const Transcript* transcript : complete) {
        const std::vector<Exon> exons = exonsOf(*transcript);
        const std::vector<Interval> parts = transcript->codingExons();
        std::ranges::copy(exons, std::back_inserter(known.exons));
        spans[exons.front().strand].push_back(parts.front().joinedWith(parts.back()));
        for (const Interval intron : intronsBetween(parts)) {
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
    for (auto& [strand, own] : spans) {
        own = merged(std::move(own));
        for (const Interval span : own) {
            for (const Interval piece : basesOnlyIn({span}, coding)) {
                known.nonCoding.push_back({piece, strand});
            }
        }
    }
    known.intergenic = intronsBetween(genes);
    known.genes = genesOf(complete);
    known.unsure = unsureOf(all, known, spans);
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
    TrainingRegion region{files.name, gatherEvidence(files.genome, "", job), {}, {}};
    const DnaSource& target = *region.evidence.target;
    auto& [annotation, partial] = region.reference;
    annotation = readGenes(files.annotation, target, job);
    partial = files.partial ? readAnnotation(*files.partial, job).transcripts : std::vector<Transcript>();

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

std::vector<Piece> piecesOf(std::span<const TrainingRegion> regions) {
    std::size_t genes = 0;
    for (const TrainingRegion& region : regions) {
        for (const auto& [sequence, known] : region.bySequence) {
            genes += known.genes.size();
        }
    }
    const std::size_t genesEach = std::clamp<std::size_t>(genes / 60, 1, 4);
    std::vector<Piece> pieces;
    for (const TrainingRegion& region : regions) {
        for (const auto& [sequence, known] : region.bySequence) {
            Locus rest = region.evidence.target->whole(sequence);
            const auto genesBefore = [&](Position at) {
                return std::ranges::lower_bound(known.genes, at, {},
                                                [](const KnownGene& gene) { return gene.span.begin; });
            };
            for (const Interval gap : known.intergenic) {
                const auto next = genesBefore(gap.end);
                if (next != known.genes.end() &&
                    std::cmp_greater_equal(next - genesBefore(rest.interval.begin), genesEach)) {
                    pieces.push_back({&region, {sequence, {rest.interval.begin, gap.middle()}}});
                    rest.interval.begin = gap.middle();
                }
            }
            pieces.push_back({&region, rest});
        }
    }
    return pieces;
}

std::vector<Piece> setAside(std::vector<Piece>& pieces, std::size_t every) {
    std::vector<Piece> kept;
    std::vector<Piece> aside;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        ((index + 1) % every == 0 ? aside : kept).push_back(pieces[index]);
    }
    pieces = std::move(kept);
    return aside;
}

} // namespace spliceglass::genes
