#include "app/window/prediction_controls.hpp"

#include "widgets/wording.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace spliceglass::window {

PredictionControls::PredictionControls()
    : method_(new QComboBox), slider_(new QSlider(Qt::Horizontal)), support_(new QSpinBox),
      informants_(new QListWidget) {
    method_->setObjectName("geneMethod");
    std::ranges::for_each(genes::methods,
                          [this](genes::Method method) { method_->addItem(widgets::toQt(nameOf(method))); });
    slider_->setObjectName("leastProbability");
    slider_->setRange(qRound(100 * genes::ClusterOptions::lowestProbability), 80);
    slider_->setAccessibleName(tr("Least probability"));
    slider_->setToolTip(tr("To the left more is found, and to the right more of it is right."));
    support_->setObjectName("leastSupport");
    support_->setToolTip(tr("Keeps the transcripts that this many informants predict on their own."));
    informants_->setObjectName("informants");
    informants_->setAccessibleName(tr("Informants"));
    informants_->setFlow(QListView::LeftToRight);
    informants_->setWrapping(true);
    informants_->setResizeMode(QListView::Adjust);
    informants_->setSelectionMode(QAbstractItemView::NoSelection);
    informants_->setFixedHeight(3 * fontMetrics().height() + 6);
    auto* value = new QLabel;
    auto* add = new QPushButton(tr("Add…"));
    add->setToolTip(tr("Add an informant. It alone is aligned."));

    const auto rowOf = [](QWidget* wide, std::initializer_list<QWidget*> others) {
        auto* row = new QHBoxLayout;
        row->addWidget(wide, 1);
        std::ranges::for_each(others, [row](QWidget* other) { row->addWidget(other); });
        return row;
    };
    auto* supportLabel = new QLabel(tr("Support ≥"));
    supportLabel->setBuddy(support_);
    method_->setAccessibleName(tr("Method"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(rowOf(method_, {supportLabel, support_}));
    form->addRow(tr("Probability ≥"), rowOf(slider_, {value}));
    form->addRow(rowOf(informants_, {add}));
    setEnabled(false);

    connect(slider_, &QSlider::valueChanged, value,
            [this, value] { value->setText(widgets::decimal(leastProbability(), 2)); });
    slider_->setValue(qRound(100 * genes::ClusterOptions().leastProbability));
    connect(slider_, &QSlider::valueChanged, this, &PredictionControls::changed);
    connect(method_, &QComboBox::currentIndexChanged, this, &PredictionControls::changed);
    connect(support_, &QSpinBox::valueChanged, this, &PredictionControls::changed);
    connect(informants_, &QListWidget::itemChanged, this, &PredictionControls::changed);
    connect(add, &QPushButton::clicked, this, &PredictionControls::informantWanted);
}

double PredictionControls::leastProbability() const {
    return slider_->value() / 100.0;
}

void PredictionControls::showScene(const widgets::GenomeScene& scene) {
    const QSignalBlocker quiet(this);
    const widgets::GenomeStudy& study = scene.study();
    const int count = static_cast<int>(study.evidence.informants.size());
    method_->setCurrentIndex(static_cast<int>(scene.prediction().method));
    slider_->setValue(qRound(100 * study.options.leastProbability));
    slider_->setEnabled(study.predicts && scene.prediction().method == genes::Method::joint);
    support_->setMaximum(count);
    support_->setValue(static_cast<int>(study.options.leastSupport));
    while (informants_->count() != count) {
        if (informants_->count() < count) {
            informants_->addItem(QString());
        } else {
            delete informants_->takeItem(0);
        }
    }
    for (int row = 0; row < count; ++row) {
        const std::string& name = study.evidence.informants[row]->name();
        informants_->item(row)->setText(widgets::toQt(name));
        informants_->item(row)->setCheckState(study.unticked.contains(name) ? Qt::Unchecked : Qt::Checked);
    }
    setEnabled(true);
}

void PredictionControls::applyTo(widgets::GenomeStudy& study) const {
    study.options.method = genes::methods.at(method_->currentIndex());
    study.options.leastProbability = leastProbability();
    study.options.leastSupport = support_->value();
    study.unticked.clear();
    for (int row = 0; row < informants_->count(); ++row) {
        if (informants_->item(row)->checkState() != Qt::Checked) {
            study.unticked.insert(informants_->item(row)->text().toStdString());
        }
    }
}

} // namespace spliceglass::window
