#include "widgets/track.hpp"

#include "core/genes/splicing.hpp"
#include "core/support/parallel.hpp"
#include "widgets/wording.hpp"

namespace spliceglass::widgets {
namespace {

void complete(TrackGene& gene, const DnaSource& target) {
    // Comparing every pair of more than these would hold up the view.
    constexpr std::size_t mostCompared = 60;
    std::vector<const Transcript*> transcripts;
    gene.folded = *gene.items.front().transcript;
    for (const TrackItem& item : gene.items) {
        const Transcript& own = *item.transcript;
        transcripts.push_back(&own);
        gene.folded.exons.insert(gene.folded.exons.end(), own.exons.begin(), own.exons.end());
        if (own.coding) {
            gene.folded.coding =
                CodingRegion{own.coding->span.joinedWith(gene.folded.coding.value_or(*own.coding).span)};
        }
    }
    gene.folded.exons = merged(std::move(gene.folded.exons));
    gene.sequence = target.find(gene.folded.sequence).value_or(0);
    gene.span = gene.folded.span();
    for (const genes::SpliceEvent& event :
         genes::eventsOf(std::span(transcripts).first(std::min(mostCompared, transcripts.size())))) {
        gene.events.push_back({event.kind, event.variableSpan()});
    }
}

} // namespace

TrackGenes::TrackGenes(std::vector<TrackGene> genes, const DnaSource& target, const Job& job)
    : genes_(std::move(genes)) {
    arrange(target, job);
}

TrackGenes::TrackGenes(std::vector<Transcript> annotation, const DnaSource& target, const Job& job)
    : annotation_{std::move(annotation)} {
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> numberOf;
    for (const Transcript& transcript : annotation_.complete) {
        const auto [entry, isNew] = numberOf.try_emplace({transcript.sequence, transcript.geneId}, genes_.size());
        if (isNew) {
            genes_.push_back({toQt(transcript.geneLabel()), {}});
        }
        genes_[entry->second].items.push_back({&transcript});
    }
    arrange(target, job);
}

void TrackGenes::arrange(const DnaSource& target, const Job& job) {
    parallelFor(genes_.size(), job.withoutProgress(), {}, [&](std::size_t gene) { complete(genes_[gene], target); });
    std::ranges::stable_sort(genes_, {}, [](const TrackGene& gene) { return Locus{gene.sequence, gene.span}; });
    for (std::size_t index = 0; index < genes_.size(); ++index) {
        const bool follows = index > 0 && genes_[index - 1].sequence == genes_[index].sequence;
        genes_[index].furthestEnd = std::max(genes_[index].span.end, follows ? genes_[index - 1].furthestEnd : 0);
    }
}

std::span<const TrackGene> TrackGenes::near(Locus locus) const {
    const std::span own = std::ranges::equal_range(genes_, locus.sequence, {}, &TrackGene::sequence);
    const auto first = std::ranges::upper_bound(own, locus.interval.begin, {}, &TrackGene::furthestEnd);
    return {first, std::ranges::lower_bound(first, own.end(), locus.interval.end, {},
                                            [](const TrackGene& gene) { return gene.span.begin; })};
}

std::vector<float> TrackGenes::density(Locus locus, Position parts) const {
    const std::span<const TrackGene> genes = near(locus);
    const auto from = [&](Position at) {
        return std::ranges::lower_bound(genes, at, {}, [](const TrackGene& gene) { return gene.span.begin; });
    };
    std::vector<float> counts(parts);
    for (Position part = 0; part < parts; ++part) {
        const Interval bases = locus.interval.part(part, parts);
        counts[part] = static_cast<float>(from(bases.end) - from(bases.begin));
    }
    return counts;
}

} // namespace spliceglass::widgets
