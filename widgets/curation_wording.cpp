#include "widgets/curation_wording.hpp"

#include "widgets/colours.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>
#include <QDateTime>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(CurationWording)
};

void showCorrection(std::span<AlignmentRow> rows, std::span<const Change> changes, const events::Event& event) {
    if (!changes.empty() && project::fitsWithin(changes, event)) {
        for (const auto& [row, side] : {std::pair(rows.data(), &Change::a), std::pair(&rows[1], &Change::b)}) {
            row->stretches.clear();
            std::ranges::transform(changes, std::back_inserter(row->stretches), side);
        }
    }
}

} // namespace

ShownHit shownHit(const project::Curated& curated, const Job& job) {
    const auto& pair = std::get<project::PairEvidence>(curated.evidence);
    ShownHit hit = shownHit(pair.query, &pair.candidate, &pair.judged, job);
    if (curated.item.kind == project::ItemKind::handPair) {
        hit.verdict = Text::tr("Paired by hand");
    }
    showCorrection(std::span(hit.alignment.rows).first(2), curated.judgement.queryChanges, pair.query.event);
    showCorrection(std::span(hit.alignment.rows).last(2), curated.judgement.candidateChanges, pair.candidate.event);
    for (const auto& [onD, place, text] : project::splicedFeatures(pair, job)) {
        hit.alignment.features.push_back({onD ? 3U : 2U, place, toQt(text)});
    }
    return hit;
}

QString detailsOf(const project::Curated& curated) {
    if (const auto* finding = std::get_if<project::FindingEvidence>(&curated.evidence)) {
        QStringList lines;
        std::ranges::transform(finding->facts, std::back_inserter(lines), [](const Fact& fact) {
            return storedTerm(fact.key, fact.keyInEnglish) + ": " + storedTerm(fact.value, fact.valueInEnglish);
        });
        return lines.join('\n');
    }
    const auto* const evidence = std::get_if<project::TranscriptEvidence>(&curated.evidence);
    if (evidence == nullptr) {
        return toQt(curated.item.gene);
    }
    const genes::PredictedTranscript& transcript = evidence->transcript;
    QStringList exons;
    std::ranges::transform(transcript.exons, std::back_inserter(exons), rangeLabel);
    return Text::tr("%1 on %2, strand %3\nInformants: %4\nExons: %5\n\n%6")
        .arg(toQt(transcript.id), toQt(transcript.sequence), transcript.isReverse() ? "−" : "+",
             toQt(genes::supportOf(transcript)), exons.join("; "), toQt(evidence->protein));
}

QString labelOf(const project::Judgement& judgement) {
    constexpr std::array marks{"", "✓ ", "✗ ", "? "};
    const project::Verdict verdict = judgement.own.verdict;
    const QString label = judgement.disputed ? Text::tr("≠ disputed")
                                             : marks[static_cast<std::size_t>(verdict)] + worded(nameOf(verdict));
    return judgement.bookmarked ? "★ " + label : label;
}

QColor colourOf(project::Verdict verdict) {
    constexpr std::array byVerdict{QColor(), colours::green, colours::vermilion, colours::yellow};
    return byVerdict[static_cast<std::size_t>(verdict)];
}

QString describe(const project::Opinion& opinion) {
    const QString time =
        QDateTime::fromString(toQt(opinion.time), Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm");
    return QString("%1, %2: %3%4")
        .arg(toQt(opinion.author), time, worded(nameOf(opinion.verdict)),
             opinion.note.empty() ? QString() : "\n" + toQt(opinion.note));
}

QString changeOf(const project::Item& item) {
    if (item.isPair()) {
        return describe(item.change);
    }
    if (item.kind == project::ItemKind::finding) {
        return item.otherSpecies.empty() ? Text::tr("bench candidate") : Text::tr("conservation");
    }
    return item.kind == project::ItemKind::transcript ? Text::tr("transcript") : Text::tr("place");
}

QString homologueOf(const project::Item& item) {
    return (shortSpecies(item.otherSpecies) + " " + toQt(item.otherGene)).trimmed();
}

QString scoreOf(const project::Item& item) {
    return item.score ? decimal(*item.score, 2) : QString();
}

QString labelOf(Statement::Kind kind) {
    const std::array labels{Text::tr("function"), Text::tr("tissue"), Text::tr("disease"), Text::tr("note"),
                            Text::tr("domain"),   Text::tr("site"),   Text::tr("citation")};
    return labels[static_cast<std::size_t>(kind)];
}

QString labelOf(project::Standing standing) {
    const std::array labels{
        Text::tr("experimental"),    Text::tr("not experimental"),        Text::tr("not an orthologue"),
        Text::tr("residues differ"), Text::tr("inferred from the query"), QString()};
    return labels[static_cast<std::size_t>(standing)];
}

QString targetOf(const project::Transfer& transfer) {
    if (transfer.isoform.empty()) {
        return transfer.source.place ? QString() : Text::tr("the gene");
    }
    return toQt(transfer.isoform) + (transfer.place ? " " + rangeLabel(*transfer.place) : QString());
}

QString joined(std::span<const std::string> words) {
    QStringList list;
    std::ranges::transform(words, std::back_inserter(list), toQt);
    return list.join(", ");
}

} // namespace spliceglass::widgets
