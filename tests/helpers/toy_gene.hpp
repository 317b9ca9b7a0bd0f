// A made-up gene in random DNA, whose right answers are known from how it is made.
#pragma once

#include "core/genes/evidence.hpp"
#include "core/sequence/transcript.hpp"
#include "tests/helpers/fixtures.hpp"

namespace spliceglass::testing {

struct ToyGene {
    static constexpr Position length = 5'000;

    std::string dna; ///< With the gene on its forward strand.
    /// The third has 9 bases, and the fifth shifts the frame.
    std::vector<Interval> exons{{300, 480},     {900, 990},     {1'500, 1'509}, {2'100, 2'280},
                                {2'700, 2'800}, {3'300, 3'380}, {3'900, 4'200}};
    bool isMirrored = false;

    explicit ToyGene(Random& random, bool mirrored = false)
        : dna(randomLetters(random, bases, length)), isMirrored(mirrored) {
        std::string coding = "ATG";
        while (std::ssize(coding) + 3 < totalLength(exons)) {
            const std::string codon = randomLetters(random, bases, 3);
            coding += translate(codon) == "*" ? "" : codon;
        }
        coding += "TAA";
        for (const Interval exon : exons) {
            dna.replace(exon.begin - 2, exon.length() + 4, "AG" + coding.substr(0, exon.length()) + "GT");
            coding.erase(0, exon.length());
        }
    }

    /// These two give what the target has, which may be the other strand.
    [[nodiscard]] Interval placed(Interval interval) const { return isMirrored ? interval.mirrored(length) : interval; }
    [[nodiscard]] Transcript transcript(std::initializer_list<std::size_t> skipped = {}) const {
        Transcript made{.id = fmt::format("t{}", skipped.size() == 0 ? 9 : *skipped.begin()),
                        .geneId = "g",
                        .sequence = "s",
                        .strand = isMirrored ? Strand::reverse : Strand::forward};
        for (std::size_t exon = 0; exon < exons.size(); ++exon) {
            if (std::ranges::find(skipped, exon) == skipped.end()) {
                made.exons.push_back(placed(exons[exon]));
            }
        }
        std::ranges::sort(made.exons);
        made.coding = {made.span()};
        return made;
    }

    /// Differs in a share of the bases that are far from every exon.
    [[nodiscard]] std::string relative(Random& random, double share) const {
        std::string other = mutated(random, dna, bases, share);
        std::ranges::for_each(exons, [&](Interval exon) {
            other.replace(exon.begin - 14, exon.length() + 28, slice(dna, exon.widened(14)));
        });
        return other;
    }

    [[nodiscard]] genes::Evidence alignedWith(const std::string& informant, const Scratch& scratch) const {
        return genes::gatherEvidence(
            {.target = scratch.file("target.fa", ">s\n" + (isMirrored ? reverseComplement(dna) : dna)),
             .informants = {{"mouse", scratch.file("mouse.fa", ">m\n" + informant)}},
             .keepsDna = true},
            "", {});
    }
};

} // namespace spliceglass::testing
