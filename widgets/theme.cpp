#include "widgets/theme.hpp"

#include "widgets/colours.hpp"

#include <QApplication>
#include <QPalette>

namespace spliceglass::widgets {

void setDarkTheme(bool dark) {
    QPalette palette(QColor(0x3A, 0x3A, 0x3A), QColor(0x30, 0x30, 0x30));
    palette.setColor(QPalette::Base, QColor(0x1E, 0x1E, 0x1E));
    palette.setColor(QPalette::AlternateBase, QColor(0x28, 0x28, 0x28));
    palette.setColor(QPalette::PlaceholderText, colours::grey(palette, 0.55F));
    palette.setColor(QPalette::Highlight, colours::blue);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours::skyBlue);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText}) {
        palette.setColor(QPalette::Disabled, role, colours::grey(palette, 0.45F));
    }
    // A palette that sets no colour gives way to the desktop's.
    QApplication::setPalette(dark ? palette : QPalette());
}

} // namespace spliceglass::widgets
