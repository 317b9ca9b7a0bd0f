#include "core/sequence/transcript.hpp"

#include "core/sequence/dna.hpp"
#include "core/sequence/genetic_code.hpp"
#include "core/support/disjoint_sets.hpp"
#include "core/support/text.hpp"

#include <map>
#include <numeric>
#include <stdexcept>

namespace spliceglass {

std::vector<Interval> Transcript::codingExons() const {
    std::vector<Interval> parts;
    for (const Interval exon : exons) {
        if (coding && exon.overlaps(coding->span)) {
            parts.push_back(exon.clippedTo(coding->span));
        }
    }
    return parts;
}

Position totalLength(const std::vector<Interval>& intervals) {
    return std::transform_reduce(intervals.begin(), intervals.end(), Position{0}, std::plus(),
                                 [](Interval interval) { return interval.length(); });
}

std::vector<Interval> merged(std::vector<Interval> intervals) {
    std::ranges::sort(intervals);
    std::vector<Interval> result;
    for (const Interval interval : intervals) {
        if (!result.empty() && interval.begin <= result.back().end) {
            result.back() = result.back().joinedWith(interval);
        } else {
            result.push_back(interval);
        }
    }
    return result;
}

std::vector<Interval> basesOnlyIn(const std::vector<Interval>& some, const std::vector<Interval>& others) {
    std::vector<Interval> rest;
    for (Interval from : some) {
        for (auto hole = std::ranges::upper_bound(others, from.begin, {}, &Interval::end);
             hole != others.end() && hole->begin < from.end; ++hole) {
            rest.push_back({from.begin, hole->begin});
            from.begin = hole->end;
        }
        rest.push_back(from);
    }
    std::erase_if(rest, [](Interval interval) { return interval.empty(); });
    return rest;
}

std::vector<Interval> intronsBetween(const std::vector<Interval>& exons) {
    return exons.empty() ? exons : basesOnlyIn({exons.front().joinedWith(exons.back())}, exons);
}

std::vector<Interval> placeOfCodingBases(const Transcript& transcript, Interval part) {
    std::vector<Interval> exons = transcript.codingExons();
    if (transcript.isReverse()) {
        std::ranges::reverse(exons);
    }
    std::vector<Interval> places;
    for (const Interval exon : exons) {
        if (const Interval inside = part.clippedTo({0, exon.length()}); !inside.empty()) {
            places.push_back(transcript.isReverse() ? inside.mirrored(exon.end) : inside.shifted(exon.begin));
        }
        part = part.shifted(-exon.length());
    }
    return places;
}

Interval codingBasesWithin(const Transcript& transcript, Interval place) {
    Interval bases;
    Position length = 0;
    for (const Interval exon : transcript.codingExons()) {
        bases.begin += exon.clippedTo({0, place.begin}).length();
        bases.end += exon.clippedTo({0, place.end}).length();
        length += exon.length();
    }
    return transcript.isReverse() ? bases.mirrored(length) : bases;
}

std::vector<std::vector<std::size_t>> groupByOverlap(std::span<const Transcript* const> transcripts) {
    std::map<std::pair<std::string_view, bool>, std::vector<std::pair<Interval, std::size_t>>> byStrand;
    for (std::size_t index = 0; index < transcripts.size(); ++index) {
        for (const Interval exon : transcripts[index]->codingExons()) {
            byStrand[{transcripts[index]->sequence, transcripts[index]->isReverse()}].emplace_back(exon, index);
        }
    }
    DisjointSets genes(transcripts.size());
    for (auto& [strand, exons] : byStrand) {
        std::ranges::sort(exons);
        Position reach = 0;
        for (std::size_t rank = 0; rank < exons.size(); ++rank) {
            if (exons[rank].first.begin < reach) {
                genes.link(exons[rank - 1].second, exons[rank].second);
            }
            reach = std::max(reach, exons[rank].first.end);
        }
    }
    return genes.groups();
}

std::string codingDna(const Transcript& transcript, const DnaSource& genome) {
    return splicedDna(transcript, transcript.codingExons(), genome);
}

std::string residuesOf(const Transcript& transcript, const DnaSource& genome) {
    std::string protein = proteinOf(transcript, genome);
    protein.erase(protein.size() - (protein.ends_with('*') ? 1 : 0));
    return protein;
}

std::string splicedDna(const Transcript& transcript, const std::vector<Interval>& exons, const DnaSource& genome) {
    const std::optional<std::size_t> sequence = genome.find(transcript.sequence);
    if (!sequence) {
        throw std::invalid_argument("transcript on an unknown sequence");
    }
    std::string letters;
    for (const Interval exon : exons) {
        letters += genome.fetch({*sequence, exon});
    }
    return upperCase(transcript.isReverse() ? reverseComplement(letters) : letters);
}

std::string proteinOf(const Transcript& transcript, const DnaSource& genome) {
    const std::string letters = codingDna(transcript, genome);
    const CodingRegion coding = transcript.coding.value_or(CodingRegion{});
    std::string residues = translate(
        std::string_view(letters).substr(std::min<std::size_t>(coding.phase, letters.size())), coding.geneticCode);
    // Mitochondria and bacteria start with several codons, and read each as methionine there.
    if (coding.geneticCode != standardCode && coding.hasStart && !residues.empty()) {
        residues.front() = 'M';
    }
    return residues;
}

} // namespace spliceglass
