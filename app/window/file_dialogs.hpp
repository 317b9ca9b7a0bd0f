// File dialogs that remember their folder.
#pragma once

#include <QStringList>

#include <filesystem>
#include <functional>
#include <vector>

class QWidget;

namespace spliceglass::window {

using Paths = std::vector<std::filesystem::path>;

/// These return at once, and call `chosen` only if the user chooses something.
void askForFiles(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen);
void askForFile(QWidget* parent, const QString& title, std::function<void(const std::filesystem::path&)> chosen);
/// Each of `formats` is like "GTF (*.gtf)". The chosen one gives its extension to a name that has none.
void askWhereToSave(QWidget* parent, const QString& title, const QStringList& formats,
                    std::function<void(const std::filesystem::path&)> chosen);

} // namespace spliceglass::window
