#include "app/window/figure_dialog.hpp"

#include "app/window/file_dialogs.hpp"
#include "widgets/wording.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace spliceglass::window {
namespace {

using widgets::Figure;
using widgets::FigureStyle;

constexpr int previewWidth = 820;

/// Remembers its value under its name.
QSpinBox* makeNumber(const QString& name, std::pair<std::size_t, std::size_t> range, std::size_t usual,
                     const QString& unit) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(static_cast<int>(range.first), static_cast<int>(range.second));
    box->setSuffix(" " + unit);
    box->setKeyboardTracking(false);
    box->setValue(QSettings().value(name, static_cast<int>(usual)).toInt());
    QObject::connect(box, &QSpinBox::valueChanged, box, [name](int value) { QSettings().setValue(name, value); });
    return box;
}

} // namespace

FigureDialog::FigureDialog(std::vector<FigureChoice> choices, JobRunner& jobs, QWidget* parent)
    : QDialog(parent), choices_(std::move(choices)), jobs_(jobs), view_(new QComboBox),
      width_(makeNumber("figureWidth", {FigureStyle::narrowest, FigureStyle::widest}, FigureStyle().millimetres,
                        tr("mm"))),
      fontSize_(makeNumber("figureFont", {FigureStyle::smallestFont, FigureStyle::largestFont},
                           FigureStyle().fontPoints, tr("pt"))),
      resolution_(makeNumber("figureResolution", {72, 2400}, FigureStyle().dotsPerInch, tr("dpi"))),
      fold_(new QCheckBox(tr("Fol&d what lies far from a change"))), colours_(new QCheckBox(tr("Colour &residues"))),
      picture_(new QLabel), status_(new QLabel) {
    setWindowTitle(tr("Figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    picture_->setAccessibleName(tr("Preview"));
    picture_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    status_->setObjectName("figureStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    auto* scroll = new QScrollArea;
    scroll->setWidget(picture_);
    scroll->setWidgetResizable(true);
    scroll->setBackgroundRole(QPalette::Mid);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    QPushButton* const copyButton = buttons->addButton(tr("Co&py"), QDialogButtonBox::ActionRole);
    copyButton->setObjectName("copyFigure");

    auto* layout = new QGridLayout(this);
    layout->addWidget(scroll, 0, 0);
    layout->addLayout(makeSettings(), 0, 1);
    layout->addWidget(status_, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 1);
    resize(previewWidth + 380, 680);

    connect(copyButton, &QPushButton::clicked, this, &FigureDialog::copy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        askWhereToSave(this, tr("Save Figure"), {tr("SVG (*.svg)"), tr("PDF (*.pdf)"), tr("PNG (*.png)")},
                       [this](const std::filesystem::path& path) { save(path); });
    });
    preview();
}

QLayout* FigureDialog::makeSettings() {
    view_->setObjectName("figureView");
    std::ranges::for_each(choices_, [this](const FigureChoice& choice) { view_->addItem(choice.name); });
    auto* columns = new QComboBox;
    columns->setPlaceholderText(tr("Another width"));
    columns->addItem(tr("One column"), 85);
    columns->addItem(tr("One and a half"), 114);
    columns->addItem(tr("Two columns"), 174);
    const auto followWidth = [=, this] {
        columns->setCurrentIndex(columns->findData(width_->value()));
        fontSize_->setMaximum(
            static_cast<int>(std::min(FigureStyle::largestFont, width_->value() / FigureStyle::leastWidthPerPoint)));
    };
    followWidth();
    fold_->setChecked(FigureStyle().foldShared);

    auto* form = new QFormLayout;
    form->addRow(tr("&View"), view_);
    form->addRow(tr("&Journal width"), columns);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Font size"), fontSize_);
    form->addRow(tr("P&NG resolution"), resolution_);
    form->addRow(fold_);
    form->addRow(colours_);

    connect(columns, &QComboBox::activated, this, [=, this] { width_->setValue(columns->currentData().toInt()); });
    connect(width_, &QSpinBox::valueChanged, this, followWidth);
    connect(view_, &QComboBox::currentIndexChanged, this, &FigureDialog::preview);
    for (const QSpinBox* box : {width_, fontSize_}) {
        connect(box, &QSpinBox::valueChanged, this, &FigureDialog::preview);
    }
    for (const QCheckBox* box : {fold_, colours_}) {
        connect(box, &QCheckBox::toggled, this, &FigureDialog::preview);
    }
    return form;
}

FigureStyle FigureDialog::chosenStyle() const {
    const auto number = [](const QSpinBox* box) { return static_cast<std::size_t>(box->value()); };
    return {number(width_), number(fontSize_), number(resolution_), fold_->isChecked(), colours_->isChecked()};
}

void FigureDialog::withFigure(const std::function<void(const Figure&, const FigureStyle&)>& use) {
    try {
        const FigureStyle style = chosenStyle();
        use(choices_[view_->currentIndex()].make(style), style);
    } catch (const Error& error) {
        status_->setText(widgets::worded(error));
    }
}

void FigureDialog::preview() {
    picture_->clear();
    withFigure([this](Figure figure, FigureStyle style) {
        const auto millimetres = static_cast<double>(style.millimetres);
        status_->setText(
            tr("%1 × %2 mm").arg(width_->value()).arg(qRound(millimetres * figure.height / style.width())));
        // One scale up to two columns, so that a narrower figure looks narrower.

        const double inches =
            std::max(millimetres, static_cast<double>(FigureStyle().millimetres)) / widgets::millimetresPerInch;
        style.dotsPerInch = static_cast<std::size_t>(previewWidth * devicePixelRatioF() / inches);
        if (constexpr double mostWidths = 10; figure.height > mostWidths * style.width()) {
            figure.height = mostWidths * style.width();
            status_->setText(tr("%1; the preview shows only the top.").arg(status_->text()));
        }
        QPixmap picture = QPixmap::fromImage(imageOf(figure, style));
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(picture);
    });
}

void FigureDialog::copy() {
    withFigure([this](const Figure& figure, const FigureStyle& style) {
        auto data = std::make_unique<QMimeData>();
        data->setImageData(imageOf(figure, style));
        data->setData("image/svg+xml", svgOf(figure, style));
        QApplication::clipboard()->setMimeData(data.release());
        status_->setText(tr("Copied, as an image and as SVG."));
    });
}

void FigureDialog::save(const std::filesystem::path& path) {
    withFigure([&](const Figure& figure, const FigureStyle& style) {
        jobs_.save(path, rendered(figure, style, path));
        accept();
    });
}

} // namespace spliceglass::window
