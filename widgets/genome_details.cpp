#include "widgets/genome_details.hpp"

#include "core/formats/locus_text.hpp"
#include "core/support/share.hpp"
#include "widgets/wording.hpp"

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

} // namespace

GenomeDetails::GenomeDetails(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setAccessibleName(tr("Details"));
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QStringList numbers = link.path().split(',');
        Q_EMIT locusClicked({numbers[0].toULongLong(), {numbers[1].toLongLong(), numbers[2].toLongLong()}});
    });
}

void GenomeDetails::showPick(const GenomeScene& scene, const TrackPick& pick) {
    if (pick.item != nullptr) {
        setHtml(detailsOf(scene, *pick.item, pick.base.sequence));
    } else {
        setHtml(pick.onConservation ? alignmentAt(scene, *pick.track->informant, pick.base) : summaryOf(scene));
    }
}

QString GenomeDetails::summaryOf(const GenomeScene& scene) {
    Page page;
    const genes::Prediction& prediction = *scene.prediction();
    std::int64_t transcripts = 0;
    for (const genes::PredictedGene& gene : prediction.genes) {
        transcripts += std::ssize(gene.transcripts);
    }
    page.heading(tr("Prediction"));
    page.row({tr("Genes"), grouped(std::ssize(prediction.genes))});
    page.row({tr("Transcripts"), grouped(transcripts)});
    page.endTable();
    if (const std::vector<genes::Informant>& informants = scene.evidence()->informants; !informants.empty()) {
        page.heading(tr("Informants"));
        page.row({"", tr("Aligned"), tr("Identity"), tr("Model")});
        for (std::size_t index = 0; index < informants.size(); ++index) {
            const genes::AlignmentSummary& summary = informants[index].summary();
            page.row({toQt(informants[index].name()), percent(summary.alignedShare), percent(summary.identity),
                      toQt(prediction.passes[index].model)});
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
    page.paragraph(tr("The squares before a MARS transcript are the informants that predict it, in the order and "
                      "colours of their tracks. "
                      "✓ marks an exact match with the reference. Below an informant's transcripts, pale bars are "
                      "aligned bases and dark bars matching ones."));
    page.paragraph(
        tr("Drag to pan. Use the wheel, or drag along the ruler, to zoom. Click a transcript for its details."));
    return page.html();
}

QString GenomeDetails::detailsOf(const GenomeScene& scene, const TrackItem& item, std::size_t sequence) {
    const Transcript& transcript = *item.transcript;
    Page page;
    page.heading(toQt(transcript.id));
    if (!transcript.geneId.empty()) {
        page.row({tr("Gene"), toQt(transcript.geneName.empty() ? transcript.geneId : transcript.geneName)});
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
        page.row({tr("Reference"), item.inReference ? tr("exact match") : tr("no exact match")});
    }
    if (transcript.coding && !transcript.isComplete()) {
        page.row({tr("Partial"), transcript.coding->hasStart ? tr("no stop codon") : tr("no start codon")});
    }
    page.endTable();

    page.heading(tr("Exons"));
    const std::size_t count = transcript.exons.size();
    for (std::size_t number = 1; number <= count; ++number) {
        const Interval exon = transcript.exons[transcript.isReverse() ? count - number : number - 1];
        page.row({QString::number(number), rangeLabel(exon), tr("%1 bp").arg(grouped(exon.length()))},
                 Locus{sequence, exon});
    }
    page.endTable();
    if (transcript.coding) {
        const std::string protein = proteinOf(transcript, scene.target());
        page.heading(tr("Protein, %1 residues").arg(grouped(std::ssize(protein) - (protein.ends_with('*') ? 1 : 0))));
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
    // axt gives no lengths, and without one a position on the reverse strand stays as the file has it.
    const Interval there = chain->strand == Strand::forward || chain->informantSequence.length == 0
                               ? block->span.second
                               : block->span.second.mirrored(chain->informantSequence.length);
    page.row({tr("Target"), toQt(labelOf(span, scene.target()))}, span);
    page.row({tr("Informant"), toQt(chain->informantSequence.name) + ":" + rangeLabel(there)});
    page.row({tr("Strand"), QString(symbolOf(chain->strand))});
    page.row({tr("Identity"), percent(shareOf(std::ranges::count(symbols, genes::symbol::match), symbols.size()))});
    page.row({tr("Score"), grouped(block->score)});
    page.endTable();
    return page.html();
}

} // namespace spliceglass::widgets
