#include "app/window/file_dialogs.hpp"

#include "widgets/wording.hpp"

#include <QFileDialog>
#include <QSettings>

namespace spliceglass::window {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                        std::function<void(const Paths&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value("lastFolder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen = std::move(chosen)] {
        QSettings().setValue("lastFolder", dialog->directory().path());
        Paths paths;
        std::ranges::transform(dialog->selectedFiles(), std::back_inserter(paths), widgets::pathOf);
        chosen(paths);
    });
    return dialog;
}

auto onFirst(std::function<void(const std::filesystem::path&)> chosen) {
    return [chosen = std::move(chosen)](const Paths& paths) { chosen(paths.front()); };
}

} // namespace

void askForFiles(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen) {
    makeDialog(parent, title, QFileDialog::ExistingFiles, std::move(chosen))->open();
}

void askForFile(QWidget* parent, const QString& title, std::function<void(const std::filesystem::path&)> chosen) {
    makeDialog(parent, title, QFileDialog::ExistingFile, onFirst(std::move(chosen)))->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QStringList& formats,
                    std::function<void(const std::filesystem::path&)> chosen) {
    QFileDialog* const dialog = makeDialog(parent, title, QFileDialog::AnyFile, onFirst(std::move(chosen)));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(formats);
    const auto adoptSuffix = [dialog](const QString& format) {
        dialog->setDefaultSuffix(format.section("*.", 1).chopped(1));
    };
    adoptSuffix(formats.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, adoptSuffix);
    dialog->open();
}

} // namespace spliceglass::window
