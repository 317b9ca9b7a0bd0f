#include "core/genes/clustering.hpp"

#include "core/support/text.hpp"

#include <fmt/format.h>

#include <tuple>
#include <utility>

namespace spliceglass::genes {
namespace {

std::string placeName(const Transcript& transcript, std::string_view prefix) {
    return fmt::format("{}-{}-{}{}", prefix, transcript.sequence, transcript.span().begin + 1,
                       transcript.isReverse() ? 'r' : 'f');
}

auto structureOf(const Transcript& transcript) {
    return std::tie(transcript.sequence, transcript.exons, transcript.strand, transcript.coding);
}

} // namespace

std::string structuralId(const Transcript& transcript, std::string_view prefix) {
    std::string structure =
        std::to_string(transcript.coding ? transcript.coding->phase : 0) + (transcript.isComplete() ? "" : "p");
    for (const Interval exon : transcript.exons) {
        structure += fmt::format(" {}-{}", exon.begin, exon.end);
    }

    return fmt::format("{}.{:06x}", placeName(transcript, prefix), checksumOf(structure) & 0xFF'FFFF);
}

std::vector<PredictedGene> cluster(std::span<const Pass> passes, const ClusterOptions& options) {
    std::vector<const PredictedTranscript*> all;
    for (const Pass& pass : passes) {
        std::ranges::transform(pass.transcripts, std::back_inserter(all),
                               [](const PredictedTranscript& one) { return &one; });
    }
    const auto structure = [](const PredictedTranscript* one) { return structureOf(*one); };
    std::ranges::stable_sort(all, {}, structure);

    std::vector<PredictedTranscript> distinct;
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::ranges::upper_bound(first, all.end(), structure(*first), {}, structure);
        PredictedTranscript merged{**first, {}, 0};
        for (const PredictedTranscript* copy : std::span(first, last)) {
            std::ranges::copy(copy->informants, std::back_inserter(merged.informants));
            merged.probability += copy->probability / static_cast<double>(passes.size());
        }
        if (std::cmp_greater_equal(last - first, options.leastSupport)) {
            distinct.push_back(std::move(merged));
        }
        first = last;
    }

    std::vector<const Transcript*> pointers;
    std::ranges::transform(distinct, std::back_inserter(pointers), [](const Transcript& one) { return &one; });
    std::vector<PredictedGene> genes;
    for (const std::vector<std::size_t>& members : groupByOverlap(pointers)) {
        const std::string geneId = placeName(distinct[members.front()], options.idPrefix);
        std::vector<PredictedTranscript>& transcripts = genes.emplace_back().transcripts;
        for (const std::size_t member : members) {
            transcripts.push_back(std::move(distinct[member]));
            transcripts.back().geneId = geneId;
        }
        std::ranges::stable_sort(transcripts, std::greater(), [](const PredictedTranscript& one) {
            return std::pair(one.informants.size(), one.probability);
        });
    }
    return genes;
}

std::string supportOf(const PredictedTranscript& transcript) {
    return transcript.informants.empty() ? "none" : fmt::format("{}", fmt::join(transcript.informants, ","));
}

DescribedTranscript described(const PredictedTranscript& transcript) {
    return {&transcript,
            {{"informants", supportOf(transcript)}, {"probability", fmt::format("{:.3f}", transcript.probability)}}};
}

void writePredictions(std::ostream& out, AnnotationFormat format, std::span<const PredictedGene> genes,
                      const DnaSource& target, const Provenance& provenance) {
    std::vector<DescribedTranscript> all;
    for (const PredictedGene& gene : genes) {
        std::ranges::transform(gene.transcripts, std::back_inserter(all), described);
    }
    writeAnnotation(out, format, all, &target, provenance);
}

} // namespace spliceglass::genes
