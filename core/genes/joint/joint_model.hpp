// The trained parameters of the method `joint`, in its two stages.
#pragma once

#include "core/genes/joint/dna_network.hpp"
#include "core/learn/scorer.hpp"
#include "core/support/model_file.hpp"

namespace spliceglass::genes {

/// What a model saw in its own predictions on DNA that it was not trained on, to tell when a run is unlike those.
struct Typical {
    float gcContent = 0;
    float singleExonShare = 0;
    float exonProbability = 0;
};

struct JointDnaModel {
    DnaNetwork network;
    Scorer exons;    ///< Corrects the sum of an exon's parts.
    Rows introns;    ///< The weights of an intron's evidence.
    Scorer exonOdds; ///< From the share of paths with an exon to the chance that it is real.
    Scorer transcriptOdds;
    Typical typical{};
};

struct JointInformantModel {
    std::vector<std::string> trainedOn;
    Scorer informant; ///< What one informant's bases say of an exon.
    Scorer pool;      ///< What all say together.
    /// These two correct their namesakes of the DNA stage.
    Scorer exonOdds;
    Scorer transcriptOdds;
};

[[nodiscard]] JointDnaModel untrainedDnaModel(MarkovModel chains);
[[nodiscard]] JointInformantModel untrainedInformantModel();

[[nodiscard]] ModelJson toJson(const JointDnaModel& model);
[[nodiscard]] ModelJson toJson(const JointInformantModel& model);
[[nodiscard]] JointDnaModel readJointDnaModel(const ModelJson& json);
[[nodiscard]] JointInformantModel readJointInformantModel(const ModelJson& json);

} // namespace spliceglass::genes
