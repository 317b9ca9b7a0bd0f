// Predicts genes by any method: the DNA is scored once, each informant makes a pass of its own, and the method says
// how those come together.
#pragma once

#include "core/genes/clustering.hpp"
#include "core/genes/evidence.hpp"
#include "core/genes/gene_model.hpp"
#include "core/genes/sections.hpp"

namespace spliceglass::genes {

enum class Method : std::uint8_t { joint, mars, fullWeight, consensus };
inline constexpr std::array methods{Method::joint, Method::mars, Method::fullWeight, Method::consensus};

[[nodiscard]] std::string nameOf(Method method);
[[nodiscard]] std::optional<Method> methodNamed(std::string_view name);

/// `joint` if the model has it, and `mars` otherwise.
[[nodiscard]] Method usualMethodOf(const GeneModel& model);

class LocusScorer;
/// `evidence` and `model` must outlive it.
[[nodiscard]] std::unique_ptr<LocusScorer> scorerFor(Method method, const Evidence& evidence, const GeneModel& model);

struct PredictionOptions : ClusterOptions {
    std::optional<Method> method{}; ///< Without one, the model's usual method.
    SectionSizes sections{};
};

struct Prediction {
    Method method = Method::joint;
    std::vector<Pass> passes{}; ///< One for each informant, in order, or one from DNA alone.
    /// What `genes` are chosen from, for the methods that use all informants together.
    std::vector<PredictedTranscript> weighed{};
    std::vector<PredictedGene> genes{};
    std::vector<Attribute> inputs{};
    Provenance provenance{};

    [[nodiscard]] std::vector<Transcript> transcripts() const;

    /// Chooses the genes again, which takes no time to speak of.
    void regroup(const ClusterOptions& options);
};

/// What a prediction can leave for the next one with the same target, region, junctions and model, which then scores
/// no DNA and only new informants. Jobs may share it, and take turns.
class KeptScores {
public:
    KeptScores();
    KeptScores(const KeptScores&) = delete;
    KeptScores& operator=(const KeptScores&) = delete;
    ~KeptScores();

    struct Content;
    [[nodiscard]] Content& content() { return *content_; }

private:
    std::unique_ptr<Content> content_;
};

struct LocusMemory;
/// Gives the scores of a locus that other processes have made.
using StoredScores = std::function<LocusMemory(Locus)>;

[[nodiscard]] Prediction predictGenes(const Evidence& evidence, const GeneModel& model,
                                      const PredictionOptions& options, const Job& job, KeptScores* kept = nullptr,
                                      const StoredScores& stored = {});

} // namespace spliceglass::genes
