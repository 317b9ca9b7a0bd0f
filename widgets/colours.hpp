// The Okabe-Ito colours, which readers with any colour vision tell apart, and shades that follow the palette.
#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace spliceglass::widgets::colours {

inline constexpr QColor orange{0xE6, 0x9F, 0x00};
inline constexpr QColor skyBlue{0x56, 0xB4, 0xE9};
inline constexpr QColor green{0x00, 0x9E, 0x73};
inline constexpr QColor yellow{0xF0, 0xE4, 0x42};
inline constexpr QColor blue{0x00, 0x72, 0xB2};
inline constexpr QColor vermilion{0xD5, 0x5E, 0x00};
inline constexpr QColor purple{0xCC, 0x79, 0xA7};

[[nodiscard]] inline QColor ofInformant(std::size_t index) {
    static constexpr std::array order{orange, skyBlue, green, purple, vermilion, blue};
    return order[index % order.size()];
}

/// Opaque, so that figures need no transparency.
[[nodiscard]] inline QColor mix(const QColor& background, const QColor& colour, float strength) {
    const auto channel = [&](float from, float to) { return from + (to - from) * strength; };
    return QColor::fromRgbF(channel(background.redF(), colour.redF()), channel(background.greenF(), colour.greenF()),
                            channel(background.blueF(), colour.blueF()));
}

[[nodiscard]] inline QColor tint(const QPalette& palette, const QColor& colour, float strength) {
    return mix(palette.color(QPalette::Base), colour, strength);
}

/// From the background at 0 to the text colour at 1.
[[nodiscard]] inline QColor grey(const QPalette& palette, float strength) {
    return tint(palette, palette.color(QPalette::Text), strength);
}

/// Black or white, whichever reads better.
[[nodiscard]] inline QColor textOn(const QColor& background) {
    return qGray(background.rgb()) > 125 ? Qt::black : Qt::white;
}

} // namespace spliceglass::widgets::colours
