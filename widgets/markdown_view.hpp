// Pages of Markdown, with their images and with links to each other's headings.
#pragma once

#include <QTextBrowser>

namespace spliceglass::widgets {

/// Its sources are Qt resources.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarkdownView(QWidget* parent = nullptr);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void finishPage(const QUrl& page);
};

} // namespace spliceglass::widgets
