#include "app/window/own_event_dialog.hpp"

#include "core/formats/fasta.hpp"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace spliceglass::window {

OwnEventDialog::OwnEventDialog(QWidget* parent) : QDialog(parent), a_(new QPlainTextEdit), b_(new QPlainTextEdit) {
    setWindowTitle(tr("Search with Your Own Sequences"));
    resize(640, 420);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* const search = buttons->addButton(tr("&Search"), QDialogButtonBox::AcceptRole);
    search->setObjectName("searchOwn");
    search->setEnabled(false);
    a_->setObjectName("ownA");
    b_->setObjectName("ownB");
    for (QPlainTextEdit* edit : {a_, b_}) {
        edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        edit->setPlaceholderText(tr("Paste a protein sequence, with or without a FASTA header."));
        edit->setTabChangesFocus(true);
        connect(edit, &QPlainTextEdit::textChanged, this,
                [=, this] { search->setEnabled(!a_->document()->isEmpty() && !b_->document()->isEmpty()); });
    }
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("Isoform &A"), a_);
    layout->addRow(tr("Isoform &B"), b_);
    layout->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { Q_EMIT entered(a_->toPlainText(), b_->toPlainText()); });
}

events::Event ownEvent(const QString& a, const QString& b) {
    return events::eventOf(parseProtein(a.toStdString(), "A"), parseProtein(b.toStdString(), "B"));
}

} // namespace spliceglass::window
