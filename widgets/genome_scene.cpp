#include "widgets/genome_scene.hpp"

#include "core/support/text.hpp"
#include "widgets/colours.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(GenomeScene)
};

genes::Prediction predictionFor(const GenomeStudy& study, const genes::Evidence& evidence, const GenomeScene* earlier,
                                const Job& job) {
    if (!study.predicts) {
        return {};
    }
    genes::PredictionOptions options = study.options;
    // Unticking informants must not make the demanded support an error.
    const std::size_t passes = evidence.informants.size() -
                               (options.method == genes::Method::fullWeight && evidence.informants.size() > 1 ? 1 : 0);
    options.leastSupport = std::min(options.leastSupport, passes);
    if (earlier == nullptr) {
        return genes::predictGenes(evidence, *study.model, options, job, study.kept.get());
    }
    genes::Prediction prediction = earlier->prediction();
    prediction.regroup(options);
    return prediction;
}

} // namespace

GenomeScene::GenomeScene(GenomeStudy study, const Job& job, const GenomeScene* earlier)
    : study_(std::move(study)), evidence_(study_.ticked()), prediction_(predictionFor(study_, evidence_, earlier, job)),
      predicted_(prediction_.transcripts()), predictedExons_(predicted_),
      disagreements_(genes::disagreementsOf(prediction_, target())) {
    if (study_.predicts && !study_.composition) {
        study_.composition = compositionOf(target(), evidence_.lociToDecode(), job);
    }
    summary_ = genes::summarise(prediction_, evidence_, study_.composition.value_or(Composition()), *study_.model);
    if (study_.reference) {
        tracks_.push_back({TrackKind::reference, Text::tr("Reference"), {}, {}, study_.reference});
    }
    addPredictionTracks(job);
    if (const std::size_t count = evidence_.junctions->all().size(); count > 0) {
        tracks_.push_back({.kind = TrackKind::junctions,
                           .title = Text::tr("RNA-seq"),
                           .subtitle = Text::tr("reads"),
                           .colour = colours::vermilion,
                           .junctions = evidence_.junctions});
    }
    tracks_.insert(tracks_.end(), study_.userTracks.begin(), study_.userTracks.end());
    addInformantTracks(job);

    const auto annotated = [&](const Transcript& transcript) {
        return study_.reference && study_.reference->hasSequence(transcript.sequence);
    };
    if (std::ranges::any_of(predicted_, annotated) && !evidence_.region) {
        accuracy_ = genes::evaluate(study_.reference->annotation(), predicted_);
    }
}

void GenomeScene::addPredictionTracks(const Job& job) {
    std::vector<TrackGene> genes;
    std::vector<Junction> introns;
    const auto addIntrons = [&](const Transcript& transcript, std::int64_t support) {
        const std::size_t sequence = target().find(transcript.sequence).value_or(0);
        std::ranges::transform(intronsBetween(transcript.exons), std::back_inserter(introns),
                               [&](Interval intron) { return Junction{{sequence, intron}, support}; });
        std::ranges::for_each(transcript.exons, [&](Interval exon) { support_[{sequence, exon}] += support; });
    };
    for (const genes::PredictedGene& gene : prediction_.genes) {
        std::vector<TrackItem>& items = genes.emplace_back().items;
        for (const genes::PredictedTranscript& transcript : gene.transcripts) {
            items.push_back({&transcript, &transcript});
            addIntrons(transcript, 0);
        }
    }
    for (const genes::Pass& pass : prediction_.passes) {
        std::ranges::for_each(pass.transcripts, [&](const Transcript& transcript) {
            addIntrons(transcript, pass.informant.empty() ? 0 : 1);
        });
    }
    predictedGenes_ = std::make_shared<const TrackGenes>(std::move(genes), target(), job);
    if (study_.predicts) {
        tracks_.push_back({TrackKind::prediction, Text::tr("Predicted"), toQt(nameOf(prediction_.method)),
                           colours::blue, predictedGenes_});
        tracks_.push_back({.kind = TrackKind::graph,
                           .title = Text::tr("Splice graph"),
                           .subtitle = evidence_.informants.empty() ? QString() : Text::tr("informants"),
                           .colour = colours::blue,
                           .genes = predictedGenes_,
                           .junctions = std::make_shared<const Junctions>(std::move(introns))});
    }
}

void GenomeScene::addInformantTracks(const Job& job) {
    for (std::size_t index = 0; index < evidence_.informants.size(); ++index) {
        const genes::Informant& informant = *evidence_.informants[index];
        std::vector<TrackGene> genes;
        for (const genes::PredictedTranscript& transcript : study_.predicts
                                                                ? std::span(prediction_.passes[index].transcripts)
                                                                : std::span<genes::PredictedTranscript>()) {
            genes.push_back({{}, {{&transcript, &transcript}}});
        }
        tracks_.push_back({TrackKind::informant, toQt(informant.name()),
                           Text::tr("%1 aligned").arg(percent(informant.summary().alignedShare)), colourOf(informant),
                           std::make_shared<const TrackGenes>(std::move(genes), target(), job), &informant});
    }
}

QColor GenomeScene::colourOf(const genes::Informant& informant) const {
    const auto& all = study_.evidence.informants;
    return colours::ofInformant(std::ranges::find(all, informant.name(), &genes::Informant::name) - all.begin());
}

genes::ExonMatch GenomeScene::matchOf(const TrackItem& item, Interval exon) const {
    if (item.predicted == nullptr) {
        return predictedExons_.matchOf(*item.transcript, exon);
    }
    return study_.reference ? study_.reference->exons().matchOf(*item.transcript, exon) : genes::ExonMatch::none;
}

std::size_t GenomeScene::supportOf(Locus exon) const {
    const auto found = support_.find(exon);
    return found == support_.end() ? 0 : found->second;
}

std::optional<Locus> GenomeScene::find(const QString& name) const {
    const std::string wanted = upperCase(name.trimmed().toStdString());
    const auto fits = [&](std::string_view id) {
        return !wanted.empty() && id.size() >= wanted.size() &&
               (id.size() == wanted.size() || id[wanted.size()] == '.') &&
               std::ranges::equal(id.substr(0, wanted.size()), wanted, {}, toUpper);
    };
    for (const Track& track : tracks_) {
        for (const TrackGene& gene : track.genes ? track.genes->all() : std::span<const TrackGene>()) {
            for (const TrackItem& item : gene.items) {
                const Transcript& transcript = *item.transcript;
                if (const bool isGene = fits(transcript.geneName) || fits(transcript.geneId);
                    isGene || fits(transcript.id)) {
                    return Locus{gene.sequence, isGene ? gene.span : transcript.span()};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace spliceglass::widgets
