// The MARS paper's analyses on any annotated region: what each informant, and each number of them, is worth.
#pragma once

#include "core/formats/result_table.hpp"
#include "core/genes/evaluation.hpp"
#include "core/genes/information.hpp"
#include "core/genes/prediction.hpp"

namespace spliceglass::genes {

/// Of one set of transcripts, or the mean of several.
struct Performance {
    /// The sensitivity and the specificity of exons, transcripts and genes.
    std::array<std::array<double, 2>, 3> accuracy{};
    double transcripts = 0;
    double transcriptsPerGene = 0;
    double exonsPerTranscript = 0;

    [[nodiscard]] double meanF1() const;
};

using Subset = std::vector<std::size_t>;
using SubsetJudge = std::function<Performance(const Subset&)>;

/// For each size from 1 to `count`, the mean over its subsets: all of them, or 40 drawn evenly where there are more.
[[nodiscard]] std::vector<Performance> performanceBySize(std::size_t count, const SubsetJudge& judge, const Job& job);

struct Recommendation {
    std::size_t informant = 0;
    double meanF1 = 0; ///< Together with those before it.
    bool keep = false;
};

/// Adds the informant that helps most, again and again, and keeps them up to the fewest that come near the best.
[[nodiscard]] std::vector<Recommendation> recommend(std::size_t count, const SubsetJudge& judge);

struct Cassettes {
    std::size_t annotated = 0;
    std::size_t found = 0;
    std::size_t foundAsSuch = 0;
    std::size_t predicted = 0;
};

struct InformantAnalysis {
    std::vector<std::string> names;
    std::vector<Performance> alone;
    std::vector<Information> information;
    std::vector<Performance> bySize;
    Performance annotation;
    Performance all;
    std::optional<Performance> common;        ///< With two informants or more.
    std::optional<Performance> commonInGroup; ///< With two or more in the group.
    Evaluation evaluation;                    ///< Of `all`.
    Cassettes cassettes;
    std::vector<Recommendation> recommendation;
    Provenance provenance;

    /// One for each figure and table of the paper.
    [[nodiscard]] std::vector<ResultTable> tables() const;
};

struct AnalysisOptions {
    PredictionOptions prediction{{}, Method::mars};
    std::vector<std::string> group{}; ///< Informants, such as the mammals.
};

/// `kept` is as for `predictGenes`.
[[nodiscard]] InformantAnalysis analyseInformants(const Evidence& evidence, const GeneModel& model,
                                                  const Reference& reference, const AnalysisOptions& options,
                                                  const Job& job, KeptScores& kept);

} // namespace spliceglass::genes
