// Annotated DNA to learn from, reduced to the exons and gaps that training counts.
#pragma once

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

/// What is known of one sequence. Each item stands once, however many transcripts have it.
struct KnownStructure {
    std::vector<Exon> exons;
    std::vector<StrandedInterval> introns;
    /// The parts of introns where no transcript codes. DNA between genes is left out, since nobody vouches for it.
    std::vector<StrandedInterval> nonCoding;
    std::vector<Interval> intergenic;
};

struct TrainingRegion {
    std::string name;
    Evidence evidence;
    std::map<std::size_t, KnownStructure> bySequence;
};

/// Transcripts that do not read from a start to a stop in the DNA are treated as partial.
[[nodiscard]] TrainingRegion loadRegion(const RegionFiles& files, const Job& job);

} // namespace spliceglass::genes
