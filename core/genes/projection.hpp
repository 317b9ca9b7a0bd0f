// Carries a gene's exons through one chain into an informant, where their splice sites and frame survive or do not.
// That shows what the informant could make, and not what it does make.
#pragma once

#include "core/genes/conservation.hpp"
#include "core/genes/exon.hpp"
#include "core/support/message.hpp"

namespace spliceglass::genes {

/// From best to worst.
enum class Fate : std::uint8_t { intact, unaligned, broken };
/// The first four are the signals.
enum class Damage : std::uint8_t { start, acceptor, donor, stop, frameshift, earlyStop };

[[nodiscard]] Phrase nameOf(Fate fate);
[[nodiscard]] Phrase nameOf(Damage damage);

/// What must survive of an exon. A site that the target itself lacks is never asked for.
struct ExonDemands : Exon {
    bool leftSite = true;
    bool rightSite = true;
    bool frame = true;
};

struct ProjectedExon {
    Fate fate = Fate::unaligned;
    Damage damage = Damage::frameshift; ///< If it is broken.
    Interval damagedAt{};               ///< On the target.
    Interval place{};                   ///< On the informant's forward strand; empty if it is unaligned.
};

class Projector {
public:
    enum class Effort : std::uint8_t {
        alignedOnly,
        /// Looks for exons that are too short to align between their neighbours, if the informant's DNA was kept.
        search
    };

    /// Takes the chain that covers most of the coding exons of `guide`. The first two must outlive the projector.
    Projector(const DnaSource& target, const Informant& informant, const Transcript& guide, Effort effort);

    [[nodiscard]] ProjectedExon project(const ExonDemands& exon) const;
    /// The coding exons as a transcript of the informant, if all are intact.
    [[nodiscard]] std::optional<Transcript> project(const Transcript& transcript) const;

    /// Such as "chr7:1001-1090".
    [[nodiscard]] std::string labelOf(Interval place) const;
    /// The informant's, on which the gene lies.
    [[nodiscard]] Strand strand() const;

private:
    [[nodiscard]] std::string targetBases(Interval stretch) const;
    [[nodiscard]] std::string informantBases(Interval stretch) const;
    [[nodiscard]] Interval turned(Interval interval) const { return isReverse_ ? interval.mirrored(0) : interval; }
    [[nodiscard]] std::vector<IntervalPair> runsAt(Interval stretch) const;
    [[nodiscard]] std::optional<Interval> regionToSearch(Interval exon) const;

    const DnaSource& target_;
    const Informant& informant_;
    std::size_t sequence_;
    bool isReverse_;
    Effort effort_;
    const Chain* chain_ = nullptr;
    std::vector<const AlignedBlock*> blocks_;
    /// Gapless, in order. Both sides are turned, so that the gene reads from left to right.
    std::vector<IntervalPair> runs_;
};

} // namespace spliceglass::genes
