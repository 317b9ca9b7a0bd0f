#include "app/window/download_dialog.hpp"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace spliceglass::window {

DownloadDialog::DownloadDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Download from UniProt"));
    setMinimumWidth(520);
    auto* hint = new QLabel(tr("Accessions, gene names or taxa, separated by commas. They are sent to UniProt. "
                               "Write a taxon of one word as taxon:Mammalia."));
    hint->setWordWrap(true);
    auto* terms = new QLineEdit;
    terms->setObjectName("uniProtTerms");
    terms->setPlaceholderText(tr("P14618, PKM, Danio rerio, 10090"));
    terms->setAccessibleName(hint->text());
    auto* add = new QCheckBox(tr("&Add to the open database"));
    auto* refresh = new QCheckBox(tr("Download again what is in the &cache"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* const download = buttons->addButton(tr("&Download"), QDialogButtonBox::AcceptRole);

    download->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{hint, terms, add, refresh, buttons}) {
        layout->addWidget(widget);
    }
    const auto typed = [terms] {
        QStringList list = terms->text().split(',');
        list.removeIf([](const QString& term) { return term.trimmed().isEmpty(); });
        return list;
    };
    connect(terms, &QLineEdit::textChanged, this, [=] { download->setEnabled(!typed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [=, this] { Q_EMIT asked(typed(), add->isChecked(), refresh->isChecked()); });
}

} // namespace spliceglass::window
