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

} // namespace

GenomeScene::GenomeScene(std::shared_ptr<const genes::Evidence> evidence,
                         std::shared_ptr<const genes::Prediction> prediction, std::vector<Transcript> reference)
    : evidence_(std::move(evidence)), prediction_(std::move(prediction)), reference_{std::move(reference)} {
    if (!reference_.complete.empty()) {
        addReferenceTrack();
    }
    const genes::StructureSet known(reference_.complete);
    std::vector<Transcript> predicted;
    Track& genes = tracks_.emplace_back(Track{Text::tr("MARS genes"), {}, colours::blue, true});
    for (const genes::PredictedGene& gene : prediction_->genes) {
        std::vector<TrackItem> items;
        for (const genes::PredictedTranscript& transcript : gene.transcripts) {
            items.push_back({&transcript, &transcript, known.contains(transcript)});
            predicted.push_back(transcript);
        }
        add(genes, {}, std::move(items));
    }
    for (std::size_t index = 0; index < evidence_->informants.size(); ++index) {
        const genes::Informant& informant = evidence_->informants[index];
        const QString aligned = Text::tr("%1 aligned").arg(percent(informant.summary().alignedShare));
        Track& track = tracks_.emplace_back(
            Track{toQt(informant.name()), aligned, colours::ofInformant(index), false, &informant});
        for (const genes::PredictedTranscript& transcript : prediction_->passes[index].transcripts) {
            add(track, {}, {{&transcript, &transcript, known.contains(transcript)}});
        }
    }
    const auto annotated = [&](const Transcript& transcript) { return known.hasSequence(transcript.sequence); };
    if (!evidence_->region && std::ranges::any_of(predicted, annotated)) {
        accuracy_ = genes::evaluate(reference_, predicted);
    }
}

void GenomeScene::addReferenceTrack() {
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> numberOf;
    std::vector<std::vector<TrackItem>> genes;
    for (const Transcript& transcript : reference_.complete) {
        const std::size_t number =
            numberOf.try_emplace({transcript.sequence, transcript.geneId}, genes.size()).first->second;
        genes.resize(numberOf.size());
        genes[number].push_back({&transcript});
    }
    Track& track = tracks_.emplace_back(Track{Text::tr("Reference"), {}, {}});
    for (std::vector<TrackItem>& items : genes) {
        const Transcript& first = *items.front().transcript;
        add(track, toQt(first.geneName.empty() ? first.geneId : first.geneName), std::move(items));
    }
}

void GenomeScene::add(Track& track, const QString& label, std::vector<TrackItem> items) const {
    const Transcript& first = *items.front().transcript;
    Interval span = first.span();
    for (const TrackItem& item : items) {
        span = span.joinedWith(item.transcript->span());
    }
    track.bySequence[target().find(first.sequence).value_or(0)].push_back({label, span, std::move(items)});
}

std::optional<Locus> GenomeScene::find(const QString& name) const {
    const std::string wanted = upperCase(name.trimmed().toStdString());
    const auto fits = [&](const std::string& id) {
        return !wanted.empty() && id.size() >= wanted.size() &&
               (upperCase(id) == wanted || upperCase(before(id, ".")) == wanted);
    };
    for (const Track& track : tracks_) {
        for (const auto& [sequence, genes] : track.bySequence) {
            for (const TrackGene& gene : genes) {
                for (const TrackItem& item : gene.items) {
                    const Transcript& transcript = *item.transcript;
                    if (fits(transcript.geneName) || fits(transcript.geneId)) {
                        return Locus{sequence, gene.span};
                    }
                    if (fits(transcript.id)) {
                        return Locus{sequence, transcript.span()};
                    }
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<Transcript> readReference(const DnaSource& target, const std::filesystem::path& path, const Job& job) {
    std::vector<Transcript> transcripts = placeOn(target, readAnnotation(path, job), job);
    inferGenes(transcripts);
    return transcripts;
}

std::shared_ptr<const GenomeScene> predictScene(const genes::GenomeFiles& files, const std::string& region,
                                                const std::optional<std::filesystem::path>& model,
                                                const std::optional<std::filesystem::path>& reference, const Job& job) {
    const genes::GeneModel parameters = genes::loadGeneModel(model, job);
    auto evidence = std::make_shared<const genes::Evidence>(genes::gatherEvidence(files, region, job));
    std::vector<Transcript> known =
        reference ? readReference(*evidence->target, *reference, job) : std::vector<Transcript>();
    auto prediction = std::make_shared<const genes::Prediction>(genes::predictGenes(*evidence, parameters, {}, job));
    return std::make_shared<const GenomeScene>(std::move(evidence), std::move(prediction), std::move(known));
}

} // namespace spliceglass::widgets
