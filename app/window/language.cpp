#include "app/window/language.hpp"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontInfo>
#include <QSettings>

namespace spliceglass::window {
namespace {

constexpr QLatin1StringView english("en");
constexpr QLatin1StringView folder(":/translations");
constexpr QLatin1StringView ownPrefix("spliceglass_");

bool isSimplifiedChinese(const QString& code) {
    return QLocale(code).script() == QLocale::SimplifiedHanScript;
}

} // namespace

Language::Language(const QString& code) : formerFont_(QApplication::font()) {
    if (own_.load(ownPrefix + code, folder) && qt_.load("qtbase_" + code, folder)) {
        QApplication::installTranslator(&qt_);
        QApplication::installTranslator(&own_);
    }
    if (isSimplifiedChinese(code)) {
        // Unless the whole desktop is Chinese, Qt would fall back on the Japanese shapes of the same characters.
        QFont font = formerFont_;
        font.setFamilies(
            {QFontInfo(font).family(), "Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC"});
        QApplication::setFont(font);
    }
}

Language::~Language() {
    QApplication::setFont(formerFont_);
}

QStringList shippedLanguages() {
    QStringList codes{english};
    for (const QFileInfo& file : QDir(folder).entryInfoList({ownPrefix + QString("*")})) {
        codes << file.baseName().sliced(ownPrefix.size());
    }
    return codes;
}

QString nameOfLanguage(const QString& code) {
    //: The name of the language of this translation, in that language.
    const char* const name = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    return translator.load(ownPrefix + code, folder) ? translator.translate("Language", name) : QString(name);
}

bool hasFontFor(const QString& code) {
    return !isSimplifiedChinese(code) || !QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty();
}

QString chosenLanguage() {
    const QString code = QSettings().value("language").toString();
    return shippedLanguages().contains(code) ? code : QString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QString languageFor(const QStringList& preferred) {
    const QStringList shipped = shippedLanguages();
    for (const QString& tag : QStringList{chosenLanguage()} + preferred) {
        const QLocale wanted(tag);
        for (const QString& code : shipped) {
            const QLocale offered(code);
            if (!tag.isEmpty() && offered.language() == wanted.language() && offered.script() == wanted.script() &&
                hasFontFor(code)) {
                return code;
            }
        }
    }
    return english;
}

} // namespace spliceglass::window
