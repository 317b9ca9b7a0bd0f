// Core's strings, numbers and messages as text for the window.
#pragma once

#include "core/sequence/changes.hpp"

#include <QLocale>
#include <QString>

#include <filesystem>

namespace spliceglass::widgets {

[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}
[[nodiscard]] inline QString nameOf(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}
[[nodiscard]] inline std::filesystem::path pathOf(const QString& name) {
    return name.toStdU16String();
}

[[nodiscard]] QString worded(const Message& message);
[[nodiscard]] QString worded(const Error& error);
/// A term that was stored with its English. Without that, `id` is the user's text, and stays as it is.
[[nodiscard]] QString storedTerm(const std::string& id, const std::string& english);

/// For a tool tip, which Qt would otherwise read as markup if it looked like any.
[[nodiscard]] QString asToolTip(const QString& plainText);

/// The text of a menu entry or label without its "&", or its "(&F)" in Chinese.
[[nodiscard]] QString withoutMnemonic(QString text);

/// Numbers look the same in every locale, as they do in files, loci and other genome browsers: 1,234 and 0.5.
[[nodiscard]] QLocale numberLocale();
[[nodiscard]] QString grouped(std::int64_t number);
[[nodiscard]] QString decimal(double number, int places);
[[nodiscard]] QString percent(double share, int places = 0);

/// For a ruler: the smallest of 1, 2 and 5 times a power of ten that is at least `least`.
[[nodiscard]] Position roundStep(double least);

/// "389–433", counted from 1.
[[nodiscard]] QString rangeLabel(Interval interval);
/// "substitution 389–433", by the positions in A unless the stretch is only in B.
[[nodiscard]] QString describe(const Change& change);
/// "14", or "106 → 59" for a substitution.
[[nodiscard]] QString sizeLabel(const Change& change);
/// "H. sapiens" for a binomial name; any other stays as it is.
[[nodiscard]] QString shortSpecies(std::string_view species);
/// "P14618-1 (M2)".
[[nodiscard]] QString isoformLabel(std::string_view id, std::string_view name);

} // namespace spliceglass::widgets
