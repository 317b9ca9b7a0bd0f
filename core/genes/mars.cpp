#include "core/genes/mars.hpp"

#include "core/formats/locus_text.hpp"
#include "core/genes/candidate_exons.hpp"
#include "core/genes/decoder.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <numeric>

namespace spliceglass::genes {
namespace {

constexpr Position windowSize = 1 << 18;

/// The evidence of one pass; both are null for DNA alone.
struct PassEvidence {
    const Informant* informant = nullptr;
    const ConservationModel* model = nullptr;
};

struct ScoredLattice {
    Lattice lattice;
    std::vector<std::vector<float>> scores; ///< By pass and exon.
};

std::vector<PassEvidence> passesFor(const Evidence& evidence, const GeneModel& model, const Job& job) {
    std::vector<PassEvidence> passes;
    for (const Informant& informant : evidence.informants) {
        const ConservationModel* const conservation = model.modelFor(informant);
        if (conservation == nullptr) {
            throw Error(msg::modelWithoutInformants);
        }
        if (informant.alignment().chains.empty()) {
            job.note({msg::nothingAligned, informant.name()});
            passes.push_back({&informant, nullptr});
            continue;
        }
        if (conservation->informant != informant.name()) {
            job.note({msg::nearestModel, informant.name(), fmt::format("{:.2f}", informant.summary().divergence),
                      conservation->informant});
        }
        passes.push_back({&informant, conservation});
    }
    passes.resize(std::max<std::size_t>(1, passes.size()));
    return passes;
}

/// The exons that begin in `window`. DNA is scored once for all passes.
ScoredLattice scoreWindow(const DnaSource& target, Locus window, Interval bounds, const ExonFinder& finder,
                          std::span<const PassEvidence> passes, const Job& job) {
    const Position end = std::min(window.interval.end + longestExon, bounds.end);
    const Locus read{window.sequence, Interval{window.interval.begin, end}.widened(signalMargin + 3)};
    const Isochores isochores(target, target.around(read, 0));
    std::vector<ScoredExon> exons;
    std::vector<std::vector<float>> extras(passes.size());
    for (const Strand strand : {Strand::forward, Strand::reverse}) {
        const StrandWindow along(target, read, strand);
        std::vector<ScoredExon> found = finder.find(along, window.interval, isochores);
        std::erase_if(found, [&](const ScoredExon& one) { return one.exon.interval.end > bounds.end; });
        for (std::size_t pass = 0; pass < passes.size(); ++pass) {
            job.throwIfCancelled();
            const auto& [informant, model] = passes[pass];
            std::ranges::copy(model != nullptr ? conservationScores(found, along, *informant, *model)
                                               : std::vector<float>(found.size()),
                              std::back_inserter(extras[pass]));
        }
        std::ranges::copy(found, std::back_inserter(exons));
    }

    std::vector<std::size_t> order(exons.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) -> const Exon& { return exons[index].exon; });
    ScoredLattice scored{{window.interval, {}}, std::vector<std::vector<float>>(passes.size())};
    for (const std::size_t index : order) {
        scored.lattice.exons.push_back(exons[index].exon);
        for (std::size_t pass = 0; pass < passes.size(); ++pass) {
            scored.scores[pass].push_back(exons[index].score + extras[pass][index]);
        }
    }
    return scored;
}

ScoredLattice scoreLocus(const DnaSource& target, Locus locus, const ExonFinder& finder,
                         std::span<const PassEvidence> passes, const Job& job) {
    ScoredLattice whole{{locus.interval, {}}, std::vector<std::vector<float>>(passes.size())};
    const std::vector<Locus> windows = gridWindows({locus}, windowSize);
    parallelStream(
        windows.size(), job, msg::scoringExons,
        [&](std::size_t index) { return scoreWindow(target, windows[index], locus.interval, finder, passes, job); },
        [&](const ScoredLattice& part) {
            std::ranges::copy(part.lattice.exons, std::back_inserter(whole.lattice.exons));
            for (std::size_t pass = 0; pass < passes.size(); ++pass) {
                std::ranges::copy(part.scores[pass], std::back_inserter(whole.scores[pass]));
            }
        });
    return whole;
}

/// The transcripts of each pass.
std::vector<std::vector<PredictedTranscript>> decodeLocus(const ScoredLattice& scored, const GapModel& gaps,
                                                          const std::string& sequence, const Job& job) {
    const Decoder decoder(scored.lattice, gaps);
    return parallelMap(scored.scores.size(), job, msg::decoding, [&](std::size_t pass) {
        const std::vector<float>& scores = scored.scores[pass];
        const PathSums sums = decoder.sums(scores, job);
        std::vector<PredictedTranscript> transcripts;
        for (const ExonPath& gene : genesOf(scored.lattice, decoder.bestPath(scores, job))) {
            transcripts.push_back(
                {transcriptOf(scored.lattice, gene, sequence), {}, decoder.probabilityOf(gene, scores, sums)});
        }
        return transcripts;
    });
}

} // namespace

Prediction predictGenes(const Evidence& evidence, const GeneModel& model, const ClusterOptions& options,
                        const Job& job) {
    const std::vector<PassEvidence> passes = passesFor(evidence, model, job);
    if (options.leastSupport > passes.size()) {
        throw Error({msg::supportOutOfReach, options.leastSupport, evidence.informants.size()});
    }
    Prediction prediction;
    for (const auto& [informant, conservation] : passes) {
        prediction.passes.push_back({informant != nullptr ? informant->name() : "",
                                     conservation != nullptr ? conservation->informant : "",
                                     {}});
    }
    const DnaSource& target = *evidence.target;
    const ExonFinder finder(model.dna);
    const std::vector<Locus> loci = evidence.lociToDecode();
    const bool oneLocus = loci.size() == 1;
    const Job inner = oneLocus ? job : job.withoutProgress();
    const auto predictLocus = [&](std::size_t index) {
        return decodeLocus(scoreLocus(target, loci[index], finder, passes, inner), model.dna.gaps,
                           target.sequences()[loci[index].sequence].name, inner);
    };
    parallelStream(loci.size(), job, msg::predicting, predictLocus,
                   [&](std::vector<std::vector<PredictedTranscript>> byPass) {
                       for (std::size_t index = 0; index < passes.size(); ++index) {
                           Pass& pass = prediction.passes[index];
                           for (PredictedTranscript& transcript : byPass[index]) {
                               transcript.id = structuralId(transcript, options.idPrefix);
                               transcript.informants.assign(pass.informant.empty() ? 0 : 1, pass.informant);
                               if (!evidence.region || transcript.span().overlaps(evidence.region->interval)) {
                                   pass.transcripts.push_back(std::move(transcript));
                               }
                           }
                       }
                   });
    prediction.genes = cluster(prediction.passes, options);
    std::string informants;
    for (const Pass& pass : prediction.passes) {
        informants += pass.informant.empty()
                          ? ""
                          : fmt::format("{}{}:{}", informants.empty() ? "" : ",", pass.informant, pass.model);
    }
    prediction.provenance = Provenance({{"method", "mars"},
                                        {"model", model.identity},
                                        {"informants", informants},
                                        {"min_support", std::to_string(options.leastSupport)},
                                        {"region", evidence.region ? labelOf(*evidence.region, target) : ""}});
    return prediction;
}

} // namespace spliceglass::genes
