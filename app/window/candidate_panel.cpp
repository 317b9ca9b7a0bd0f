#include "app/window/candidate_panel.hpp"

#include "widgets/alignment_view.hpp"
#include "widgets/list_table.hpp"
#include "widgets/vote_plot.hpp"
#include "widgets/wording.hpp"

#include <QLabel>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

using widgets::toQt;

std::vector<widgets::AlignmentRow> alignedRows(const ShownSearch& search, std::optional<events::IsoformPair> pair,
                                               const Job& job) {
    const IsoformDatabase& database = search.database->indexed.isoforms;
    const events::Event& query = search.result.query;
    std::optional<events::Event> candidate;
    if (pair) {
        const Isoform& c = database[pair->a];
        const Isoform& d = database[pair->b];
        candidate = {c, d, changesBetween(c, d), database[pair->a].gene};
    }
    std::vector<widgets::AlignmentRow> rows;
    for (events::AlignedIsoform& row : events::alignEvents(query, candidate, job)) {
        const std::optional<GeneIndex> gene = rows.size() < 2 || !candidate ? query.gene : candidate->gene;
        rows.push_back({std::move(row), gene ? widgets::shortSpecies(database[*gene].species) : QString()});
    }
    return rows;
}

} // namespace

CandidatePanel::CandidatePanel(JobRunner& jobs, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), jobs_(jobs), candidates_(makeCandidateTable()),
      alignment_(new widgets::AlignmentView), verdict_(new QLabel), votes_(new widgets::VotePlot),
      inputs_(makeInputTable()) {
    candidates_->setObjectName("candidates");
    candidates_->setAccessibleName(tr("Candidates"));
    inputs_->setObjectName("inputs");
    inputs_->setAccessibleName(tr("Inputs of the networks"));
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(alignment_, 1);
    auto* votesFrame = new QFrame;
    votesFrame->setFrameShape(QFrame::StyledPanel);
    auto* votesLayout = new QVBoxLayout(votesFrame);
    votesLayout->setContentsMargins({});
    votesLayout->addWidget(votes_);
    auto* bottom = new QSplitter;
    bottom->addWidget(votesFrame);
    bottom->addWidget(inputs_);
    bottom->setSizes({600, 380});
    addWidget(candidates_);
    addWidget(middle);
    addWidget(bottom);
    setSizes({150, 400, 270});
    setChildrenCollapsible(false);
    connect(candidates_, &widgets::ListTable::chosen, this, &CandidatePanel::showCandidate);
    clear(tr("Choose an event to search for its homologues."));
}

QString CandidatePanel::verdictOf(std::size_t item) const {
    return candidate(item).outcome == events::Outcome::accepted
               ? tr("✓ Accepted")
               : tr("✗ Rejected. %1").arg(widgets::worded(candidate(item).reason));
}

widgets::ListTable* CandidatePanel::makeCandidateTable() {
    const auto database = [this]() -> const IsoformDatabase& { return search_->database->indexed.isoforms; };
    const auto gene = [=, this](std::size_t item) -> const Gene& { return database().geneOf(candidate(item).pair.a); };
    const auto votes = [this](std::size_t item) {
        const std::optional<events::Vote>& vote = candidate(item).vote;
        return vote ? vote->inFavour() : -1.0;
    };
    const auto mean = [this](std::size_t item) {
        const std::optional<events::Vote>& vote = candidate(item).vote;
        return vote ? vote->mean() : -1;
    };
    const auto identity = [this](std::size_t item) { return candidate(item).identity; };
    return new widgets::ListTable({
        {tr("Species"), [=](std::size_t item) { return toQt(gene(item).species); }, {}, 16},
        {tr("Gene"), [=](std::size_t item) { return toQt(gene(item).name); }, {}, 9},
        {tr("C, for A"), [=, this](std::size_t item) { return toQt(database()[candidate(item).pair.a].id); }},
        {tr("D, for B"), [=, this](std::size_t item) { return toQt(database()[candidate(item).pair.b].id); }},
        {tr("Identity"), [=](std::size_t item) { return widgets::percent(identity(item)); }, identity, 5},
        {tr("Votes"), [=](std::size_t item) { return votes(item) < 0 ? QString() : widgets::decimal(votes(item), 0); },
         votes, 5},
        {tr("Mean"), [=](std::size_t item) { return mean(item) < 0 ? QString() : widgets::decimal(mean(item), 2); },
         mean, 5},
        {tr("Outcome"), [this](std::size_t item) { return verdictOf(item); }},
    });
}

widgets::ListTable* CandidatePanel::makeInputTable() {
    const auto value = [this](std::size_t item) { return candidate(chosen_).inputs[item]; };
    return new widgets::ListTable({
        {tr("Input"),
         [this](std::size_t item) { return widgets::worded(inputsOf(search_->result.method)[item]); },
         {},
         30},
        {tr("Value"), [=](std::size_t item) { return widgets::decimal(value(item), 2); }, value, 6},
    });
}

void CandidatePanel::clear(const QString& why) {
    jobs_.cancel(JobSlot::alignment);
    candidates_->setItems(0);
    candidates_->setPlaceholder(why);
    inputs_->setItems(0);
    alignment_->setRows({});
    verdict_->clear();
    votes_->showNothing(tr("The vote on the chosen candidate appears here."));
    jobs_.discard(std::exchange(search_, nullptr));
}

void CandidatePanel::showSearch(std::shared_ptr<const ShownSearch> search) {
    const events::SearchResult& result = search->result;
    clear(result.setAside ? widgets::worded(*result.setAside)
                          : tr("No other gene with two or more isoforms is similar to both isoforms."));
    search_ = std::move(search);
    candidates_->setItems(result.candidates.size(),
                          [this](std::size_t item) { return candidate(item).outcome != events::Outcome::accepted; });
    if (result.candidates.empty()) {
        align(std::nullopt);
        return;
    }
    for (int column = 0; column < 4; ++column) {
        candidates_->resizeColumnToContents(column);
        candidates_->setColumnWidth(column, std::min(candidates_->columnWidth(column) + 12, candidates_->width() / 5));
    }
    candidates_->choose(candidates_->items().itemAt(0));
}

void CandidatePanel::showCandidate(std::size_t item) {
    inputs_->setItems(0);
    chosen_ = item;
    const events::Candidate& chosen = candidate(item);
    inputs_->setItems(chosen.inputs.size());
    const Gene& gene = search_->database->indexed.isoforms.geneOf(chosen.pair.a);
    verdict_->setText(tr("%1, %2: %3").arg(toQt(gene.name), toQt(gene.species), verdictOf(item)));
    if (chosen.vote) {
        votes_->showVote(*chosen.vote);
    } else {
        votes_->showNothing(search_->result.method == events::Method::control
                                ? tr("The control method holds no vote.")
                                : tr("This candidate was rejected before the vote."));
    }
    align(chosen.pair);
}

void CandidatePanel::align(std::optional<events::IsoformPair> pair) {
    jobs_.start(
        JobSlot::alignment, [search = search_, pair](const Job& job) { return alignedRows(*search, pair, job); },
        [this](std::vector<widgets::AlignmentRow> rows) { alignment_->setRows(std::move(rows)); },
        [this] { alignment_->setRows({}); });
}

} // namespace spliceglass::window
