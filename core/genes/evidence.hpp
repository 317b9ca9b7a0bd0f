// A target and its informants, read from files and aligned.
#pragma once

#include "core/genes/conservation.hpp"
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
    std::vector<NamedFile> alignments{};
};

struct Evidence {
    std::shared_ptr<const DnaSource> target;
    std::optional<Locus> region; ///< What the user asked about; absent for all of the target.
    std::vector<Informant> informants;

    /// The region with flanks for context, or else every sequence.
    [[nodiscard]] std::vector<Locus> lociToDecode() const;
};

[[nodiscard]] std::shared_ptr<const DnaSource> openDna(const std::filesystem::path& path, const Job& job);

/// Aligns the informants that come as DNA and imports the others. `region` is as a user types it, or empty.
[[nodiscard]] Evidence gatherEvidence(const GenomeFiles& files, std::string_view region, const Job& job);

/// The transcripts of a GTF file that lie on the target. Fails if none does, or if one runs past its sequence.
[[nodiscard]] std::vector<Transcript> readAnnotationOf(const DnaSource& target, const std::filesystem::path& path,
                                                       const Job& job);

} // namespace spliceglass::genes
