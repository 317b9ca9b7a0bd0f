// The trained parameters of gene prediction, and their file.
#pragma once

#include "core/genes/conservation.hpp"
#include "core/genes/joint/joint_model.hpp"
#include "core/genes/lengths.hpp"
#include "core/genes/markov_model.hpp"

#include <filesystem>
#include <iosfwd>

namespace spliceglass::genes {

struct DnaModel {
    std::vector<std::string> trainedOn;
    std::array<MarkovModel, isochoreCount> byIsochore;
    ExonLengths exons;
    GapModel gaps;
    std::optional<JointDnaModel> joint{}; ///< Absent if it was trained for the methods of the MARS paper alone.
};

struct ConservationModel {
    std::string informant;
    std::vector<std::string> trainedOn;
    float divergence = 0;
    MarkovModel scores;
};

struct GeneModel {
    DnaModel dna;
    std::vector<ConservationModel> conservation;
    std::optional<JointInformantModel> joint{};
    std::string identity{}; ///< Of the file that it was read from.

    /// The one of the informant's name, or else the one nearest to its divergence; null if there is none at all.
    [[nodiscard]] const ConservationModel* modelFor(const Informant& informant) const;
};

/// From `path`, or the shipped model for human without it.
[[nodiscard]] GeneModel loadGeneModel(const std::optional<std::filesystem::path>& path, const Job& job);
void writeGeneModel(std::ostream& out, const GeneModel& model);

} // namespace spliceglass::genes
