// The language of the window's text. Languages go by the codes of their files in translations/, and "en".
#pragma once

#include <QFont>
#include <QStringList>
#include <QTranslator>

namespace spliceglass::window {

/// While it lives, text is made in its language. Text that was made before stays as it is.
class Language {
public:
    explicit Language(const QString& code);
    ~Language();
    Q_DISABLE_COPY_MOVE(Language)

private:
    QTranslator own_;
    QTranslator qt_;
    QFont formerFont_;
};

[[nodiscard]] QStringList shippedLanguages();
/// As its speakers write it.
[[nodiscard]] QString nameOfLanguage(const QString& code);
[[nodiscard]] bool hasFontFor(const QString& code);

/// The user's choice for the next start. It is empty where the system decides.
[[nodiscard]] QString chosenLanguage();
void chooseLanguage(const QString& code);

/// The user's choice, or else the first of `preferred` (as QLocale::uiLanguages gives them) that can be shown.
[[nodiscard]] QString languageFor(const QStringList& preferred);

} // namespace spliceglass::window
