#include "core/genes/clustering.hpp"

#include "core/support/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <tuple>
#include <utility>

namespace spliceglass::genes {
namespace {

std::string placeName(const Transcript& transcript, std::string_view prefix) {
    return fmt::format("{}-{}-{}{}", prefix, transcript.sequence, transcript.span().begin + 1,
                       transcript.isReverse() ? 'r' : 'f');
}

auto structureOf(const Transcript* transcript) {
    return std::tie(transcript->sequence, transcript->exons, transcript->strand, transcript->coding);
}

std::vector<const PredictedTranscript*> byStructure(std::span<const Pass* const> passes) {
    std::vector<const PredictedTranscript*> all;
    for (const Pass* pass : passes) {
        std::ranges::transform(pass->transcripts, std::back_inserter(all),
                               [](const PredictedTranscript& one) { return &one; });
    }
    std::ranges::stable_sort(all, {}, structureOf);
    return all;
}

std::vector<std::string> informantsOf(std::span<const PredictedTranscript* const> copies) {
    std::vector<std::string> names;
    for (const PredictedTranscript* copy : copies) {
        std::ranges::copy(copy->informants, std::back_inserter(names));
    }
    return names;
}

/// `transcripts` are in the order of their places.
std::vector<PredictedGene> grouped(std::vector<PredictedTranscript> transcripts, const ClusterOptions& options,
                                   double (*rankOf)(const PredictedTranscript&)) {
    std::vector<const Transcript*> pointers;
    std::ranges::transform(transcripts, std::back_inserter(pointers), [](const Transcript& one) { return &one; });
    std::vector<PredictedGene> genes;
    for (const std::vector<std::size_t>& members : groupByOverlap(pointers)) {
        const std::string geneId = placeName(transcripts[members.front()], options.idPrefix);
        std::vector<PredictedTranscript>& own = genes.emplace_back().transcripts;
        for (const std::size_t member : members) {
            own.push_back(std::move(transcripts[member]));
            own.back().geneId = geneId;
        }
        std::ranges::stable_sort(own, std::greater(), rankOf);
    }
    return genes;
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

std::vector<PredictedGene> cluster(std::span<const Pass* const> passes, const ClusterOptions& options) {
    const std::vector<const PredictedTranscript*> all = byStructure(passes);
    std::vector<PredictedTranscript> distinct;
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::ranges::upper_bound(first, all.end(), structureOf(*first), {}, structureOf);
        PredictedTranscript merged = **first;
        merged.informants = informantsOf({first, last});
        merged.probability = 0;
        for (const PredictedTranscript* copy : std::span(first, last)) {
            merged.probability += copy->probability / static_cast<double>(passes.size());
        }
        if (std::cmp_greater_equal(last - first, options.leastSupport)) {
            distinct.push_back(std::move(merged));
        }
        first = last;
    }
    return grouped(std::move(distinct), options, [](const PredictedTranscript& one) {
        return static_cast<double>(one.informants.size()) + one.probability / 2;
    });
}

std::vector<PredictedGene> choose(std::span<const PredictedTranscript> weighed, std::span<const Pass* const> passes,
                                  const ClusterOptions& options) {
    const std::vector<const PredictedTranscript*> all = byStructure(passes);
    std::vector<PredictedTranscript> chosen;
    for (const PredictedTranscript& transcript : weighed) {
        const std::span copies = std::ranges::equal_range(all, structureOf(&transcript), {}, structureOf);
        double exons = 0;
        std::ranges::for_each(transcript.exonScores, [&](const ExonScore& score) { exons += score.probability; });
        const bool likely = transcript.isAlternative ? transcript.probability >= options.leastProbability
                                                     : exons >= std::sqrt(options.leastProbability) *
                                                                    static_cast<double>(transcript.exonScores.size());
        if (likely && copies.size() >= options.leastSupport) {
            chosen.push_back(transcript);
            chosen.back().informants = informantsOf(copies);
        }
    }
    std::ranges::sort(chosen, {}, [](const PredictedTranscript& one) { return structureOf(&one); });
    return grouped(std::move(chosen), options, [](const PredictedTranscript& one) { return one.probability; });
}

std::string supportOf(const PredictedTranscript& transcript) {
    return transcript.informants.empty() ? "none" : fmt::format("{}", fmt::join(transcript.informants, ","));
}

DescribedTranscript described(const PredictedTranscript& transcript) {
    DescribedTranscript text{
        &transcript,
        {{"informants", supportOf(transcript)}, {"probability", fmt::format("{:.3f}", transcript.probability)}}};
    if (transcript.caution != Caution::none) {
        text.attributes.push_back({"caution", transcript.caution == Caution::repeat ? "repeat" : "retrocopy"});
    }
    std::ranges::transform(transcript.exonScores, std::back_inserter(text.exonScores), &ExonScore::probability);
    return text;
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
