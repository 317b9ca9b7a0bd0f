#include "app/window/queue_table.hpp"

#include "core/project/queue.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

using widgets::toQt;

/// In the order of the menu, where the four verdicts follow `all`.
enum State : std::uint8_t { all = 0, disputed = 5, changed = 6, bookmarked = 7 };

QDoubleSpinBox* makeScoreBox(double value, const QString& name) {
    auto* box = new QDoubleSpinBox;
    box->setRange(0, 1);
    box->setSingleStep(0.05);
    box->setValue(value);
    box->setAccessibleName(name);
    box->setToolTip(name);
    return box;
}

} // namespace

QueueTable::QueueTable(const ProjectSession& session)
    : session_(session), words_(new QLineEdit), state_(new QComboBox), lowest_(makeScoreBox(0, tr("Lowest score"))),
      highest_(makeScoreBox(1, tr("Highest score"))), table_(makeTable()), count_(new QLabel) {
    words_->setObjectName("queueFilter");
    words_->setPlaceholderText(tr("Filter by species, gene, kind or tag"));
    words_->setAccessibleName(words_->placeholderText());
    words_->setClearButtonEnabled(true);
    state_->setObjectName("queueState");
    state_->setAccessibleName(tr("Which items to show"));
    state_->addItems({tr("Show All"), tr("Show Open"), tr("Show Accepted"), tr("Show Rejected"), tr("Show Unsure"),
                      tr("Show Disputed"), tr("Show Changed"), tr("Show Bookmarked")});
    table_->setObjectName("queue");
    table_->setAccessibleName(tr("Queue"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    table_->items().setOwnOrder([this](std::size_t item) { return project::certaintyOf(itemAt(item)); });
    setFocusProxy(table_);

    auto* filters = new QHBoxLayout;
    filters->addWidget(words_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{state_, lowest_, highest_}) {
        filters->addWidget(widget);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(filters);
    layout->addWidget(table_, 1);
    layout->addWidget(count_);

    connect(words_, &QLineEdit::textChanged, this, &QueueTable::applyFilter);
    connect(words_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    connect(state_, &QComboBox::currentIndexChanged, this, &QueueTable::applyFilter);
    connect(lowest_, &QDoubleSpinBox::valueChanged, this, &QueueTable::applyFilter);
    connect(highest_, &QDoubleSpinBox::valueChanged, this, &QueueTable::applyFilter);
    applyFilter();
}

widgets::ListTable* QueueTable::makeTable() {
    return new widgets::ListTable({
        {.title = tr("Verdict"),
         .text =
             [this](std::size_t item) {
                 return (itemAt(item).sequenceChanged ? "Δ " : "") + widgets::labelOf(judgementAt(item));
             },
         .widthInDigits = 10,
         .colour = [this](std::size_t item) { return widgets::colourOf(judgementAt(item).own.verdict); },
         .help = tr("★ is a bookmark. Δ means that the open database has other sequences than were judged.")},
        {.title = tr("Score"),
         .text = [this](std::size_t item) { return widgets::scoreOf(itemAt(item)); },
         .number = [this](std::size_t item) { return itemAt(item).score.value_or(-1); },
         .widthInDigits = 4,
         .help = tr("For a hit, the probability that the two events are homologous. For a transcript, the gene model's "
                    "probability for it.")},
        {tr("Species"), [this](std::size_t item) { return widgets::shortSpecies(itemAt(item).species); }, {}, 9},
        {tr("Gene"), [this](std::size_t item) { return toQt(itemAt(item).gene); }, {}, 7},
        {tr("Change"), [this](std::size_t item) { return widgets::changeOf(itemAt(item)); }, {}, 16},
        {tr("Homologue"), [this](std::size_t item) { return widgets::homologueOf(itemAt(item)); }, {}, 16},
        {tr("Relation"),
         [this](std::size_t item) {
             return itemAt(item).isPair() ? widgets::worded(nameOf(itemAt(item).relation)) : QString();
         },
         {},
         9},
        {tr("Tags"), [this](std::size_t item) { return widgets::joined(judgementAt(item).own.tags); }},
    });
}

bool QueueTable::isInChosenState(std::size_t item) const {
    switch (state_->currentIndex()) {
    case all:
        return true;
    case disputed:
        return judgementAt(item).disputed;
    case changed:
        return itemAt(item).sequenceChanged;
    case bookmarked:
        return judgementAt(item).bookmarked;
    default:
        return judgementAt(item).own.verdict == static_cast<project::Verdict>(state_->currentIndex() - 1);
    }
}

void QueueTable::applyFilter() {
    table_->items().setFilter([this, words = words_->text().split(' ', Qt::SkipEmptyParts), lowest = lowest_->value(),
                               highest = highest_->value()](std::size_t index) {
        const project::Item& item = itemAt(index);
        const double score = item.score.value_or(lowest);
        if (!session_.project()->isListed(index) || !isInChosenState(index) || score < lowest || score > highest) {
            return false;
        }
        if (words.isEmpty()) {
            return true;
        }
        const QString text =
            QStringList{toQt(item.species),
                        toQt(item.gene),
                        toQt(item.otherSpecies),
                        toQt(item.otherGene),
                        widgets::worded(nameOf(item.relation)),
                        item.isPair() ? widgets::worded(nameOf(item.change.kind())) : widgets::changeOf(item),
                        widgets::joined(judgementAt(index).own.tags)}
                .join(' ');
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    // Otherwise a note would go to an item that is hidden.
    if (table_->selectionModel()->selection().isEmpty()) {
        chooseNext();
    }
    showJudgements();
}

void QueueTable::reset() {
    table_->setItems(0);
    refill();
}

void QueueTable::refill() {
    table_->items().setItems(session_.project() != nullptr ? session_.project()->items().size() : 0);
    showJudgements();
}

void QueueTable::showJudgements() {
    const project::Project* const open = session_.project();
    const auto hasVerdict = [](const auto& entry) { return entry.second.own.verdict != project::Verdict::none; };
    count_->setText(open == nullptr
                        ? QString()
                        : tr("%1 shown; %2 judged in all")
                              .arg(widgets::grouped(table_->model()->rowCount()),
                                   widgets::grouped(std::ranges::count_if(open->judgements(), hasVerdict))));
    table_->setPlaceholder(
        open == nullptr || open->items().empty()
            ? tr("Add to Queue fills this list. Then press A to accept, R to reject, or U for unsure.")
            : tr("No item fits the filters."));
}

std::vector<std::size_t> QueueTable::selectedItems() const {
    std::vector<std::size_t> items;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            items.push_back(table_->items().itemAt(row));
        }
    }
    return items;
}

void QueueTable::reveal(std::size_t item) {
    if (!session_.project()->isListed(item)) {
        reset();
        return;
    }
    if (!table_->items().rowOf(item)) {
        refill();
    }
    if (!table_->items().rowOf(item)) {
        words_->clear();
        state_->setCurrentIndex(all);
        lowest_->setValue(0);
        highest_->setValue(1);
    }
    table_->choose(item);
}

void QueueTable::chooseNext() {
    int next = 0;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        next = std::max(next, range.bottom() + 1);
    }
    const int rows = table_->model()->rowCount();
    if (next == rows) {
        // Back to what was skipped, or arrived above meanwhile.
        for (next = 0;
             next < rows && judgementAt(table_->items().itemAt(next)).own.verdict != project::Verdict::none;) {
            ++next;
        }
    }
    if (next < rows) {
        table_->choose(table_->items().itemAt(next));
    }
}

void QueueTable::focusFilter() {
    words_->setFocus();
    words_->selectAll();
}

} // namespace spliceglass::window
