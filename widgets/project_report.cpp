#include "widgets/project_report.hpp"

#include "core/formats/file_kind.hpp"
#include "core/support/version.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/event_figures.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>

#include <ostream>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(ProjectReport)
};

constexpr const char* styleSheet =
    "body{font-family:sans-serif;max-width:64em;margin:2em auto;padding:0 1em;color:#000;background:#fff}"
    "table{border-collapse:collapse;width:100%}td,th{text-align:left;vertical-align:top;padding:.25em .6em;"
    "border-bottom:1px solid #ddd}td,p{white-space:pre-wrap;overflow-wrap:anywhere}svg{width:100%;height:auto}"
    "section{margin-top:2.5em}";

QString element(const QString& tag, const QString& plainText) {
    return plainText.isEmpty() && tag == "p" ? QString() : QString("<%1>%2</%1>\n").arg(tag, plainText.toHtmlEscaped());
}

QString rowOf(const project::Curated& one, std::size_t number) {
    const project::Opinion& own = one.judgement.own;
    return QString("<tr><td><a href=\"#item%1\">%1</a></td>").arg(number) + element("td", labelOf(one.judgement)) +
           element("td", shortSpecies(one.item.species)) + element("td", toQt(one.item.gene)) +
           element("td", changeOf(one.item)) + element("td", homologueOf(one.item)) + element("td", scoreOf(one.item)) +
           element("td", joined(own.tags)) + "</tr>\n";
}

QString sectionOf(const project::Curated& one, std::size_t number) {
    const project::Judgement& judgement = one.judgement;
    QString html =
        QString("<section id=\"item%1\">").arg(number) +
        element("h2", QString("%1. %2 %3").arg(QString::number(number), toQt(one.item.gene), changeOf(one.item))) +
        element("p", describe(judgement.own)) + element("p", joined(judgement.own.citations));
    if (one.item.sequenceChanged) {
        html += element("p", Text::tr("The sequences have changed since this was judged."));
    }
    for (const project::Opinion& opinion : judgement.colleagues) {
        html += element("p", describe(opinion));
    }
    for (const project::Transfer& transfer : judgement.transfers) {
        html += element("p", Text::tr("Copied to %1: %2").arg(targetOf(transfer), toQt(transfer.source.text)));
    }
    if (!one.item.isPair()) {
        html += element("p", detailsOf(one));
    } else if (judgement.own.verdict != project::Verdict::rejected) {
        const FigureStyle style;
        const QByteArray svg = svgOf(alignmentFigure(shownHit(one, {}), style), style);
        html += QString::fromUtf8(svg.sliced(svg.indexOf("<svg")));
    }
    return html + "</section>\n";
}

} // namespace

void writeReport(std::ostream& out, const std::filesystem::path& name, std::span<const project::Curated> curated) {
    const auto write = [&](const QString& html) { out << html.toStdString(); };
    const auto count = [&](project::Verdict verdict) {
        return std::ranges::count(curated, verdict,
                                  [](const project::Curated& one) { return one.judgement.own.verdict; });
    };
    const QString title = toQt(stemOf(name));
    //: The tag of the language of this translation, for web browsers.
    const QString language = Text::tr("en");
    write("<!DOCTYPE html>\n<html lang=\"" + language + R"("><head><meta charset="utf-8"/>)" + element("title", title) +
          element("style", styleSheet) + "</head><body>\n" + element("h1", title) +
          element("p", Text::tr("%1 accepted, %2 rejected and %3 unsure. Written by Spliceglass %4.")
                           .arg(count(project::Verdict::accepted))
                           .arg(count(project::Verdict::rejected))
                           .arg(count(project::Verdict::unsure))
                           .arg(toQt(version()))) +
          "<table><tr>");
    for (const QString& heading : {QString(), Text::tr("Verdict"), Text::tr("Species"), Text::tr("Gene"),
                                   Text::tr("Change"), Text::tr("Homologue"), Text::tr("Score"), Text::tr("Tags")}) {
        write(element("th", heading));
    }
    write("</tr>\n");
    for (std::size_t index = 0; index < curated.size(); ++index) {
        write(rowOf(curated[index], index + 1));
    }
    write("</table>\n");
    for (std::size_t index = 0; index < curated.size(); ++index) {
        write(sectionOf(curated[index], index + 1));
    }
    write("</body></html>\n");
}

} // namespace spliceglass::widgets
