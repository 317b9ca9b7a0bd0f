// Everything that has been loaded and chosen for one target. Copies share the heavy parts.
#pragma once

#include "core/genes/prediction.hpp"
#include "core/sequence/composition.hpp"
#include "widgets/track.hpp"

namespace spliceglass::widgets {

struct GenomeStudy {
    std::shared_ptr<const genes::GeneModel> model;
    genes::Evidence evidence; ///< With every informant, ticked or not.
    std::optional<Composition> composition{};
    std::shared_ptr<genes::KeptScores> kept = std::make_shared<genes::KeptScores>();
    std::shared_ptr<const TrackGenes> reference{};
    std::vector<Track> userTracks{};

    genes::PredictionOptions options{};
    std::set<std::string> unticked{};
    bool predicts = true; ///< Not where only a list of exons was asked about.

    [[nodiscard]] genes::Evidence ticked() const;
    [[nodiscard]] std::span<const Transcript> annotation() const {
        return reference ? std::span(reference->annotation().complete) : std::span<const Transcript>();
    }

    void setReference(const std::filesystem::path& path, const Job& job);
    /// Annotation, bedGraph, bigWig, or junctions, which prediction then uses too.
    void addTrack(const std::filesystem::path& path, const Job& job);
    void addEvidence(genes::GenomeFiles files, const Job& job);
    /// Only this part is predicted from now on.
    void setRegion(Locus region);
};

/// Opens the target alone. Without `model`, the shipped one is used.
[[nodiscard]] GenomeStudy openStudy(const genes::GenomeFiles& files, const std::string& region,
                                    const std::optional<std::filesystem::path>& model, const Job& job);

} // namespace spliceglass::widgets
