// One row of the genome view, and the genes in it.
#pragma once

#include "core/genes/clustering.hpp"
#include "core/genes/conservation.hpp"
#include "core/genes/evaluation.hpp"
#include "core/sequence/junction.hpp"
#include "core/sequence/splice_kind.hpp"
#include "core/sequence/value_track.hpp"

#include <QColor>
#include <QString>

namespace spliceglass::widgets {

struct TrackItem {
    const Transcript* transcript = nullptr;
    const genes::PredictedTranscript* predicted = nullptr; ///< The same transcript, unless it is annotated.
};

struct EventMark {
    SpliceKind kind;
    Interval span;
};

/// Transcripts that are drawn one below the other.
struct TrackGene {
    QString label;
    std::vector<TrackItem> items;
    std::size_t sequence = 0;
    Interval span{};
    Transcript folded{}; ///< All its exons in one row.
    std::vector<EventMark> events{};
    Position furthestEnd = 0; ///< Of this gene and those before it on its sequence.
};

class TrackGenes {
public:
    /// The transcripts of `genes` must outlive this.
    TrackGenes(std::vector<TrackGene> genes, const DnaSource& target, const Job& job);
    /// Groups them by their gene ids.
    TrackGenes(std::vector<Transcript> annotation, const DnaSource& target, const Job& job);
    TrackGenes(const TrackGenes&) = delete;
    TrackGenes& operator=(const TrackGenes&) = delete;
    ~TrackGenes() = default;

    /// By sequence and position.
    [[nodiscard]] std::span<const TrackGene> all() const { return genes_; }
    /// Every gene that overlaps `locus`, and perhaps a few that do not.
    [[nodiscard]] std::span<const TrackGene> near(Locus locus) const;
    /// How many begin in each of `parts` equal parts.
    [[nodiscard]] std::vector<float> density(Locus locus, Position parts) const;

    [[nodiscard]] const genes::Reference& annotation() const { return annotation_; }
    /// These two look among the annotation.
    [[nodiscard]] bool has(const Transcript& transcript) const { return structures_.contains(transcript); }
    [[nodiscard]] bool hasSequence(std::string_view name) const { return structures_.hasSequence(name); }
    [[nodiscard]] const genes::ExonSet& exons() const { return exons_; }

private:
    void arrange(const DnaSource& target, const Job& job);

    genes::Reference annotation_;
    genes::StructureSet structures_{annotation_.complete};
    genes::ExonSet exons_{annotation_.complete};
    std::vector<TrackGene> genes_;
};

enum class TrackKind : std::uint8_t { reference, prediction, graph, informant, annotation, values, junctions };

struct Track {
    TrackKind kind;
    QString title;
    QString subtitle{};
    QColor colour{}; ///< Invalid for the palette's grey.
    std::shared_ptr<const TrackGenes> genes{};
    const genes::Informant* informant = nullptr; ///< Its conservation is drawn below its transcripts.
    std::shared_ptr<const ValueTrack> values{};
    std::shared_ptr<const Junctions> junctions{}; ///< For the graph, `reads` counts informants.

    /// The same from one prediction to the next.
    [[nodiscard]] QString key() const {
        return QString::number(static_cast<int>(kind)) + (kind > TrackKind::graph ? title : QString());
    }
};

} // namespace spliceglass::widgets
