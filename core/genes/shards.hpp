// Prediction in steps that separate processes take: aligning by informant, scoring by region, and one last step that
// decodes. Only scores are cut at the seams, never paths, so the result is exactly that of a single run.
#pragma once

#include "core/genes/prediction.hpp"
#include "core/genes/shard_records.hpp"
#include "core/support/record_file.hpp"

namespace spliceglass::genes {

/// Aligns or imports the one informant of `files`, and measures it over the whole target.
void writeChains(std::ostream& out, const GenomeFiles& files, const Job& job);

/// The steps that depend on the model.
class ShardedPrediction {
public:
    using Path = std::filesystem::path;

    /// `evidence` has the target and any junctions. `model` must outlive this.
    ShardedPrediction(Evidence evidence, const GeneModel& model, std::optional<Method> method);

    void writeDnaScores(std::ostream& out, Shard shard, const Job& job) const;

    /// For the shard that `dnaScores` holds.
    void writeInformantScores(std::ostream& out, const Path& dnaScores, const Path& chains, const Job& job) const;

    struct Result {
        Prediction prediction;
        Evidence evidence; ///< Its alignments say where their blocks lie, but have no bases.
    };

    /// `chains` give the informants and their order. The scores of all shards may come in any order.
    [[nodiscard]] Result decode(std::span<const Path> chains, std::span<const Path> dnaScores,
                                std::span<const Path> informantScores, const ClusterOptions& options,
                                const Job& job) const;

private:
    [[nodiscard]] std::span<const Locus> windowsOf(Shard shard) const;
    [[nodiscard]] RecordLabel labelFor(std::string_view command) const;

    Evidence evidence_;
    const GeneModel& model_;
    Method method_;
    std::vector<Locus> windows_;
};

} // namespace spliceglass::genes
