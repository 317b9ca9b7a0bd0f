// Asks for the two isoforms of an event that is not in the database.
#pragma once

#include "core/events/event.hpp"

#include <QDialog>

class QPlainTextEdit;

namespace spliceglass::window {

class OwnEventDialog : public QDialog {
    Q_OBJECT

public:
    explicit OwnEventDialog(QWidget* parent);

Q_SIGNALS:
    void entered(const QString& a, const QString& b);

private:
    QPlainTextEdit* a_;
    QPlainTextEdit* b_;
};

/// Each text is a protein, with or without a FASTA header.
[[nodiscard]] events::Event ownEvent(const QString& a, const QString& b);

} // namespace spliceglass::window
