#include "app/window/conservation_panel.hpp"

#include "app/window/event_pane.hpp"
#include "core/project/queue.hpp"
#include "core/support/text.hpp"
#include "widgets/result_view.hpp"
#include "widgets/wording.hpp"

#include <QLabel>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

/// The id and the gene stand before the answers.
constexpr int firstAnswer = 2;

} // namespace

using widgets::toQt;

ConservationPanel::ConservationPanel(GenomeDesk& desk)
    : GenomePanel(desk), answer_(new QLabel), map_(new widgets::ListTable({})), bars_(new widgets::ChartView) {
    answer_->setObjectName("answer");
    answer_->setTextFormat(Qt::PlainText);
    answer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    answer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    map_->setObjectName("heatMap");
    map_->setAccessibleName(tr("Conservation of each event"));
    map_->setSelectionBehavior(QAbstractItemView::SelectItems);
    bars_->hide();
    auto* row = new QHBoxLayout;
    row->addWidget(answer_, 1);
    addButton(*row, tr("Bars"), "bars", [this] {
        bars_->showChart(conservation_ && !bars_->isVisible() ? std::optional(widgets::conservationBars(conservation_))
                                                              : std::nullopt);
    });
    addButton(*row, tr("Export Table…"), "exportConservation", [this] { exportTable(table_); });
    addVerdictButtons(*row, {tr("✓ Conserved"), tr("✗ Not"), tr("? Unsure")}, [this] {
        return chosenRow_ ? std::optional(project::conservationItem(*conservation_, *table_, *chosenRow_))
                          : std::nullopt;
    });
    auto* both = new QHBoxLayout;
    both->addWidget(map_, 2);
    both->addWidget(bars_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(row);
    layout->addLayout(both, 1);
    connect(map_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ConservationPanel::chooseCell);
    connect(&desk.findings, &Findings::changed, map_->viewport(), qOverload<>(&QWidget::update));
    follow();
}

void ConservationPanel::follow() {
    desk().jobs.cancel(JobSlot::conservation);
    chosenRow_.reset();
    map_->setColumns({});
    bars_->showChart(std::nullopt);
    answer_->clear();
    table_.reset();
    conservation_.reset();
    const widgets::Scene scene = desk().view.scene();
    if (!scene || !scene->study().reference || list_.empty()) {
        map_->setPlaceholder(
            tr("Drop a list of spliced exons here: a table of rMATS or vast-tools, SUPPA's event ids, or BED."));
        return;
    }
    map_->setPlaceholder(tr("Comparing…"));
    const auto work = [scene, path = list_, database = desk().database](const Job& job) {
        ExonList list = readExonList(path, job);
        std::vector<discovery::ListedForms> forms =
            discovery::formsOf(list, scene->study().annotation(), scene->target(), job);
        auto conservation = std::make_shared<const discovery::Conservation>(
            discovery::conservationOf(std::move(list), std::move(forms), scene->evidence(), scene->study().annotation(),
                                      database ? &database->indexed : nullptr, job));
        return std::pair(conservation, std::make_shared<const ResultTable>(conservation->table(scene->target())));
    };
    const auto take = [this](const auto& result) {
        std::tie(conservation_, table_) = result;
        showConservation();
    };
    desk().jobs.start(JobSlot::conservation, work, take,
                      [this] { map_->setPlaceholder(tr("The comparison did not finish.")); });
}

void ConservationPanel::showConservation() {
    const std::size_t species = conservation_->species.size();
    const std::vector<widgets::TableColumn> all = widgets::columnsOf(table_);
    const auto ofEvent = [&](std::size_t column) {
        widgets::TableColumn own{
            all[column].title, [text = all[column].text, species](std::size_t event) { return text(event * species); }};
        // The user's numbers, such as ΔPSI, are text to us but sort as numbers.
        const auto numberOf = [this, column, species](std::size_t event) {
            return parseNumber<double>(textOf(table_->rows[event * species][column]));
        };
        if (numberOf(0)) {
            own.number = [numberOf](std::size_t event) {
                return std::isnan(numberOf(event).value_or(NAN)) ? 0 : numberOf(event).value_or(0);
            };
        }
        return own;
    };
    const auto columnOf = [this](Phrase heading) {
        return static_cast<std::size_t>(std::ranges::find(table_->headings, heading.id, textOf) -
                                        table_->headings.begin());
    };
    std::vector columns{ofEvent(columnOf(term::id)), ofEvent(columnOf(term::gene))};
    answerColumns_ = widgets::answerColumnsOf(*conservation_);
    for (const widgets::AnswerColumn& answers : answerColumns_) {
        const auto text = [this, answers, species](std::size_t event) {
            const widgets::AnswerColumn::Look look = answers.lookOf(*conservation_, event);
            const QString verdict =
                desk().findings.labelOf(project::keyOf(*conservation_, event * species + answers.species));
            return look.sign + " " + look.word + (verdict.isEmpty() ? "" : " (" + verdict + ")");
        };
        columns.push_back(
            {.title = answers.titleIn(*conservation_), .text = text, .colour = [this, answers](std::size_t event) {
                 return answers.lookOf(*conservation_, event).colour;
             }});
    }
    for (std::size_t column = columnOf(term::kind); column < all.size(); ++column) {
        columns.push_back(ofEvent(column));
    }
    map_->setColumns(std::move(columns));
    map_->setItems(conservation_->forms.size());
    map_->fitColumns();
    bars_->showChart(widgets::conservationBars(conservation_));
    answer_->setText(tr("Click a cell for its evidence."));
}

void ConservationPanel::chooseCell(const QModelIndex& cell) {
    chosenRow_.reset();
    if (!cell.isValid() || !conservation_) {
        return;
    }
    const std::size_t event = map_->items().itemAt(cell.row());
    const discovery::ListedForms& listed = conservation_->forms[event];
    if (listed.locus) {
        desk().view.highlight({*listed.locus});
        desk().view.frame({listed.locus->sequence, listed.locus->interval.widened(30)});
    }
    answer_->setText(widgets::worded(nameOf(listed.effect)));
    desk().events.dismiss();
    if (const int column = cell.column() - firstAnswer; column >= 0 && column < std::ssize(answerColumns_)) {
        const std::size_t species = answerColumns_[column].species;
        const discovery::Answer& answer = conservation_->answers[event][species];
        chosenRow_ = event * conservation_->species.size() + species;
        QStringList parts{toQt(conservation_->species[species]), toQt(answer.orthologue), toQt(answer.coordinates),
                          answer_->text()};
        parts.removeAll(QString());
        answer_->setText(parts.join(" · "));
        if (listed.forms && listed.changesProtein()) {
            bars_->showChart(std::nullopt);
            desk().events.compare(*listed.forms, conservation_->species[species], answer.orthologue, answer.examples);
        }
    }
}

std::vector<FigureChoice> ConservationPanel::figures() const {
    if (!conservation_) {
        return {};
    }
    std::vector<std::size_t> events;
    while (std::ssize(events) < map_->model()->rowCount()) {
        events.push_back(map_->items().itemAt(static_cast<int>(events.size())));
    }
    return {{tr("Heat map"), std::bind_front(widgets::heatMapFigure, conservation_, events)},
            {tr("Bars"), std::bind_front(widgets::chartFigure, widgets::conservationBars(conservation_))}};
}

} // namespace spliceglass::window
