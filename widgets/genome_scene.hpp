// A study with its prediction, arranged in tracks. It is built off the window's thread, and never changes.
#pragma once

#include "core/genes/summary.hpp"
#include "widgets/genome_study.hpp"

namespace spliceglass::widgets {

class GenomeScene {
public:
    /// Predicts with the ticked informants, unless `earlier` was predicted so and only needs its genes chosen again.
    GenomeScene(GenomeStudy study, const Job& job, const GenomeScene* earlier = nullptr);
    GenomeScene(const GenomeScene&) = delete;
    GenomeScene& operator=(const GenomeScene&) = delete;
    ~GenomeScene() = default;

    [[nodiscard]] const GenomeStudy& study() const { return study_; }
    /// With the ticked informants.
    [[nodiscard]] const genes::Evidence& evidence() const { return evidence_; }
    [[nodiscard]] const genes::Prediction& prediction() const { return prediction_; }
    [[nodiscard]] const DnaSource& target() const { return *evidence_.target; }
    [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
    [[nodiscard]] const genes::RunSummary& summary() const { return summary_; }
    /// Against the reference, if that has coding transcripts.
    [[nodiscard]] const std::optional<genes::Evaluation>& accuracy() const { return accuracy_; }
    [[nodiscard]] const std::vector<Locus>& disagreements() const { return disagreements_; }

    [[nodiscard]] const TrackGenes& predictedGenes() const { return *predictedGenes_; }
    /// The predicted genes, or the reference's where there are none.
    [[nodiscard]] const TrackGenes& mainGenes() const {
        return predictedGenes_->all().empty() && study_.reference ? *study_.reference : *predictedGenes_;
    }
    [[nodiscard]] bool isInReference(const Transcript& transcript) const {
        return study_.reference && study_.reference->has(transcript);
    }
    /// A predicted exon against the reference, or an annotated one against the prediction.
    [[nodiscard]] genes::ExonMatch matchOf(const TrackItem& item, Interval exon) const;
    /// How many informants' own passes predict it.
    [[nodiscard]] std::size_t supportOf(Locus exon) const;
    [[nodiscard]] QColor colourOf(const genes::Informant& informant) const;

    /// Where the gene or transcript with this name or id lies, in any case.
    [[nodiscard]] std::optional<Locus> find(const QString& name) const;

private:
    void addPredictionTracks(const Job& job);
    void addInformantTracks(const Job& job);

    GenomeStudy study_;
    genes::Evidence evidence_;
    genes::Prediction prediction_;
    std::vector<Transcript> predicted_;
    genes::ExonSet predictedExons_;
    genes::RunSummary summary_;
    std::optional<genes::Evaluation> accuracy_;
    std::vector<Locus> disagreements_;
    std::map<Locus, std::size_t> support_;
    std::shared_ptr<const TrackGenes> predictedGenes_;
    std::vector<Track> tracks_;
};

using Scene = std::shared_ptr<const GenomeScene>;

} // namespace spliceglass::widgets
