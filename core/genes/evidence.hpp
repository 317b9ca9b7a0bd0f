// A target and its informants, read from files and aligned.
#pragma once

#include "core/genes/conservation.hpp"
#include "core/genes/evaluation.hpp"
#include "core/sequence/junction.hpp"
#include "core/sequence/transcript.hpp"

#include <filesystem>
#include <memory>
#include <span>

namespace spliceglass::genes {

struct NamedFile {
    std::string name; ///< May be empty: DNA is then named after its file, and an alignment names its own species.
    std::filesystem::path path;
};

struct GenomeFiles {
    std::filesystem::path target{};
    std::vector<NamedFile> informants{};
    /// One that has the name of an informant above stands in for aligning it, and takes its bases from that DNA.
    std::vector<NamedFile> alignments{};
    std::vector<std::filesystem::path> junctions{};
    std::filesystem::path cacheFolder{};
    bool keepsDna = false; ///< The informants', for projection.
};

struct Evidence {
    std::shared_ptr<const DnaSource> target;
    std::optional<Locus> region; ///< What the user asked about; absent for all of the target.
    std::vector<std::shared_ptr<const Informant>> informants;
    std::shared_ptr<const Junctions> junctions = std::make_shared<Junctions>();

    /// Read on both sides of the region. It is longer than nearly every gene, so that one at the edge is seen whole.
    Position flank = 1'000'000;

    /// If there are any, informants are aligned to these alone.
    std::vector<Locus> parts{};

    /// Fails, naming the informant's `file`, if its name is taken.
    void add(std::shared_ptr<const Informant> informant, const std::filesystem::path& file);

    /// The region with flanks for context, or else every sequence.
    [[nodiscard]] std::vector<Locus> lociToDecode() const;
    [[nodiscard]] bool isAlignedEverywhere() const;
};

/// The target alone. `region` is as a user types it, or empty.
[[nodiscard]] Evidence openTarget(const GenomeFiles& files, std::string_view region, const Job& job);

/// Also aligns the informants that come as DNA, and imports the others.
[[nodiscard]] Evidence gatherEvidence(const GenomeFiles& files, std::string_view region, const Job& job);

/// Adds the informants and junctions of `files`, whose target is not read again.
void addEvidence(Evidence& evidence, const GenomeFiles& files, const Job& job);

/// The transcripts that overlap the region, if there is one.
[[nodiscard]] Reference withinRegion(Reference reference, const Evidence& evidence);

} // namespace spliceglass::genes
