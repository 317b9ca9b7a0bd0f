// Annotated and predicted transcripts.
#pragma once

#include "core/sequence/dna_source.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spliceglass {

struct CodingRegion {
    Interval span;          ///< On the sequence, stop codon included.
    std::uint8_t phase = 0; ///< Bases before the first whole codon, at the 5' end.
    bool hasStart = true;
    bool hasStop = true;
    std::uint8_t geneticCode = 1; ///< NCBI's number.

    auto operator<=>(const CodingRegion&) const = default;
};

struct Transcript {
    std::string id{};
    std::string geneId{};
    std::string geneName{};
    std::string sequence{};
    std::optional<Strand> strand{};
    std::vector<Interval> exons{}; ///< Never empty; in ascending order on either strand.
    std::optional<CodingRegion> coding{};

    [[nodiscard]] const std::string& geneLabel() const { return geneName.empty() ? geneId : geneName; }
    [[nodiscard]] Interval span() const { return {exons.front().begin, exons.back().end}; }
    [[nodiscard]] bool isReverse() const { return strand == Strand::reverse; }
    [[nodiscard]] bool isComplete() const { return coding && coding->hasStart && coding->hasStop; }
    [[nodiscard]] std::vector<Interval> codingExons() const;

    bool operator==(const Transcript&) const = default;
};

[[nodiscard]] Position totalLength(const std::vector<Interval>& intervals);

/// Sorted, with those that overlap or touch made one.
[[nodiscard]] std::vector<Interval> merged(std::vector<Interval> intervals);

/// The bases of `some` that are not in `others`. Both are sorted and apart.
[[nodiscard]] std::vector<Interval> basesOnlyIn(const std::vector<Interval>& some, const std::vector<Interval>& others);

[[nodiscard]] std::vector<Interval> intronsBetween(const std::vector<Interval>& exons);

/// Where the bases `part` of the spliced CDS, counted from its 5' end, lie on the sequence; from 5' to 3'.
[[nodiscard]] std::vector<Interval> placeOfCodingBases(const Transcript& transcript, Interval part);

/// The reverse: which bases of the spliced CDS lie in `place` on the sequence.
[[nodiscard]] Interval codingBasesWithin(const Transcript& transcript, Interval place);

/// Groups the transcripts whose coding exons overlap on one strand, directly or through others.
[[nodiscard]] std::vector<std::vector<std::size_t>> groupByOverlap(std::span<const Transcript* const> transcripts);

/// The spliced CDS from 5' to 3', in upper case. The transcript must lie within one of the genome's sequences.
[[nodiscard]] std::string codingDna(const Transcript& transcript, const DnaSource& genome);

/// `exons` joined and read along the strand, in upper case.
[[nodiscard]] std::string splicedDna(const Transcript& transcript, const std::vector<Interval>& exons,
                                     const DnaSource& genome);

/// The protein without its stop.
[[nodiscard]] std::string residuesOf(const Transcript& transcript, const DnaSource& genome);

/// The translation of the whole codons, with `*` for the stop.
[[nodiscard]] std::string proteinOf(const Transcript& transcript, const DnaSource& genome);

} // namespace spliceglass
