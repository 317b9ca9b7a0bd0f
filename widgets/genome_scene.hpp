// Everything that the genome view shows, arranged in tracks. It is built off the window's thread.
#pragma once

#include "core/genes/evaluation.hpp"
#include "core/genes/mars.hpp"

#include <QColor>
#include <QString>

namespace spliceglass::widgets {

struct TrackItem {
    const Transcript* transcript = nullptr;
    const genes::PredictedTranscript* predicted = nullptr; ///< The same transcript, unless it is the reference's.

    bool inReference = false;
};

/// Transcripts that are drawn one below the other.
struct TrackGene {
    QString label;
    Interval span;
    std::vector<TrackItem> items;
};

struct Track {
    QString title;
    QString subtitle;
    QColor colour; ///< Invalid for the palette's grey.
    bool marksSupport = false;
    const genes::Informant* informant = nullptr; ///< Its conservation is drawn below the transcripts.
    std::map<std::size_t, std::vector<TrackGene>> bySequence{};
};

class GenomeScene {
public:
    GenomeScene(std::shared_ptr<const genes::Evidence> evidence, std::shared_ptr<const genes::Prediction> prediction,
                std::vector<Transcript> reference);
    GenomeScene(const GenomeScene&) = delete;
    GenomeScene& operator=(const GenomeScene&) = delete;
    ~GenomeScene() = default;

    [[nodiscard]] const std::shared_ptr<const genes::Evidence>& evidence() const { return evidence_; }
    [[nodiscard]] const std::shared_ptr<const genes::Prediction>& prediction() const { return prediction_; }
    [[nodiscard]] const DnaSource& target() const { return *evidence_->target; }
    [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
    /// Against the reference, if that has coding transcripts.
    [[nodiscard]] const std::optional<genes::Evaluation>& accuracy() const { return accuracy_; }

    /// Where the gene or transcript with this name or id lies, in any case.
    [[nodiscard]] std::optional<Locus> find(const QString& name) const;

private:
    void add(Track& track, const QString& label, std::vector<TrackItem> items) const;
    void addReferenceTrack();

    std::shared_ptr<const genes::Evidence> evidence_;
    std::shared_ptr<const genes::Prediction> prediction_;
    genes::Reference reference_;
    std::optional<genes::Evaluation> accuracy_;
    std::vector<Track> tracks_;
};

[[nodiscard]] std::vector<Transcript> readReference(const DnaSource& target, const std::filesystem::path& path,
                                                    const Job& job);

/// Aligns and predicts. Without `model`, the shipped one is used.
[[nodiscard]] std::shared_ptr<const GenomeScene> predictScene(const genes::GenomeFiles& files,
                                                              const std::string& region,
                                                              const std::optional<std::filesystem::path>& model,
                                                              const std::optional<std::filesystem::path>& reference,
                                                              const Job& job);

} // namespace spliceglass::widgets
