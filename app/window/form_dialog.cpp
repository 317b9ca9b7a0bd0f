#include "app/window/form_dialog.hpp"

#include "widgets/wording.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace spliceglass::window {

void askFor(QWidget* parent, const Form& form, std::function<void(const std::vector<std::string>&)> use) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("form");
    dialog->setWindowTitle(form.title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(480);
    auto* hint = new QLabel(form.hint);
    hint->setTextFormat(Qt::PlainText);
    hint->setWordWrap(true);
    auto* layout = new QFormLayout(dialog);
    layout->addRow(hint);
    std::vector<QLineEdit*> edits;
    for (const auto& [label, value] : form.fields) {
        layout->addRow(label, edits.emplace_back(new QLineEdit(value)));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, use = std::move(use)] {
        std::vector<std::string> values;
        std::ranges::transform(edits, std::back_inserter(values),
                               [](const QLineEdit* edit) { return edit->text().trimmed().toStdString(); });
        try {
            use(values);
            dialog->accept();
        } catch (const Error& error) {
            hint->setText(widgets::worded(error));
        }
    });
    dialog->open();
}

} // namespace spliceglass::window
