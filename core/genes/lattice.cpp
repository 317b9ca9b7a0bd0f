#include "core/genes/lattice.hpp"

#include "core/sequence/dna.hpp"

namespace spliceglass::genes {
namespace {

/// The part of a split codon that lies before the intron.
enum Head : std::uint8_t { noHead, headT, otherHead1, headTA, headTG, otherHead2 };
/// The part that lies after it.
enum Tail : std::uint8_t { noTail, tailOfStop, otherTail2, tailA, tailG, otherTail1 };
constexpr std::uint8_t splitCount = 6;

/// For each head, a bit for each tail that makes a whole codon with it, and not a stop.
constexpr std::array<std::uint16_t, splitCount> tailsAfter{1 << noTail,
                                                           1 << otherTail2,
                                                           1 << tailOfStop | 1 << otherTail2,
                                                           1 << otherTail1,
                                                           1 << tailG | 1 << otherTail1,
                                                           1 << tailA | 1 << tailG | 1 << otherTail1};

Head headOf(std::span<const std::uint8_t> bases) {
    if (bases.size() < 2) {
        const Head one = !bases.empty() && bases[0] == base::t ? headT : otherHead1;
        return bases.empty() ? noHead : one;
    }
    if (!isStopCodon(bases[0], bases[1], base::a)) {
        return otherHead2;
    }
    return bases[1] == base::a ? headTA : headTG;
}

Tail tailOf(std::span<const std::uint8_t> bases) {
    if (bases.size() != 1) {
        const Tail two = !bases.empty() && isStopCodon(base::t, bases[0], bases[1]) ? tailOfStop : otherTail2;
        return bases.empty() ? noTail : two;
    }
    if (bases[0] == base::a) {
        return tailA;
    }
    return bases[0] == base::g ? tailG : otherTail1;
}

std::uint16_t headsBefore(Tail tail) {
    std::uint32_t heads = 0;
    for (std::uint8_t head = 0; head < splitCount; ++head) {
        heads |= (tailsAfter[head] >> tail & 1U) << head;
    }
    return static_cast<std::uint16_t>(heads);
}

} // namespace

void connect(CandidateExon& exon, std::span<const std::uint8_t> codes) {
    const Tail tail = tailOf(codes.first(exon.phase));
    const Head head = headOf(codes.last((codes.size() - exon.phase) % 3));
    // An intron's state is the split codon's part on its left: the head on the forward strand, else the tail.
    constexpr GapState firstForward = 1;
    constexpr GapState firstReverse = firstForward + splitCount;
    if (exon.strand == Strand::forward) {
        exon.toTheLeft =
            static_cast<std::uint16_t>(hasStart(exon.kind) ? 1 << intergenic : headsBefore(tail) << firstForward);
        exon.toTheRight = hasStop(exon.kind) ? intergenic : static_cast<GapState>(firstForward + head);
    } else {
        exon.toTheLeft =
            static_cast<std::uint16_t>(hasStop(exon.kind) ? 1 << intergenic : tailsAfter[head] << firstReverse);
        exon.toTheRight = hasStart(exon.kind) ? intergenic : static_cast<GapState>(firstReverse + tail);
    }
}

std::optional<ExonPath> pathOf(const Lattice& lattice, std::span<const Exon> exons) {
    ExonPath path;
    for (const Exon& exon : exons) {
        const auto found = std::ranges::lower_bound(lattice.exons, exon, {}, [](const Exon& own) { return own; });
        if (found == lattice.exons.end() || exon != *found) {
            return std::nullopt;
        }
        path.push_back(static_cast<std::uint32_t>(found - lattice.exons.begin()));
    }
    return path;
}

std::vector<ExonPath> genesOf(const Lattice& lattice, const ExonPath& path) {
    std::vector<ExonPath> genes;
    for (const std::uint32_t index : path) {
        if (genes.empty() || lattice.exons[index].mayFollow(intergenic)) {
            genes.emplace_back();
        }
        genes.back().push_back(index);
    }
    return genes;
}

Transcript transcriptOf(const Lattice& lattice, const ExonPath& gene, const std::string& sequence) {
    const Strand strand = lattice.exons[gene.front()].strand;
    const Exon& first = lattice.exons[strand == Strand::forward ? gene.front() : gene.back()];
    const Exon& last = lattice.exons[strand == Strand::forward ? gene.back() : gene.front()];
    Transcript transcript{.sequence = sequence, .strand = strand};
    for (const std::uint32_t index : gene) {
        transcript.exons.push_back(lattice.exons[index].interval);
    }
    transcript.coding = {transcript.span(), first.phase, hasStart(first.kind), hasStop(last.kind)};
    return transcript;
}

} // namespace spliceglass::genes
