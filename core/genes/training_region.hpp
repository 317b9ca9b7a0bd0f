// Annotated DNA to learn from, reduced to the exons and gaps that training counts.
#pragma once

#include "core/genes/evaluation.hpp"
#include "core/genes/evidence.hpp"
#include "core/genes/exon.hpp"

namespace spliceglass::genes {

struct RegionFiles {
    std::string name;
    GenomeFiles genome;
    std::filesystem::path annotation;
    std::optional<std::filesystem::path> partial; ///< Transcripts that are neither right nor wrong.
};

/// A folder holds target.fa and annotation.gtf, and may hold partial.gtf, alignment.maf and one NAME.fa for each
/// informant; each may be gzipped.
[[nodiscard]] RegionFiles filesOfRegion(const std::filesystem::path& folder);

struct StrandedInterval {
    Interval interval;
    Strand strand = Strand::forward;

    auto operator<=>(const StrandedInterval&) const = default;
};

/// Complete transcripts whose coding exons overlap.
struct KnownGene {
    Interval span;
    Strand strand = Strand::forward;
    std::vector<std::vector<Exon>> transcripts; ///< All different, each from left to right.
};

/// What is known of one sequence. Each item stands once, however many transcripts have it.
struct KnownStructure {
    std::vector<Exon> exons;
    std::vector<StrandedInterval> introns;
    /// The parts of introns where no transcript codes. DNA between genes is left out, since nobody vouches for it.
    std::vector<StrandedInterval> nonCoding;
    std::vector<Interval> intergenic;
    std::vector<KnownGene> genes; ///< From left to right.
    /// Where only incomplete transcripts code: their exons, and all of their span if it is in no gene.
    std::vector<StrandedInterval> unsure;
};

struct TrainingRegion {
    std::string name;
    Evidence evidence;
    std::map<std::size_t, KnownStructure> bySequence;
    Reference reference;
};

/// A stretch of a region that cuts no gene. Training and validation are given different ones.
struct Piece {
    const TrainingRegion* region;
    Locus locus;

    [[nodiscard]] const DnaSource& target() const { return *region->evidence.target; }
    [[nodiscard]] const KnownStructure& known() const { return region->bySequence.at(locus.sequence); }
};

/// All annotated sequences, cut midway between genes into pieces of a few genes each.
[[nodiscard]] std::vector<Piece> piecesOf(std::span<const TrainingRegion> regions);

/// Takes one piece in `every` out of `pieces` and returns those: none if there are too few.
[[nodiscard]] std::vector<Piece> setAside(std::vector<Piece>& pieces, std::size_t every);

/// Transcripts that do not read from a start to a stop in the DNA are treated as partial.
[[nodiscard]] TrainingRegion loadRegion(const RegionFiles& files, const Job& job);

} // namespace spliceglass::genes
