// Asks for a few lines of text, and stays open until they are usable.
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace spliceglass::window {

struct Form {
    QString title;
    QString hint;
    QList<std::pair<QString, QString>> fields; ///< Labels and first values.
};

/// Returns at once. If `use` throws an Error, the dialog shows it.
void askFor(QWidget* parent, const Form& form, std::function<void(const std::vector<std::string>&)> use);

} // namespace spliceglass::window
