#include "app/window/predict_dialog.hpp"

#include "app/window/file_dialogs.hpp"
#include "widgets/wording.hpp"

#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace spliceglass::window {
namespace {

enum InformantColumn : std::uint8_t { nameColumn, fileColumn, columnCount };

std::filesystem::path typedPath(const QString& text) {
    const QString name = text.trimmed();
    return widgets::pathOf(name.startsWith("~/") ? QDir::homePath() + name.mid(1) : name);
}

/// Gives the label and the field.
QWidgetList addRow(QGridLayout& grid, const QString& label, QWidget* field) {
    auto* title = new QLabel(label);
    title->setBuddy(field);
    const int row = grid.rowCount();
    grid.addWidget(title, row, 0);
    grid.addWidget(field, row, 1);
    return {title, field};
}

} // namespace

PredictDialog::PredictDialog(QWidget* parent)
    : QDialog(parent), target_(new QLineEdit), informants_(new QTableWidget(0, columnCount)), reference_(new QLineEdit),
      region_(new QLineEdit), model_(new QLineEdit), list_(new QLineEdit) {
    resize(760, 440);
    target_->setObjectName("target");
    region_->setPlaceholderText(tr("All of the target; or, for instance, chr16:1-200,000"));
    // With rows hidden, Qt 6.4's QFormLayout loses a visible one too.
    auto* grid = new QGridLayout(this);
    onlyToConserve_ = addFileRow(*grid, tr("&Exons"), list_, tr("rMATS, vast-tools, SUPPA or BED"));
    addFileRow(*grid, tr("&Target"), target_, tr("DNA, in FASTA or 2bit"));
    addInformantRows(*grid);
    addFileRow(*grid, tr("&Reference"), reference_, {});
    onlyToPredict_ = addRow(*grid, tr("Re&gion"), region_);
    onlyToPredict_ += addFileRow(*grid, tr("&Model"), model_, tr("The shipped model for human"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("predict");
    grid->addWidget(buttons, grid->rowCount(), 0, 1, -1);
    for (const QLineEdit* edit : {target_, reference_, list_}) {
        connect(edit, &QLineEdit::textChanged, this, &PredictDialog::enableIfComplete);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PredictDialog::enableIfComplete() {
    const auto isGiven = [](const QLineEdit* edit) { return !edit->text().trimmed().isEmpty(); };
    accept_->setEnabled(isGiven(target_) && (purpose_ == Purpose::predict || isGiven(reference_)) &&
                        (purpose_ != Purpose::conserve || isGiven(list_)));
}

QWidgetList PredictDialog::addFileRow(QGridLayout& grid, const QString& label, QLineEdit* edit, const QString& hint) {
    edit->setPlaceholderText(hint);
    auto* browse = new QPushButton(tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, [this, edit, title = widgets::withoutMnemonic(label)] {
        askForFile(this, title, [edit](const std::filesystem::path& path) { edit->setText(widgets::nameOf(path)); });
    });
    const QWidgetList row = addRow(grid, label, edit);
    grid.addWidget(browse, grid.rowCount() - 1, 2);
    return row + QWidgetList{browse};
}

void PredictDialog::addInformantRows(QGridLayout& grid) {
    informants_->setHorizontalHeaderLabels({tr("Name"), tr("DNA or alignment")});
    informants_->horizontalHeader()->setStretchLastSection(true);
    informants_->verticalHeader()->hide();
    informants_->setSelectionBehavior(QAbstractItemView::SelectRows);
    informants_->setSelectionMode(QAbstractItemView::SingleSelection);
    informants_->setTextElideMode(Qt::ElideLeft);
    informants_->setWordWrap(false);
    informants_->setTabKeyNavigation(false);

    grid.setAlignment(addRow(grid, tr("Informants"), informants_).front(), Qt::AlignTop);
    auto* buttons = new QVBoxLayout;
    grid.addLayout(buttons, grid.rowCount() - 1, 2);
    const auto addButton = [&](const QString& text, auto action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
    };
    addButton(tr("&Add…"), [this] {
        askForFiles(this, tr("Informants"), [this](const Paths& paths) {
            for (const std::filesystem::path& path : paths) {
                addInformant({"", path});
            }
        });
    });
    addButton(tr("Remo&ve"), [this] { informants_->removeRow(informants_->currentRow()); });
    addButton(tr("&Use as Target"), [this] { swapWithTarget(); });
    buttons->addStretch();
    auto* hint = new QLabel(tr("Without a name, a file is named after itself, and MAF keeps its own species. A chain "
                               "or PAF takes its bases from the DNA of the same name."));
    hint->setWordWrap(true);
    grid.addWidget(hint, grid.rowCount(), 1, 1, 2);
}

void PredictDialog::addInformant(const genes::NamedFile& file) {
    const int row = informants_->rowCount();
    informants_->insertRow(row);
    informants_->setItem(row, nameColumn, new QTableWidgetItem(widgets::toQt(file.name)));
    informants_->setItem(row, fileColumn, new QTableWidgetItem(widgets::nameOf(file.path)));
}

void PredictDialog::swapWithTarget() {
    const int row = informants_->currentRow();
    if (row < 0) {
        return;
    }
    const QString former = target_->text();
    target_->setText(informants_->item(row, fileColumn)->text());
    informants_->removeRow(row);
    if (!former.isEmpty()) {
        addInformant({"", widgets::pathOf(former)});
    }
}

void PredictDialog::showWith(const GenomeRequest& request, Purpose purpose) {
    purpose_ = purpose;
    offered_ = request;
    const auto forPurpose = [purpose](const std::array<QString, 3>& texts) {
        return texts.at(static_cast<std::size_t>(purpose));
    };
    setWindowTitle(forPurpose({tr("Predict Genes"), tr("Find Conserved Exons"), tr("Train a Gene Model")}));
    accept_->setText(forPurpose({tr("&Predict"), tr("&Find"), tr("Trai&n…")}));
    reference_->setPlaceholderText(
        forPurpose({tr("Optional: an annotation to compare with"),
                    tr("The target's annotation. Other species' isoforms are those of the Events page."),
                    tr("The annotation to learn from")}));
    std::ranges::for_each(onlyToConserve_, [=](QWidget* part) { part->setVisible(purpose == Purpose::conserve); });
    std::ranges::for_each(onlyToPredict_, [=](QWidget* part) { part->setVisible(purpose == Purpose::predict); });
    list_->setText(widgets::nameOf(request.exonList));
    target_->setText(widgets::nameOf(request.target));
    reference_->setText(widgets::nameOf(request.reference));
    model_->setText(widgets::nameOf(request.model));
    region_->setText(widgets::toQt(request.region));
    informants_->setRowCount(0);
    for (const genes::NamedFile& file : request.informants) {
        addInformant(file);
    }
    enableIfComplete();
    show();
    activateWindow();
}

GenomeRequest PredictDialog::request() const {
    GenomeRequest request{typedPath(target_->text()),
                          {},
                          typedPath(reference_->text()),
                          typedPath(model_->text()),
                          region_->text().trimmed().toStdString()};
    request.method = request.model == offered_.model ? offered_.method : std::nullopt;
    request.tracks = request.target == offered_.target ? offered_.tracks : Paths();
    if (purpose_ == Purpose::conserve) {
        request.exonList = typedPath(list_->text());
        request.region.clear();
    }
    for (int row = 0; row < informants_->rowCount(); ++row) {
        request.informants.push_back({informants_->item(row, nameColumn)->text().trimmed().toStdString(),
                                      typedPath(informants_->item(row, fileColumn)->text())});
    }
    return request;
}

} // namespace spliceglass::window
