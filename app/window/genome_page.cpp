#include "app/window/genome_page.hpp"

#include "app/window/conservation_panel.hpp"
#include "app/window/discovery_panel.hpp"
#include "app/window/file_dialogs.hpp"
#include "app/window/genome_navigator.hpp"
#include "app/window/informant_panel.hpp"
#include "app/window/prediction_controls.hpp"
#include "app/window/transcript_panel.hpp"
#include "core/formats/locus_text.hpp"
#include "core/genes/evidence_files.hpp"
#include "core/genes/training.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "widgets/genome_details.hpp"
#include "widgets/genome_figure.hpp"
#include "widgets/overview_strip.hpp"
#include "widgets/wording.hpp"

#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

using widgets::GenomeScene;
using widgets::Scene;

QWidget* stackOf(QWidget* top, QWidget* rest) {
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(top);
    layout->addWidget(rest, 1);
    return both;
}

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

GenomePage::GenomePage(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), jobs_(jobs), view_(new widgets::TrackView), navigator_(new GenomeNavigator(*view_)),
      controls_(new PredictionControls), details_(new widgets::GenomeDetails), events_(new EventPane(jobs, *view_)),
      desk_{jobs, *view_, *events_, findings_}, panels_(new QTabWidget), conservation_(new ConservationPanel(desk_)),
      dialog_(new PredictDialog(this)) {
    QSplitter* const top =
        splitterOf(Qt::Horizontal, stackOf(new widgets::OverviewStrip(*view_), view_), makeSide(), {1100, 290});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addWidget(navigator_);
    layout->addWidget(splitterOf(Qt::Vertical, top, makePanels(), {560, 250}), 1);
    setFocusProxy(view_);

    connect(view_, &widgets::TrackView::picked, this,
            [this](const widgets::TrackPick& pick) { details_->showPick(*view_->scene(), pick); });
    connect(details_, &widgets::GenomeDetails::locusClicked, view_, &widgets::TrackView::frame);
    connect(navigator_, &GenomeNavigator::started, this, &GenomePage::started);
    connect(navigator_, &GenomeNavigator::failed, this, &GenomePage::failed);
    connect(controls_, &PredictionControls::changed, this, &GenomePage::followControls);
    connect(controls_, &PredictionControls::informantWanted, this, [this] {
        askForFiles(this, tr("Add Informants"), [this](const Paths& paths) {
            GenomeRequest more;
            std::ranges::transform(paths, std::back_inserter(more.informants),
                                   [](const std::filesystem::path& path) { return genes::NamedFile{"", path}; });
            add(more);
        });
    });
    connect(dialog_, &QDialog::accepted, this, [this] {
        lastAsked_ = dialog_->request();
        Q_EMIT started();
        if (dialog_->purpose() == PredictDialog::Purpose::train) {
            train(lastAsked_);
        } else {
            predict(lastAsked_);
        }
    });
}

QWidget* GenomePage::makeSide() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    const auto addButton = [&](const QString& text, const char* name, const QString& help, auto action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    addButton(tr("&Predict Genes…"), "predictGenes", tr("Choose a target and its informants"),
              [this] { offer(lastRequest()); });
    addButton(tr("Predict He&re"), "predictHere",
              tr("Predict only the visible region, with its flanks read for context"),
              [this] { predictVisibleRegion(); });
    return stackOf(stackOf(buttons, controls_), details_);
}

QWidget* GenomePage::makePanels() {
    auto* transcripts = new TranscriptPanel(desk_);
    connect(transcripts, &TranscriptPanel::picked, this,
            [this](const widgets::TrackPick& pick) { details_->showPick(*view_->scene(), pick); });
    panels_->setObjectName("panels");
    panels_->setDocumentMode(true);
    for (const auto& [panel, title, name] : std::initializer_list<std::tuple<GenomePanel*, QString, const char*>>{
             {transcripts, tr("&Transcripts"), "transcriptPanel"},
             {new InformantPanel(desk_), tr("Infor&mants"), "informantPanel"},
             {new DiscoveryPanel(desk_), tr("&Discovery"), "discoveryPanel"},
             {conservation_, tr("Co&nservation"), "conservationPanel"}}) {
        panel->setObjectName(name);
        panels_->addTab(panel, title);
    }
    return splitterOf(Qt::Horizontal, panels_, events_, {760, 640});
}

void GenomePage::showPanel(const QString& name) {
    if (auto* const panel = panels_->findChild<GenomePanel*>(name)) {
        panels_->setCurrentWidget(panel);
    }
}

QString GenomePage::shownPanel() const {
    return panels_->currentWidget()->objectName();
}

void GenomePage::predict(const GenomeRequest& request, const std::string& place) {
    jobs_.start(JobSlot::genome, std::bind_front(sceneFor, request), [this, request, place](const Scene& scene) {
        navigator_->forgetTarget();
        view_->highlight({});
        const genes::Evidence& evidence = scene->evidence();
        showFiles(request, scene,
                  evidence.region.value_or(evidence.parts.empty() ? scene->target().whole(0) : evidence.parts.front()));
        navigator_->showTarget();
        if (!place.empty()) {
            navigator_->goTo(widgets::toQt(place));
        }
    });
}

void GenomePage::add(const GenomeRequest& more) {
    GenomeRequest all = shown_;
    all.informants.insert(all.informants.end(), more.informants.begin(), more.informants.end());
    all.tracks.insert(all.tracks.end(), more.tracks.begin(), more.tracks.end());
    all.reference = more.reference.empty() ? all.reference : more.reference;
    all.exonList = more.exonList.empty() ? all.exonList : more.exonList;
    const Scene shown = view_->scene();
    // A new list may lie where the informants are not aligned yet.
    if (!shown || (!more.exonList.empty() && (all.reference.empty() || !shown->evidence().isAlignedEverywhere()))) {
        all.region = more.exonList.empty() ? all.region : "";
        offer(all, more.exonList.empty() ? PredictDialog::Purpose::predict : PredictDialog::Purpose::conserve);
        return;
    }
    const auto work = [study = shown->study(), more](const Job& job) {
        widgets::GenomeStudy changed = study;
        if (!more.reference.empty()) {
            changed.setReference(more.reference, job);
        }
        std::ranges::for_each(more.tracks, [&](const std::filesystem::path& path) { changed.addTrack(path, job); });
        changed.addEvidence(filesOf({}, more.informants, job), job);
        return std::make_shared<const GenomeScene>(std::move(changed), job);
    };
    jobs_.start(JobSlot::genome, work, [this, all](const Scene& scene) { showFiles(all, scene, view_->locus()); });
}

void GenomePage::askForTracks() {
    askForFiles(this, tr("Add Annotation, bigWig, bedGraph or Junctions"),
                [this](const Paths& paths) { add({.tracks = paths}); });
}

void GenomePage::predictVisibleRegion() {
    const Scene shown = view_->scene();
    if (!shown) {
        return;
    }
    GenomeRequest request = shown_;
    request.region = shownPlace();
    if (!shown->evidence().isAlignedEverywhere()) {
        predict(request);
        return;
    }
    widgets::GenomeStudy study = shown->study();
    study.setRegion(view_->locus());
    jobs_.start(
        JobSlot::genome, [study](const Job& job) { return std::make_shared<const GenomeScene>(study, job); },
        [this, request](const Scene& scene) { showFiles(request, scene, view_->locus()); });
}

void GenomePage::followControls() {
    const Scene shown = view_->scene();
    widgets::GenomeStudy study = shown->study();
    controls_->applyTo(study);
    const bool isSameRun =
        study.options.method == shown->prediction().method && study.unticked == shown->study().unticked;
    jobs_.start(
        JobSlot::genomeChoices,
        [=](const Job& job) {
            return std::make_shared<const GenomeScene>(study, Job{job.stop, job.onProgress},
                                                       isSameRun ? shown.get() : nullptr);
        },
        [this](const Scene& scene) {
            shown_.method = scene->prediction().method;
            showScene(scene, view_->locus());
        },
        [this] { controls_->showScene(*view_->scene()); });
}

void GenomePage::train(const GenomeRequest& request) {
    askWhereToSave(this, tr("Save the Model As"), {tr("Model (*.json)")},
                   [this, request](const std::filesystem::path& path) {
                       const auto work = [request, path](const Job& job) {
                           writeWhole(path, [&](std::ostream& out) {
                               const genes::RegionFiles region{request.target.filename().string(),
                                                               filesOf(request.target, request.informants, job),
                                                               request.reference, std::nullopt};
                               const genes::TrainedModel trained = genes::trainGeneModel({&region, 1}, {}, job);
                               genes::writeGeneModel(out, trained.model);
                               job.note(trained.report());
                           });
                           return path;
                       };
                       jobs_.start(JobSlot::training, work, [this, request](const std::filesystem::path& model) {
                           lastAsked_ = request;
                           lastAsked_.model = model;
                           offer(lastAsked_);
                       });
                   });
}

void GenomePage::showScene(const Scene& scene, Locus locus) {
    Scene former = view_->scene();
    view_->setScene(scene, locus);
    controls_->showScene(*scene);
    details_->showPick(*scene, {});
    refreshPanels();
    jobs_.discard(std::move(former));
}

void GenomePage::showFiles(GenomeRequest request, const Scene& scene, Locus locus) {
    jobs_.cancel(JobSlot::genomeChoices);
    if (!request.exonList.empty() && request.exonList != shown_.exonList) {
        panels_->setCurrentWidget(conservation_);
    }
    shown_ = std::move(request);
    lastAsked_ = {};
    conservation_->setList(shown_.exonList);
    showScene(scene, locus);
    Q_EMIT predicted();
}

void GenomePage::setDatabase(std::shared_ptr<const OpenDatabase> database) {
    desk_.database = std::move(database);
    refreshPanels();
}

void GenomePage::refreshPanels() {
    events_->dismiss();
    std::ranges::for_each(panels_->findChildren<GenomePanel*>(), &GenomePanel::follow);
}

std::string GenomePage::shownPlace() const {
    return view_->scene() ? labelOf(view_->locus(), view_->scene()->target()) : "";
}

void GenomePage::exportTranscripts(const std::filesystem::path& path) {
    jobs_.save(path, [scene = view_->scene(),
                      format = annotationFormatOf(path).value_or(AnnotationFormat::gtf)](std::ostream& out) {
        genes::writePredictions(out, format, scene->prediction().genes, scene->target(),
                                scene->prediction().provenance);
    });
}

void GenomePage::exportEvidence(const std::filesystem::path& path) {
    jobs_.save(path, [scene = view_->scene(), path](std::ostream& out) {
        genes::writeEvidence(out, path, scene->evidence());
    });
}

std::vector<FigureChoice> GenomePage::figures() const {
    if (!view_->scene()) {
        return {};
    }
    std::vector<FigureChoice> choices = qobject_cast<GenomePanel*>(panels_->currentWidget())->figures();
    choices.push_back({tr("Genome"), std::bind_front(widgets::genomeFigure, view_->scene(), view_->locus(),
                                                     view_->options(), view_->highlights().stretches)});
    std::ranges::move(events_->figures(), std::back_inserter(choices));
    return choices;
}

} // namespace spliceglass::window
