#include "core/genes/cautions.hpp"

#include "core/support/text.hpp"

namespace spliceglass::genes {
namespace {

constexpr std::size_t mostExonsOfACopy = 3;

bool isMostlyMasked(const Transcript& transcript, const DnaSource& target, std::size_t sequence) {
    Position masked = 0;
    for (const Interval exon : transcript.exons) {
        masked += std::ranges::count_if(target.fetch({sequence, exon}), isLower);
    }
    return 2 * masked > totalLength(transcript.exons);
}

/// How many introns the informant has within what is one exon here.
std::size_t intronsWithin(Locus exon, const Informant& informant) {
    constexpr Position shortestIntron = 70;
    constexpr Position slack = 12;
    std::map<const Chain*, std::size_t> byChain;
    std::size_t most = 0;
    for (const auto& [chain, block] : informant.blocksAt(exon)) {
        if (block != &chain->blocks.back()) {
            const IntervalPair& next = std::next(block)->span;
            const bool isIntron = exon.interval.widened(-slack).contains(next.first.begin) &&
                                  next.first.begin - block->span.first.end <= slack &&
                                  next.second.begin - block->span.second.end >= shortestIntron;
            most = std::max(most, byChain[chain] += isIntron ? 1 : 0);
        }
    }
    return most;
}

/// A copy of a messenger has lost the introns that its parent, to which the informants align it, still has.
bool lostIntrons(const Transcript& transcript, const Evidence& evidence, std::size_t sequence) {
    return transcript.exons.size() <= mostExonsOfACopy &&
           std::ranges::any_of(evidence.informants, [&](const auto& informant) {
               std::size_t lost = 0;
               std::ranges::for_each(transcript.exons,
                                     [&](Interval exon) { lost += intronsWithin({sequence, exon}, *informant); });
               return lost >= 2;
           });
}

} // namespace

void addCautions(std::span<PredictedTranscript> transcripts, const Evidence& evidence) {
    for (PredictedTranscript& transcript : transcripts) {
        const std::size_t sequence = evidence.target->find(transcript.sequence).value_or(0);
        if (lostIntrons(transcript, evidence, sequence)) {
            transcript.caution = Caution::retrocopy;
        } else if (isMostlyMasked(transcript, *evidence.target, sequence)) {
            transcript.caution = Caution::repeat;
        }
    }
}

} // namespace spliceglass::genes
