// File dialogs that remember their folder.
#pragma once

#include <QString>

#include <filesystem>
#include <functional>
#include <vector>

class QWidget;

namespace spliceglass::window {

using Paths = std::vector<std::filesystem::path>;

/// These return at once, and call `chosen` only if the user chooses something.
void askForFiles(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen);
void askForFile(QWidget* parent, const QString& title, std::function<void(const std::filesystem::path&)> chosen);
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                    std::function<void(const std::filesystem::path&)> chosen);

} // namespace spliceglass::window
