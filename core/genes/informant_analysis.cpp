#include "core/genes/informant_analysis.hpp"

#include "core/genes/splicing.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <numeric>

namespace spliceglass::genes {
namespace {

using PlacedExon = std::tuple<std::string_view, bool, Interval>;

Performance performanceOf(std::span<const Transcript> transcripts, const Reference& reference) {
    const Evaluation evaluation = evaluate(reference, transcripts);
    const auto pairOf = [](const Accuracy& accuracy) {
        return std::array{accuracy.sensitivity(), accuracy.specificity()};
    };
    const auto genes = codingGenesOf(transcripts);
    std::size_t count = 0;
    std::size_t exons = 0;
    for (const std::vector<const Transcript*>& gene : genes) {
        std::set<std::vector<Interval>> distinct;
        std::ranges::transform(gene, std::inserter(distinct, distinct.end()), &Transcript::codingExons);
        count += distinct.size();
        std::ranges::for_each(distinct, [&](const std::vector<Interval>& own) { exons += own.size(); });
    }
    return {{pairOf(evaluation.exons), pairOf(evaluation.transcripts), pairOf(evaluation.genes)},
            static_cast<double>(count),
            shareOf(count, genes.size()),
            shareOf(exons, count)};
}

std::set<PlacedExon> cassettesIn(std::span<const Transcript> transcripts) {
    std::set<PlacedExon> cassettes;
    for (const std::vector<const Transcript*>& gene : codingGenesOf(transcripts)) {
        for (const SpliceEvent& event : eventsOf(gene)) {
            if (event.kind == SpliceKind::skippedExon || event.kind == SpliceKind::skippedExons) {
                std::ranges::for_each(event.ownParts[0], [&](Interval exon) {
                    cassettes.emplace(gene.front()->sequence, gene.front()->isReverse(), exon);
                });
            }
        }
    }
    return cassettes;
}

Cassettes cassettesOf(std::span<const Transcript> predicted, std::span<const Transcript> reference) {
    std::set<PlacedExon> exons;
    for (const Transcript& transcript : predicted) {
        std::ranges::for_each(transcript.exons,
                              [&](Interval exon) { exons.emplace(transcript.sequence, transcript.isReverse(), exon); });
    }
    const std::set<PlacedExon> annotated = cassettesIn(reference);
    const std::set<PlacedExon> claimed = cassettesIn(predicted);
    const auto countIn = [&](const std::set<PlacedExon>& among) {
        return static_cast<std::size_t>(
            std::ranges::count_if(annotated, [&](const PlacedExon& exon) { return among.contains(exon); }));
    };
    return {annotated.size(), countIn(exons), countIn(claimed), claimed.size()};
}

std::set<Subset> subsetsOf(std::size_t count, std::size_t size) {
    constexpr std::size_t mostSubsets = 40;
    double possible = 1;
    for (std::size_t chosen = 0; chosen < size; ++chosen) {
        possible = possible * static_cast<double>(count - chosen) / static_cast<double>(chosen + 1);
    }
    Subset all(count);
    std::iota(all.begin(), all.end(), 0);
    Random random(size);
    std::set<Subset> subsets;
    while (subsets.size() < mostSubsets && static_cast<double>(subsets.size()) + 0.5 < possible) {
        random.shuffle(all);
        Subset drawn(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(size));
        std::ranges::sort(drawn);
        subsets.insert(std::move(drawn));
    }
    return subsets;
}

Subset groupOf(const std::vector<std::string>& wanted, const std::vector<std::string>& names) {
    std::set<std::size_t> group;
    for (const std::string& name : wanted) {
        const auto found = std::ranges::find(names, upperCase(name), upperCase);
        if (found == names.end()) {
            throw Error({msg::unknownInformant, excerpt(name), someOf(names)});
        }
        group.insert(found - names.begin());
    }
    return {group.begin(), group.end()};
}

} // namespace

double Performance::meanF1() const {
    double sum = 0;
    for (const auto& [sensitivity, specificity] : accuracy) {
        sum += shareOf(2 * sensitivity * specificity, sensitivity + specificity);
    }
    return sum / static_cast<double>(accuracy.size());
}

std::vector<Performance> performanceBySize(std::size_t count, const SubsetJudge& judge, const Job& job) {
    std::vector<Performance> means(count);
    for (std::size_t size = 1; size <= count; ++size) {
        job.report(msg::comparingInformants, shareOf(size - 1, count));
        const std::set<Subset> subsets = subsetsOf(count, size);
        const auto add = [&](double& mean, double value) { mean += value / static_cast<double>(subsets.size()); };
        Performance& mean = means[size - 1];
        for (const Subset& subset : subsets) {
            const Performance own = judge(subset);
            for (std::size_t cell = 0; cell < 2 * own.accuracy.size(); ++cell) {
                add(mean.accuracy.at(cell / 2).at(cell % 2), own.accuracy.at(cell / 2).at(cell % 2));
            }
            add(mean.transcripts, own.transcripts);
            add(mean.transcriptsPerGene, own.transcriptsPerGene);
            add(mean.exonsPerTranscript, own.exonsPerTranscript);
        }
    }
    return means;
}

std::vector<Recommendation> recommend(std::size_t count, const SubsetJudge& judge) {
    std::vector<Recommendation> order;
    std::set<std::size_t> taken;
    while (order.size() < count) {
        std::optional<Recommendation> best;
        for (std::size_t informant = 0; informant < count; ++informant) {
            if (std::set<std::size_t> tried = taken; tried.insert(informant).second) {
                const double meanF1 = judge({tried.begin(), tried.end()}).meanF1();
                best = !best || meanF1 > best->meanF1 ? Recommendation{informant, meanF1} : best;
            }
        }
        taken.insert(order.emplace_back(best.value_or(Recommendation())).informant);
    }
    constexpr double nearEnough = 0.005;
    for (Recommendation& step : order) {
        step.keep = true;
        if (step.meanF1 >= std::ranges::max(order, {}, &Recommendation::meanF1).meanF1 - nearEnough) {
            break;
        }
    }
    return order;
}

InformantAnalysis analyseInformants(const Evidence& evidence, const GeneModel& model, const Reference& reference,
                                    const AnalysisOptions& options, const Job& job, KeptScores& kept) {
    if (evidence.informants.empty()) {
        throw Error(msg::informantsNeeded);
    }
    InformantAnalysis analysis;
    std::ranges::transform(evidence.informants, std::back_inserter(analysis.names), &Informant::name);
    const Subset group = groupOf(options.group, analysis.names);
    const Reference known = withinRegion(reference, evidence);
    const Prediction prediction = predictGenes(evidence, model, options.prediction, job, &kept);
    analysis.provenance = prediction.provenance;

    const auto performanceWith = [&](const Subset& subset, std::size_t leastSupport) {
        Evidence some = evidence;
        some.informants.clear();
        std::ranges::transform(subset, std::back_inserter(some.informants),
                               [&](std::size_t informant) { return evidence.informants[informant]; });
        PredictionOptions own = options.prediction;
        own.leastSupport = leastSupport;
        return performanceOf(predictGenes(some, model, own, {job.stop}, &kept).transcripts(), known);
    };
    std::map<Subset, Performance> judged;
    const SubsetJudge judge = [&](const Subset& subset) {
        return judged.contains(subset) ? judged.at(subset) : judged[subset] = performanceWith(subset, 0);
    };

    const std::size_t count = analysis.names.size();
    Subset all;
    for (std::size_t informant = 0; informant < count; ++informant) {
        all.push_back(informant);
        analysis.alone.push_back(judge({informant}));
    }
    const std::vector<Locus> loci = evidence.region ? std::vector{*evidence.region} : evidence.target->everything();
    analysis.information = parallelMap(count, job, msg::comparingInformants, [&](std::size_t informant) {
        return informationOf(*evidence.informants[informant], *evidence.target, loci, known.complete, job);
    });
    analysis.bySize = performanceBySize(count, judge, job);
    analysis.annotation = performanceOf(known.complete, known);
    analysis.all = judge(all);
    const std::size_t fewestForCommon = prediction.method == Method::fullWeight ? 3 : 2;
    analysis.common = count >= fewestForCommon ? std::optional(performanceWith(all, 2)) : std::nullopt;
    analysis.commonInGroup = group.size() >= fewestForCommon ? std::optional(performanceWith(group, 2)) : std::nullopt;
    analysis.evaluation = evaluate(known, prediction.transcripts());
    analysis.cassettes = cassettesOf(prediction.transcripts(), known.complete);
    analysis.recommendation = recommend(count, judge);
    return analysis;
}

} // namespace spliceglass::genes
