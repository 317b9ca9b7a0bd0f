#include "widgets/wording.hpp"

#include "core/support/text.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

namespace spliceglass::widgets {

namespace {

QString translated(Phrase phrase) {
    // translations/update files core's phrases under this context.
    return QCoreApplication::translate("Core", phrase.text, phrase.id);
}

} // namespace

QString worded(const Message& message) {
    return toQt(message.worded(translated(message.phrase()).toStdString()));
}

QString storedTerm(const std::string& id, const std::string& english) {
    return english.empty() ? toQt(id) : translated({id.c_str(), english.c_str()});
}

QString worded(const Error& error) {
    const std::optional<FilePlace>& place = error.place();
    const QString text = worded(error.message());
    return place ? toQt(place->label()) + ": " + text : text;
}

QString asToolTip(const QString& plainText) {
    return plainText.isEmpty() ? QString() : "<qt>" + plainText.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    return text.remove(mnemonic);
}

QLocale numberLocale() {
    return {QLocale::English, QLocale::UnitedStates};
}

QString grouped(std::int64_t number) {
    return numberLocale().toString(static_cast<qlonglong>(number));
}

QString decimal(double number, int places) {
    return QString::number(number, 'f', places);
}

QString percent(double share, int places) {
    return QCoreApplication::translate("Wording", "%1%").arg(decimal(100 * share, places));
}

Position roundStep(double least) {
    for (Position power = 1;; power *= 10) {
        for (const Position factor : {1, 2, 5}) {
            if (static_cast<double>(factor * power) >= least) {
                return factor * power;
            }
        }
    }
}

QString rangeLabel(Interval interval) {
    return interval.length() == 1 ? grouped(interval.end) : grouped(interval.begin + 1) + "–" + grouped(interval.end);
}

QString describe(const Change& change) {
    return QCoreApplication::translate("Wording", "%1 %2")
        .arg(worded(nameOf(change.kind())), rangeLabel(change.a.empty() ? change.b : change.a));
}

QString sizeLabel(const Change& change) {
    return change.kind() == ChangeKind::substitution ? grouped(change.a.length()) + " → " + grouped(change.b.length())
                                                     : grouped(change.size());
}

QString shortSpecies(std::string_view species) {
    const std::string_view rest = after(species, " ");
    const bool binomial = !rest.empty() && isUpper(species.front()) && isLower(rest.front());
    return binomial ? QString(species.front()) + ". " + toQt(rest) : toQt(species);
}

QString isoformLabel(std::string_view id, std::string_view name) {
    const bool repeatsId = id.ends_with("-" + std::string(name));
    return name.empty() || repeatsId ? toQt(id) : QString("%1 (%2)").arg(toQt(id), toQt(name));
}

} // namespace spliceglass::widgets
