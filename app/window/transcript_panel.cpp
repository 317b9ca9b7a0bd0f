#include "app/window/transcript_panel.hpp"

#include "app/window/event_pane.hpp"
#include "app/window/file_dialogs.hpp"
#include "widgets/transcript_painter.hpp"
#include "widgets/wording.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

#include <sstream>

namespace spliceglass::window {

using widgets::toQt;

TranscriptPanel::TranscriptPanel(GenomeDesk& desk)
    : GenomePanel(desk), source_(new QComboBox), text_(new QLineEdit), support_(new QSpinBox),
      probability_(new QDoubleSpinBox), kind_(new QComboBox), table_(new widgets::ListTable(makeColumns())) {
    table_->setObjectName("transcripts");
    table_->setAccessibleName(tr("Transcripts"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setPlaceholder(tr("No transcript passes the filters."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(makeFilters());
    layout->addWidget(table_, 1);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TranscriptPanel::selectInView);
    connect(&desk.view, &widgets::TrackView::picked, this, &TranscriptPanel::followView);
}

std::vector<widgets::TableColumn> TranscriptPanel::makeColumns() {
    const auto transcript = [this](std::size_t row) -> const Transcript& { return *rows_[row].item.transcript; };
    const auto numbers = [](const QString& title, int places, const std::function<double(std::size_t)>& number) {
        return widgets::TableColumn{
            title, [=](std::size_t row) { return number(row) < 0 ? QString() : widgets::decimal(number(row), places); },
            number};
    };
    const auto predicted = [this](std::size_t row) { return rows_[row].item.predicted; };
    const auto events = [this](std::size_t row) {
        QStringList marks;
        std::ranges::transform(rows_[row].gene->events, std::back_inserter(marks),
                               [](const widgets::EventMark& event) { return widgets::markOf(event.kind); });
        marks.removeDuplicates();
        return marks.join(' ');
    };
    return {{tr("Gene"), [=](std::size_t row) { return toQt(transcript(row).geneLabel()); }},
            {tr("Transcript"), [=](std::size_t row) { return toQt(transcript(row).id); }},
            {tr("Place"),
             [=](std::size_t row) {
                 return toQt(transcript(row).sequence) + ":" + widgets::rangeLabel(transcript(row).span()) +
                        (transcript(row).isReverse() ? " −" : " +");
             },
             [](std::size_t row) { return static_cast<double>(row); }},
            numbers(tr("Exons"), 0, [=](std::size_t row) { return static_cast<double>(transcript(row).exons.size()); }),
            numbers(tr("Coding bases"), 0,
                    [=](std::size_t row) { return static_cast<double>(totalLength(transcript(row).codingExons())); }),
            numbers(tr("Support"), 0,
                    [=](std::size_t row) {
                        return predicted(row) != nullptr ? static_cast<double>(predicted(row)->informants.size()) : -1;
                    }),
            numbers(tr("Probability"), 2,
                    [=](std::size_t row) { return predicted(row) != nullptr ? predicted(row)->probability : -1; }),
            {.title = tr("Events"), .text = events, .help = tr("The kinds of splicing in its gene")},
            {.title = tr("Reference"),
             .text = [this](std::size_t row) { return knownNameOf(rows_[row]); },
             .help = tr("The annotated gene at its place; ✓ if that has this very transcript")}};
}

QString TranscriptPanel::knownNameOf(const Row& row) const {
    const Transcript& transcript = *row.item.transcript;
    const auto& reference = scene_->study().reference;
    QStringList names;
    for (const widgets::TrackGene& gene : reference&& row.item.predicted != nullptr
                                              ? reference->near({row.gene->sequence, transcript.span()})
                                              : std::span<const widgets::TrackGene>()) {
        if (gene.folded.strand == transcript.strand &&
            basesOnlyIn(transcript.exons, gene.folded.exons) != transcript.exons) {
            names << gene.label;
        }
    }
    return (row.item.predicted != nullptr && scene_->isInReference(transcript) ? "✓ " : "") + names.join(", ");
}

QLayout* TranscriptPanel::makeFilters() {
    source_->addItems({tr("Predicted"), tr("Reference")});
    source_->setObjectName("source");
    source_->setAccessibleName(tr("Source"));
    text_->setPlaceholderText(tr("Filter by name"));
    text_->setAccessibleName(text_->placeholderText());
    text_->setClearButtonEnabled(true);
    support_->setObjectName("supportFilter");
    support_->setPrefix(tr("Support ≥ "));
    probability_->setPrefix(tr("Probability ≥ "));
    probability_->setRange(0, 1);
    probability_->setSingleStep(0.1);
    kind_->setObjectName("kindFilter");
    kind_->setAccessibleName(tr("Kind of event"));
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kind_->setMinimumContentsLength(10);
    kind_->addItems({tr("All genes"), tr("Any event")});
    std::ranges::for_each(spliceKindNames, [this](Phrase name) { kind_->addItem(widgets::worded(name)); });

    const auto refilter = [this] { table_->items().setFilter([this](std::size_t row) { return passes(rows_[row]); }); };
    connect(source_, &QComboBox::currentIndexChanged, this, &TranscriptPanel::follow);
    connect(text_, &QLineEdit::textChanged, this, refilter);
    connect(support_, &QSpinBox::valueChanged, this, refilter);
    connect(probability_, &QDoubleSpinBox::valueChanged, this, refilter);
    connect(kind_, &QComboBox::currentIndexChanged, this, refilter);
    auto* row = new QHBoxLayout;
    std::ranges::for_each(std::initializer_list<QWidget*>{source_, text_, support_, probability_, kind_},
                          [row](QWidget* part) { row->addWidget(part); });
    makeActions(*row);
    return row;
}

void TranscriptPanel::makeActions(QBoxLayout& row) {
    auto* menu = new QMenu(this);
    const auto copy = [this](AnnotationFormat format) {
        std::ostringstream text;
        writerOfSelected(format)(text);
        QGuiApplication::clipboard()->setText(toQt(text.str()));
    };
    const auto selected = [this] { return desk().view.highlights().transcripts; };
    const auto offer = [&](const QString& text, const char* name, std::size_t needed,
                           const std::function<void()>& act) {
        const auto fits = [=] { return needed == 1 ? !selected().empty() : selected().size() == needed; };
        QAction* const action = menu->addAction(text, this, [=] { fits() ? act() : void(); });
        action->setObjectName(name);
        connect(menu, &QMenu::aboutToShow, action, [=] { action->setEnabled(fits()); });
        connect(menu, &QMenu::aboutToHide, action, [=] { action->setEnabled(true); });
    };
    offer(tr("Copy &Protein"), "copyProtein", 1, [=] { copy(AnnotationFormat::proteins); });
    offer(tr("Copy &Coding Sequence"), "copyCds", 1, [=] { copy(AnnotationFormat::cds); });
    offer(tr("&Export…"), "exportSelected", 1, [this] {
        askWhereToSave(this, tr("Export the Selected Transcripts"),
                       {tr("Proteins (*.faa)"), tr("Coding sequences (*.fna)"), tr("GTF (*.gtf)")},
                       [this](const std::filesystem::path& path) {
                           desk().jobs.save(
                               path, writerOfSelected(annotationFormatOf(path).value_or(AnnotationFormat::proteins)));
                       });
    });
    offer(tr("Find &Homologous Events of the Two"), "findHomologues", 2,
          [this, selected] { desk().events.search({*selected()[0], *selected()[1]}, desk().database); });
    addButton(row, tr("Selected"), "selected", [] {})->setMenu(menu);
    for (QWidget* owner : std::initializer_list<QWidget*>{table_, &desk().view}) {
        owner->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(owner, &QWidget::customContextMenuRequested, menu, [menu] { menu->popup(QCursor::pos()); });
    }
}

std::function<void(std::ostream&)> TranscriptPanel::writerOfSelected(AnnotationFormat format) const {
    return [format, scene = desk().view.scene(), selected = desk().view.highlights().transcripts](std::ostream& out) {
        std::vector<DescribedTranscript> described;
        std::ranges::transform(selected, std::back_inserter(described),
                               [](const Transcript* transcript) { return DescribedTranscript{transcript}; });
        writeAnnotation(out, format, described, &scene->target(), scene->prediction().provenance);
    };
}

bool TranscriptPanel::passes(const Row& row) const {
    const Transcript& transcript = *row.item.transcript;
    const genes::PredictedTranscript* const predicted = row.item.predicted;
    const auto has = [this](const QString& name) {
        return name.contains(text_->text().trimmed(), Qt::CaseInsensitive);
    };
    constexpr int firstKind = 2;
    const auto isWanted = [this](const widgets::EventMark& event) {
        return kind_->currentIndex() < firstKind || static_cast<int>(event.kind) == kind_->currentIndex() - firstKind;
    };
    return (predicted == nullptr || (std::ssize(predicted->informants) >= support_->value() &&
                                     predicted->probability >= probability_->value())) &&
           (kind_->currentIndex() == 0 || std::ranges::any_of(row.gene->events, isWanted)) &&
           (text_->text().isEmpty() || has(toQt(transcript.id)) || has(toQt(transcript.geneName)) ||
            has(toQt(transcript.geneId)) || has(knownNameOf(row)));
}

void TranscriptPanel::follow() {
    const QScopedValueRollback quiet(following_, true);
    table_->setItems(0);
    rows_.clear();
    scene_ = desk().view.scene();
    if (!scene_) {
        return;
    }
    const bool ofReference = source_->currentIndex() == 1 || !scene_->study().predicts;
    const widgets::TrackGenes* const genes = ofReference ? scene_->study().reference.get() : &scene_->predictedGenes();
    for (const widgets::TrackGene& gene : genes != nullptr ? genes->all() : std::span<const widgets::TrackGene>()) {
        std::ranges::transform(gene.items, std::back_inserter(rows_),
                               [&](const widgets::TrackItem& item) { return Row{&gene, item}; });
    }
    table_->setItems(rows_.size());
    table_->fitColumns();
}

void TranscriptPanel::selectInView() {
    if (following_) {
        return;
    }
    std::vector<const Transcript*> transcripts;
    for (const QModelIndex& index : table_->selectionModel()->selectedRows()) {
        transcripts.push_back(rows_[table_->items().itemAt(index.row())].item.transcript);
    }
    if (transcripts.size() == 1) {
        const Row& row = rows_[table_->items().itemAt(table_->selectionModel()->selectedRows().front().row())];
        desk().view.frame({row.gene->sequence, row.gene->span});
        Q_EMIT picked({.item = row.item, .base = {row.gene->sequence, {}}});
    }
    desk().view.select(std::move(transcripts));
}

void TranscriptPanel::followView() {
    const QScopedValueRollback quiet(following_, true);
    table_->clearSelection();
    for (const Transcript* transcript : desk().view.highlights().transcripts) {
        const auto row = std::ranges::find(
            rows_, transcript->id, [](const Row& one) -> const std::string& { return one.item.transcript->id; });
        if (const std::optional<int> shown = table_->items().rowOf(row - rows_.begin())) {
            table_->selectionModel()->select(table_->model()->index(*shown, 0),
                                             QItemSelectionModel::Select | QItemSelectionModel::Rows);
            table_->scrollTo(table_->model()->index(*shown, 0));
        }
    }
}

} // namespace spliceglass::window
