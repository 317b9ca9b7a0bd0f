#include "core/genes/summary.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/share.hpp"

#include <cmath>

namespace spliceglass::genes {
namespace {

std::string percent(double share) {
    return fmt::format("{:.0f}", 100 * share);
}

void compareWithTraining(RunSummary& summary, const Prediction& prediction, const Composition& target,
                         const Typical& typical) {
    // Isochores differ by as much, so only a long target can be told by its GC content.
    constexpr Position longTarget = 2'000'000;
    constexpr std::size_t enoughGenes = 20;
    if (std::abs(target.gcContent - typical.gcContent) > (target.bases >= longTarget ? 0.07 : 0.18)) {
        summary.warnings.emplace_back(msg::unlikeGcContent, percent(target.gcContent), percent(typical.gcContent));
    }
    if (summary.genes >= enoughGenes && summary.singleExonShare > typical.singleExonShare + 0.25) {
        summary.warnings.emplace_back(msg::unlikeSingleExons, percent(summary.singleExonShare),
                                      percent(typical.singleExonShare));
    }
    double sum = 0;
    std::size_t exons = 0;
    for (const PredictedTranscript& transcript : prediction.weighed) {
        for (const ExonScore& exon : transcript.isAlternative ? std::span<const ExonScore>() : transcript.exonScores) {
            sum += exon.probability;
            ++exons;
        }
    }
    if (prediction.method == Method::joint && exons >= enoughGenes &&
        shareOf(sum, exons) < typical.exonProbability - 0.17) {
        summary.warnings.emplace_back(msg::unlikeProbability, fmt::format("{:.2f}", shareOf(sum, exons)),
                                      fmt::format("{:.2f}", typical.exonProbability));
    }
}

} // namespace

RunSummary summarise(const Prediction& prediction, const Evidence& evidence, const Composition& target,
                     const GeneModel& model) {
    RunSummary summary;
    std::size_t singles = 0;
    for (const PredictedGene& gene : prediction.genes) {
        ++summary.genes;
        summary.transcripts += gene.transcripts.size();
        summary.cautioned += gene.transcripts.front().caution == Caution::none ? 0 : 1;
        singles += gene.transcripts.front().exons.size() == 1 ? 1 : 0;
    }
    summary.singleExonShare = shareOf(singles, summary.genes);
    if (model.dna.joint && target.gcContent > 0) {
        compareWithTraining(summary, prediction, target, model.dna.joint->typical);
    }
    for (const auto& informant : evidence.informants) {
        if (constexpr double tooClose = 0.92; informant->summary().identity > tooClose) {
            summary.warnings.emplace_back(msg::tooCloseInformant, informant->name(),
                                          percent(informant->summary().identity));
        }
    }
    return summary;
}

void noteSummary(const Prediction& prediction, const Evidence& evidence, const GeneModel& model, const Job& job) {
    const Composition target = compositionOf(*evidence.target, evidence.lociToDecode(), job);
    const RunSummary summary = summarise(prediction, evidence, target, model);
    job.note({msg::runSummary, summary.genes, summary.transcripts, percent(summary.singleExonShare), summary.cautioned,
              percent(target.maskedShare)});
    for (const auto& informant : evidence.informants) {
        const AlignmentSummary& own = informant->summary();
        job.note({msg::informantSummary, informant->name(), percent(own.alignedShare), percent(own.identity),
                  fmt::format("{:.2f}", own.divergence)});
    }
    std::ranges::for_each(summary.warnings, [&](const Message& warning) { job.note(warning); });
}

std::vector<Locus> disagreementsOf(const Prediction& prediction, const DnaSource& target) {
    std::map<Locus, std::size_t> passesWith;
    for (const Pass& pass : prediction.passes) {
        for (const Transcript& transcript : pass.transcripts) {
            std::ranges::for_each(transcript.exons, [&, sequence = target.find(transcript.sequence).value_or(0)](
                                                        Interval exon) { ++passesWith[{sequence, exon}]; });
        }
    }
    std::vector<Locus> places;
    for (const auto& [exon, count] : passesWith) {
        if (count == prediction.passes.size()) {
            continue;
        }
        if (places.empty() || places.back().sequence != exon.sequence ||
            !places.back().interval.overlaps(exon.interval)) {
            places.push_back(exon);
        }
        places.back().interval = places.back().interval.joinedWith(exon.interval);
    }
    return places;
}

} // namespace spliceglass::genes
