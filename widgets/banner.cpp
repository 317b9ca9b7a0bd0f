#include "widgets/banner.hpp"

#include "widgets/colours.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QStyle>
#include <QToolButton>

namespace spliceglass::widgets {

Banner::Banner(QWidget* parent) : QFrame(parent), icon_(new QLabel), label_(new QLabel) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* close = new QToolButton;
    close->setText(tr("Dismiss"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &Banner::clear);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(icon_);
    layout->addWidget(label_, 1);
    layout->addWidget(close);

    hide();
}

void Banner::addError(const QString& text) {
    hasError_ = true;
    add(text);
}

void Banner::addNote(const QString& text) {
    add(text);
}

void Banner::clear() {
    lines_.clear();
    hasError_ = false;
    hide();
}

void Banner::add(const QString& text) {
    constexpr qsizetype mostLines = 6;
    lines_.removeAll(text);
    lines_.append(text);
    lines_ = lines_.last(std::min(lines_.size(), mostLines));
    label_->setText(this->text());
    icon_->setPixmap(style()
                         ->standardIcon(hasError_ ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxInformation)
                         .pixmap(fontMetrics().height()));
    show();
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colours::tint(palette(), hasError_ ? colours::vermilion : colours::skyBlue, 0.2F));
}

} // namespace spliceglass::widgets
