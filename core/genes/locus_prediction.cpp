#include "core/genes/locus_prediction.hpp"

#include "core/genes/joint/transcript_odds.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <cmath>
#include <ranges>

namespace spliceglass::genes {

struct LocusPrediction::Decoded {
    Informants used;
    std::vector<const InformantScores*> informants;
    std::vector<float> pooled;
    Decoder decoder;

    Decoded(const LocusPrediction& owner, Informants chosen, const std::function<void(PathScores&)>& adjust = {})
        : used(std::move(chosen)), informants(owner.scoresOf(used)),
          pooled(owner.scorer_.pooled(owner.lattice_, informants)),
          decoder(
              owner.lattice_, owner.scorer_.gaps(),
              [&] {
                  PathScores scores = owner.scorer_.pathScores(owner.lattice_, pooled);
                  if (adjust) {
                      adjust(scores);
                  }
                  return scores;
              }(),
              owner.job_) {}
};

LocusPrediction::LocusPrediction(Locus locus, const Evidence& evidence, const LocusScorer& scorer, LocusMemory& memory,
                                 const Job& job)
    : evidence_(evidence), scorer_(scorer), memory_(memory), job_(job),
      lattice_(memory.lattice ? *memory.lattice
                              : memory.lattice.emplace(
                                    scorer.scoreDna(locus, evidence.target->sequences()[locus.sequence].length, job))) {
    for (const auto& informant : evidence.informants) {
        if (!memory.scores.contains(informant)) {
            memory.scores.emplace(informant, scorer.scoreInformant(lattice_, *informant, job));
        }
    }
}

std::vector<const InformantScores*> LocusPrediction::scoresOf(const Informants& informants) const {
    std::vector<const InformantScores*> scores;
    for (const auto& informant : informants) {
        scores.push_back(&memory_.scores.at(informant));
    }
    return scores;
}

PredictedTranscript LocusPrediction::describe(const Decoded& decoded, const ExonPath& gene) const {
    PredictedTranscript transcript{transcriptOf(lattice_, gene, evidence_.target->sequences()[lattice_.sequence].name),
                                   {},
                                   std::exp(decoded.decoder.logChanceOf(gene))};
    for (const std::uint32_t exon : gene) {
        ExonScore& score = transcript.exonScores.emplace_back(
            std::min(1.0F, static_cast<float>(std::exp(decoded.decoder.logChanceOf(exon)))), lattice_.scores[exon],
            decoded.pooled[exon]);
        for (std::size_t index = 0; index < decoded.used.size(); ++index) {
            const InformantScore& own = (*decoded.informants[index])[exon];
            score.byInformant.emplace_back(decoded.used[index]->name(), own.weight * own.logOdds);
        }
    }
    return transcript;
}

std::vector<LocusMemory::Path> LocusPrediction::bestGenes(const Decoded& decoded) const {
    std::vector<LocusMemory::Path> paths;
    for (const ExonPath& gene : genesOf(lattice_, decoded.decoder.bestPath(job_))) {
        paths.push_back({gene, describe(decoded, gene)});
    }
    return paths;
}

std::vector<std::vector<PredictedTranscript>> LocusPrediction::passes(const std::vector<Informants>& sets) {
    sets_ = sets;
    auto fresh = parallelMap(sets.size(), job_, msg::decoding, [&](std::size_t pass) {
        return memory_.passes.contains(sets[pass]) ? std::vector<LocusMemory::Path>()
                                                   : bestGenes(Decoded(*this, sets[pass]));
    });
    std::vector<std::vector<PredictedTranscript>> transcripts(sets.size());
    for (std::size_t pass = 0; pass < sets.size(); ++pass) {
        std::ranges::transform(memory_.passes.try_emplace(sets[pass], std::move(fresh[pass])).first->second,
                               std::back_inserter(transcripts[pass]), &LocusMemory::Path::transcript);
    }
    return transcripts;
}

std::vector<ExonPath> LocusPrediction::genesOfPasses() const {
    std::vector<ExonPath> genes;
    for (const Informants& set : sets_) {
        std::ranges::transform(memory_.passes.at(set), std::back_inserter(genes), &LocusMemory::Path::exons);
    }
    return genes;
}

std::vector<PredictedTranscript> LocusPrediction::consensus() const {
    std::vector<bool> predicted(lattice_.exons.size());
    for (const ExonPath& gene : genesOfPasses()) {
        std::ranges::for_each(gene, [&](std::uint32_t exon) { predicted[exon] = true; });
    }
    const Decoded decoded(*this, evidence_.informants, [&](PathScores& scores) {
        constexpr double ruledOut = -1e4;
        std::ranges::transform(scores.exons, predicted, scores.exons.begin(),
                               [](double score, bool inAPass) { return inAPass ? score : ruledOut; });
    });
    std::vector<PredictedTranscript> transcripts;
    std::ranges::transform(bestGenes(decoded), std::back_inserter(transcripts), &LocusMemory::Path::transcript);
    return transcripts;
}

std::vector<PredictedTranscript> LocusPrediction::joint(const JointDnaModel& dna,
                                                        const JointInformantModel* informants) const {
    const Decoded decoded(*this, evidence_.informants);
    const DecodedLocus locus{lattice_, decoded.decoder, decoded.informants};
    const std::vector<Candidate> candidates = findCandidates(decoded.decoder, genesOfPasses(), job_);
    const Eigen::VectorXf logOdds =
        informants != nullptr
            ? describeCandidatesWithInformants(locus, candidates, dna).logOdds(informants->transcriptOdds)
            : describeCandidates(locus, candidates).logOdds(dna.transcriptOdds);
    std::vector<PredictedTranscript> transcripts;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const auto& [exons, logChance, primary] = candidates[index];
        const float fromDna = logOdds[static_cast<Eigen::Index>(index)];
        const float fromReads =
            primary ? junctionOdds(lattice_, exons, candidates[*primary].exons, *evidence_.junctions) : 0;
        // However unlikely the DNA makes a form, reads that favour it count.
        const double probability = logistic((fromReads > 0 ? std::max(fromDna, -3.5F) : fromDna) + fromReads);
        if (primary != index && probability < ClusterOptions::lowestProbability) {
            continue;
        }
        PredictedTranscript& transcript = transcripts.emplace_back(describe(decoded, exons));
        transcript.probability = probability;
        transcript.isAlternative = primary != index;
        const Eigen::VectorXf exonOdds =
            informants != nullptr ? describeExonsWithInformants(locus, exons, dna).logOdds(informants->exonOdds)
                                  : describeExons(locus, exons).logOdds(dna.exonOdds);
        for (Eigen::Index exon = 0; exon < exonOdds.size(); ++exon) {
            transcript.exonScores[exon].probability =
                static_cast<float>(std::max(probability, logistic(exonOdds[exon])));
        }
    }
    return transcripts;
}

} // namespace spliceglass::genes
