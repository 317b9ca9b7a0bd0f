#include "widgets/markdown_view.hpp"

#include "widgets/colours.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace spliceglass::widgets {
namespace {

constexpr int imageWidth = 820;
constexpr int margin = 24;

/// As Git hosts name a heading. Qt's reader of Markdown gives it no name.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(18);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(colours::grey(palette, 0.07F));
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

/// A link to a file that was not embedded, such as source code, would lead to an empty page.
void dropDeadLinks(const QTextBlock& block, const QUrl& page) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        const QUrl target = page.resolved(range.format.anchorHref());
        if (target.scheme() == page.scheme() && !QFile::exists(":" + target.path())) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat({});
        }
    }
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(colours::grey(palette, 0.25F));
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

MarkdownView::MarkdownView(QWidget* parent) : QTextBrowser(parent) {
    setOpenExternalLinks(true);
    document()->setDocumentMargin(margin);
    connect(this, &QTextBrowser::sourceChanged, this, &MarkdownView::finishPage);
}

QVariant MarkdownView::loadResource(int type, const QUrl& name) {
    QVariant content = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return content;
    }
    // The document would draw a screenshot at its full size, and scale it without smoothing.
    QImage image = QImage::fromData(content.toByteArray());
    if (image.width() > imageWidth) {
        image = image.scaledToWidth(qRound(imageWidth * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
    }
    return image;
}

void MarkdownView::finishPage(const QUrl& page) {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block, palette());
        dropDeadLinks(block, page);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette());
        }
    }
    edit.endEditBlock();
    scrollToAnchor(page.fragment());
}

} // namespace spliceglass::widgets
