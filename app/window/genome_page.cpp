#include "app/window/genome_page.hpp"

#include "app/downloads/uniprot_download.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/locus_text.hpp"

#include "widgets/genome_details.hpp"
#include "widgets/genome_figure.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

using Scene = std::shared_ptr<const widgets::GenomeScene>;

Scene predictScene(const GenomeRequest& request, const Job& job) {
    genes::GenomeFiles files{.target = request.target, .cacheFolder = downloads::cacheFolder()};
    for (const genes::NamedFile& file : request.informants) {
        (kindOf(InputFile(file.path, job)) == FileKind::alignment ? files.alignments : files.informants)
            .push_back(file);
    }
    const auto given = [](const std::filesystem::path& path) {
        return path.empty() ? std::nullopt : std::optional(path);
    };
    return widgets::predictScene(files, request.region, given(request.model), given(request.reference), job);
}

} // namespace

GenomePage::GenomePage(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), jobs_(jobs), navigation_(new QWidget), sequences_(new QComboBox), locus_(new QLineEdit),
      view_(new widgets::TrackView), details_(new widgets::GenomeDetails), dialog_(new PredictDialog(this)) {
    auto* splitter = new QSplitter;
    splitter->addWidget(view_);
    splitter->addWidget(details_);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1100, 280});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addLayout(makeBar());
    layout->addWidget(splitter, 1);
    setFocusProxy(view_);

    connect(view_, &widgets::TrackView::locusChanged, this, [this] {
        locus_->setText(widgets::toQt(labelOf(view_->locus(), view_->scene()->target())));
        sequences_->setCurrentIndex(static_cast<int>(view_->locus().sequence));
    });
    connect(view_, &widgets::TrackView::picked, this,
            [this](const widgets::TrackPick& pick) { details_->showPick(*view_->scene(), pick); });
    connect(details_, &widgets::GenomeDetails::locusClicked, view_, &widgets::TrackView::frame);
    connect(dialog_, &QDialog::accepted, this, [this] {
        lastAsked_ = dialog_->request();
        Q_EMIT started();
        predict(lastAsked_);
    });
}

QLayout* GenomePage::makeBar() {
    const auto nameOf = [this](std::size_t item) {
        return widgets::toQt(view_->scene()->target().sequences()[item].name);
    };
    sequences_->setModel(new widgets::ListModel({{QString(), nameOf}}, this));
    sequences_->setAccessibleName(tr("Sequence"));
    // Neither may measure every name: an assembly can have a million.
    sequences_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sequences_->setMinimumContentsLength(14);
    qobject_cast<QListView*>(sequences_->view())->setUniformItemSizes(true);
    locus_->setObjectName("locus");
    locus_->setPlaceholderText(tr("A place, a gene or a transcript"));
    locus_->setAccessibleName(locus_->placeholderText());
    connect(sequences_, &QComboBox::activated, this,
            [this](int index) { view_->setLocus(view_->scene()->target().whole(index)); });
    connect(locus_, &QLineEdit::returnPressed, this, [this] {
        Q_EMIT started();
        goTo(locus_->text().trimmed());
    });

    auto* controls = new QHBoxLayout(navigation_);
    controls->setContentsMargins({});
    controls->addWidget(sequences_);
    controls->addWidget(locus_, 1);
    const auto addButton = [this](QLayout* layout, const QString& text, const char* name, auto action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        layout->addWidget(button);
    };
    addButton(controls, tr("Zoom &In"), "zoomIn", [this] { view_->zoom(2); });
    addButton(controls, tr("Zoom &Out"), "zoomOut", [this] { view_->zoom(0.5); });
    addButton(controls, tr("&Whole Sequence"), "wholeSequence",
              [this] { view_->setLocus(view_->scene()->target().whole(view_->locus().sequence)); });
    navigation_->setEnabled(false);

    auto* bar = new QHBoxLayout;
    bar->addWidget(navigation_, 1);
    bar->addSpacing(24);
    addButton(bar, tr("&Predict Genes…"), "predictGenes", [this] { offer(lastAsked_); });
    return bar;
}

void GenomePage::predict(const GenomeRequest& request, const std::string& place) {
    jobs_.start(
        JobSlot::genome, [request](const Job& job) { return predictScene(request, job); },
        [this, request, place](const Scene& scene) {
            jobs_.cancel(JobSlot::reference);
            shown_ = request;
            const Locus locus = scene->evidence()->region.value_or(scene->target().whole(0));
            showScene(scene, locus);
            if (!place.empty()) {
                goTo(widgets::toQt(place));
            }
        });
}

void GenomePage::setReference(const std::filesystem::path& path) {
    if (!view_->scene()) {
        offer({.reference = path});
        return;
    }
    jobs_.start(
        JobSlot::reference,
        [shown = view_->scene(), path](const Job& job) {
            return std::make_shared<const widgets::GenomeScene>(shown->evidence(), shown->prediction(),
                                                                widgets::readReference(shown->target(), path, job));
        },
        [this, path](const Scene& scene) {
            shown_.reference = path;
            showScene(scene, view_->locus());
        });
}

void GenomePage::showScene(const Scene& scene, Locus locus) {
    Scene former = view_->scene();
    auto& names = *qobject_cast<widgets::ListModel*>(sequences_->model());
    names.setItems(0);
    view_->setScene(scene, locus);
    names.setItems(scene->target().sequences().size());
    sequences_->setCurrentIndex(static_cast<int>(locus.sequence));
    details_->showPick(*scene, {});
    navigation_->setEnabled(true);
    jobs_.discard(std::move(former));
    Q_EMIT predicted();
}

void GenomePage::focusLocus() {
    locus_->setFocus();
    locus_->selectAll();
}

std::string GenomePage::shownPlace() const {
    return view_->scene() ? labelOf(view_->locus(), view_->scene()->target()) : "";
}

void GenomePage::goTo(const QString& typed) {
    if (!view_->scene()) {
        return;
    }
    const widgets::GenomeScene& scene = *view_->scene();
    try {
        if (typed.contains(':') || scene.target().find(typed.toStdString())) {
            view_->setLocus(parseLocus(typed.toStdString(), scene.target()));
        } else if (const std::optional<Locus> named = scene.find(typed)) {
            view_->frame(*named);
        } else {
            Q_EMIT failed(tr("No sequence, gene or transcript is named “%1”.").arg(typed));
            return;
        }
        view_->setFocus();
    } catch (const Error& error) {
        Q_EMIT failed(widgets::worded(error));
    }
}

void GenomePage::exportTranscripts(const std::filesystem::path& path) {
    jobs_.save(path, [scene = view_->scene(),
                      format = annotationFormatOf(path).value_or(AnnotationFormat::gtf)](std::ostream& out) {
        genes::writePredictions(out, format, scene->prediction()->genes, scene->target(),
                                scene->prediction()->provenance);
    });
}

std::vector<FigureChoice> GenomePage::figures() const {
    if (!view_->scene()) {
        return {};
    }
    return {{tr("Genome"), std::bind_front(widgets::genomeFigure, view_->scene(), view_->locus())}};
}

void GenomePage::exportEvidence(const std::filesystem::path& path) {
    jobs_.save(path, [evidence = view_->scene()->evidence(), path](std::ostream& out) {
        genes::writeEvidence(out, path, *evidence);
    });
}

} // namespace spliceglass::window
