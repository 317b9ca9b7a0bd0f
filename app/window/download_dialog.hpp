// Asks what to download from UniProt.
#pragma once

#include <QDialog>

namespace spliceglass::window {

class DownloadDialog : public QDialog {
    Q_OBJECT

public:
    explicit DownloadDialog(QWidget* parent);

Q_SIGNALS:
    void asked(const QStringList& terms, bool addToOpen, bool refresh);
};

} // namespace spliceglass::window
