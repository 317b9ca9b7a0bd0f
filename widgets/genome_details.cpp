#include "widgets/genome_details.hpp"

#include "core/formats/locus_text.hpp"
#include "core/support/share.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>
#include <QScrollBar>

namespace spliceglass::widgets {
namespace {

/// Builds markup from plain text, which it escapes.
class Page {
public:
    void heading(const QString& text) { html_ += "<p><b>" + text.toHtmlEscaped() + "</b></p>"; }
    void paragraph(const QString& text) { html_ += "<p>" + text.toHtmlEscaped() + "</p>"; }
    void sequence(std::string_view letters) { html_ += "<p><code>" + toQt(letters).toHtmlEscaped() + "</code></p>"; }

    /// The second cell leads to `link`, if there is one.
    void row(const QStringList& cells, const std::optional<Locus>& link = {}) {
        rows_ += "<tr>";
        for (qsizetype index = 0; index < cells.size(); ++index) {
            QString cell = cells[index].toHtmlEscaped();
            if (link && index == 1) {
                cell = QString("<a href='locus:%1,%2,%3'>")
                           .arg(link->sequence)
                           .arg(link->interval.begin)
                           .arg(link->interval.end) +
                       cell + "</a>";
            }
            rows_ += (cells.size() > 2 && index > 0 ? "<td align='right'>" : "<td>") + cell + "</td>";
        }
        rows_ += "</tr>";
    }
    void endTable() { html_ += "<table width='100%' cellpadding='1'>" + std::exchange(rows_, {}) + "</table>"; }

    [[nodiscard]] const QString& html() const { return html_; }

private:
    QString html_;
    QString rows_;
};

class Text {
    Q_DECLARE_TR_FUNCTIONS(GenomeDetails)
};

void addScore(Page& page, const GenomeScene& scene, const TrackPick& pick) {
    const genes::PredictedTranscript& transcript = *pick.item.predicted;
    const std::size_t index = pick.exon.value_or(0);
    const std::size_t fromStart = transcript.isReverse() ? transcript.exons.size() - 1 - index : index;
    const genes::Exon exon = genes::exonsOf(transcript)[fromStart];
    const genes::ExonScore& score = transcript.exonScores[index];
    const auto points = [](float value) { return (value > 0 ? "+" : "") + decimal(value, 1); };
    page.heading(Text::tr("Exon %1, probability %2").arg(fromStart + 1).arg(decimal(score.probability, 2)));
    page.row({fromStart == 0 && transcript.coding && transcript.coding->hasStart ? Text::tr("Start codon")
                                                                                 : Text::tr("Acceptor"),
              points(score.dna.opening)});
    page.row({hasStop(exon.kind) && transcript.coding && transcript.coding->hasStop ? Text::tr("Stop codon")
                                                                                    : Text::tr("Donor"),
              points(score.dna.closing)});
    page.row({Text::tr("Coding DNA"), points(score.dna.coding)});
    page.row({Text::tr("Length and context"), points(score.dna.other)});
    page.row({Text::tr("Informants and masking"), points(score.informants)});
    page.row({Text::tr("Sum, in log-odds"), points(score.dna.total() + score.informants)});
    page.endTable();
    page.paragraph(score.byInformant.empty() ? QString() : Text::tr("What each informant says alone:"));
    for (const auto& [informant, logOdds] : score.byInformant) {
        page.row({toQt(informant), points(logOdds)});
    }
    page.endTable();
    const auto readsOf = [&](std::size_t left) {
        return grouped(scene.evidence().junctions->readsOf(
            {pick.base.sequence, {transcript.exons[left].end, transcript.exons[left + 1].begin}}));
    };
    if (!scene.evidence().junctions->all().empty()) {
        page.row({Text::tr("Reads of the intron on the left"), index > 0 ? readsOf(index - 1) : QString()});
        page.row({Text::tr("Reads of the intron on the right"),
                  index + 1 < transcript.exons.size() ? readsOf(index) : QString()});
        page.endTable();
    }
}

} // namespace

GenomeDetails::GenomeDetails(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    // Everything wraps, but a table's width can round up by a pixel.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Details"));
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QStringList numbers = link.path().split(',');
        Q_EMIT locusClicked({numbers[0].toULongLong(), {numbers[1].toLongLong(), numbers[2].toLongLong()}});
    });
}

void GenomeDetails::showPick(const GenomeScene& scene, const TrackPick& pick) {
    if (pick.item.transcript != nullptr) {
        setHtml(detailsOf(scene, pick));
    } else {
        setHtml(pick.onPlot && pick.track->informant != nullptr ? alignmentAt(scene, *pick.track->informant, pick.base)
                                                                : summaryOf(scene));
    }
}

QString GenomeDetails::summaryOf(const GenomeScene& scene) {
    Page page;
    const genes::RunSummary& summary = scene.summary();
    std::ranges::for_each(summary.warnings, [&](const Message& warning) { page.heading("⚠ " + worded(warning)); });
    if (scene.study().predicts) {
        page.heading(tr("Prediction"));
        page.row({tr("Genes"), grouped(static_cast<Position>(summary.genes))});
        page.row({tr("Transcripts"), grouped(static_cast<Position>(summary.transcripts))});
        page.row({tr("Genes of one exon"), percent(summary.singleExonShare)});
        page.row({tr("Possible repeats or retrocopies"), grouped(static_cast<Position>(summary.cautioned))});
        page.row({tr("Masked DNA"), percent(scene.study().composition.value_or(Composition()).maskedShare)});
        page.endTable();
    }
    if (!scene.evidence().informants.empty()) {
        page.heading(tr("Informants"));
        page.row({"", tr("Aligned"), tr("Identity"), tr("Diverged")});
        for (const auto& informant : scene.evidence().informants) {
            const genes::AlignmentSummary& own = informant->summary();
            page.row({toQt(informant->name()), percent(own.alignedShare), percent(own.identity),
                      decimal(own.divergence, 2)});
        }
        page.endTable();
    }
    if (const std::optional<genes::Evaluation>& accuracy = scene.accuracy()) {
        page.heading(tr("Against the reference"));
        page.row({"", tr("Sensitivity"), tr("Specificity")});
        for (const auto& [level, own] :
             {std::pair(tr("Exons"), accuracy->exons), std::pair(tr("Transcripts"), accuracy->transcripts),
              std::pair(tr("Genes"), accuracy->genes)}) {
            page.row({level, percent(own.sensitivity()), percent(own.specificity())});
        }
        page.endTable();
    }
    page.heading(tr("Reading the view"));
    page.paragraph(tr("The squares before a predicted transcript are the informants whose own pass predicts it. ✓ "
                      "marks an exact match with the reference, and ! a possible repeat or retrocopy. Below an "
                      "informant's transcripts, pale bars are aligned bases and dark bars matching ones."));
    page.paragraph(tr("SE marks a skipped exon, A5 and A3 an alternative donor and acceptor, RI a retained intron and "
                      "MX mutually exclusive exons."));
    page.paragraph(tr("Drag to pan. Use the wheel, or drag along the ruler, to zoom. Click an exon for its score. Drag "
                      "a track's name to move it, and double-click the name to fold it."));
    return page.html();
}

QString GenomeDetails::detailsOf(const GenomeScene& scene, const TrackPick& pick) {
    const TrackItem& item = pick.item;
    const std::size_t sequence = pick.base.sequence;
    const Transcript& transcript = *item.transcript;
    Page page;
    page.heading(toQt(transcript.id));
    if (!transcript.geneId.empty()) {
        page.row({tr("Gene"), toQt(transcript.geneLabel())});
    }
    page.row({tr("Place"), toQt(labelOf({sequence, transcript.span()}, scene.target()))},
             Locus{sequence, transcript.span()});
    page.row({tr("Strand"), transcript.strand ? QString(symbolOf(*transcript.strand)) : tr("unknown")});
    if (item.predicted != nullptr) {
        page.row({tr("Informants"), item.predicted->informants.empty()
                                        ? tr("none")
                                        : toQt(genes::supportOf(*item.predicted)).replace(',', ", ")});
        page.row({tr("Probability"), decimal(item.predicted->probability, 2)});
    }
    if (item.predicted != nullptr && scene.accuracy()) {
        page.row({tr("Reference"), scene.isInReference(transcript) ? tr("exact match") : tr("no exact match")});
    }
    if (transcript.coding && !transcript.isComplete()) {
        page.row({tr("Partial"), transcript.coding->hasStart ? tr("no stop codon") : tr("no start codon")});
    }
    page.endTable();

    if (item.predicted != nullptr && item.predicted->caution != genes::Caution::none) {
        page.paragraph(item.predicted->caution == genes::Caution::repeat
                           ? tr("! Most of it is masked as a repeat.")
                           : tr("! It lacks introns that its match in an informant has, and may be a retrocopy."));
    }
    if (item.predicted != nullptr && pick.exon) {
        addScore(page, scene, pick);
    }
    page.heading(tr("Exons"));
    const std::size_t count = transcript.exons.size();
    for (std::size_t number = 1; number <= count; ++number) {
        const Interval exon = transcript.exons[transcript.isReverse() ? count - number : number - 1];
        QStringList cells{QString::number(number), rangeLabel(exon), tr("%1 bp").arg(grouped(exon.length()))};
        if (item.predicted != nullptr) {
            cells << decimal(
                item.predicted->exonScores[transcript.isReverse() ? count - number : number - 1].probability, 2);
        }
        page.row(cells, Locus{sequence, exon});
    }
    page.endTable();
    if (transcript.coding) {
        const std::string protein = residuesOf(transcript, scene.target());
        page.heading(tr("Protein, %1 residues").arg(grouped(std::ssize(protein))));
        page.sequence(protein);
    }
    return page.html();
}

QString GenomeDetails::alignmentAt(const GenomeScene& scene, const genes::Informant& informant, Locus base) {
    Page page;
    page.heading(toQt(informant.name()));
    const std::vector<genes::ChainedBlock> blocks = informant.blocksAt(base);
    if (blocks.empty()) {
        page.paragraph(tr("Nothing aligns at %1.").arg(grouped(base.interval.end)));
        return page.html();
    }
    const auto& [chain, block] = blocks.back();
    const Locus span{base.sequence, block->span.first};
    const Codes symbols = informant.conservation(span, scene.target().fetch(span));
    const Interval there = chain->onForwardStrand(block->span.second);
    page.row({tr("Target"), toQt(labelOf(span, scene.target()))}, span);
    page.row({tr("Informant"), toQt(chain->informantSequence.name) + ":" + rangeLabel(there)});
    page.row({tr("Strand"), QString(symbolOf(chain->strand))});
    page.row({tr("Identity"), percent(shareOf(std::ranges::count(symbols, genes::symbol::match), symbols.size()))});
    page.row({tr("Score"), grouped(block->score)});
    page.endTable();
    return page.html();
}

} // namespace spliceglass::widgets
