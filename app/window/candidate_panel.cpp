#include "app/window/candidate_panel.hpp"

#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

namespace spliceglass::window {

using widgets::toQt;

CandidatePanel::CandidatePanel(JobRunner& jobs, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), jobs_(jobs), candidates_(makeCandidateTable()), inputs_(makeInputTable()),
      hit_(new HitView(inputs_, HitView::Votes::wide)) {
    candidates_->setObjectName("candidates");
    candidates_->setAccessibleName(tr("Candidates"));
    inputs_->setObjectName("inputs");
    inputs_->setAccessibleName(tr("Inputs of the networks"));
    addWidget(candidates_);
    addWidget(hit_);
    setSizes({150, 670});
    setChildrenCollapsible(false);
    connect(candidates_, &widgets::ListTable::chosen, this, &CandidatePanel::showCandidate);
    clear(tr("Choose an event to search for its homologues."));
}

widgets::ListTable* CandidatePanel::makeCandidateTable() {
    const auto database = [this]() -> const IsoformDatabase& { return search_->database->indexed.isoforms(); };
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
        {tr("Relation"), [this](std::size_t item) { return widgets::worded(nameOf(candidate(item).relation)); }},
        {tr("C, for A"), [=, this](std::size_t item) { return toQt(database()[candidate(item).pair.a].id); }},
        {tr("D, for B"), [=, this](std::size_t item) { return toQt(database()[candidate(item).pair.b].id); }},
        {tr("Identity"),
         [=](std::size_t item) { return widgets::percent(identity(item)); },
         identity,
         5,
         {},
         tr("The mean share of identical residues, of A with C and of B with D")},
        {tr("Votes"),
         [=](std::size_t item) { return votes(item) < 0 ? QString() : widgets::decimal(votes(item), 0); },
         votes,
         5,
         {},
         tr("How many of the 100 networks are in favour")},
        {tr("Mean"),
         [=](std::size_t item) { return mean(item) < 0 ? QString() : widgets::decimal(mean(item), 2); },
         mean,
         5,
         {},
         tr("The networks' mean output. Under Refined it is the probability that the events are homologous.")},
        {tr("Outcome"), [this](std::size_t item) { return widgets::verdictOf(candidate(item)); }},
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
    hit_->clear();
    jobs_.discard(std::exchange(search_, nullptr));
}

void CandidatePanel::showSearch(std::shared_ptr<const ShownSearch> search) {
    const events::SearchResult& result = search->result;
    clear(result.setAside ? widgets::worded(*result.setAside)
                          : tr("No other gene with two or more isoforms is similar to both isoforms."));
    search_ = std::move(search);
    candidates_->setItems(result.candidates.size(),
                          [this](std::size_t item) { return candidate(item).outcome > events::Outcome::partial; });
    if (result.candidates.empty()) {
        align(nullptr);
        return;
    }
    candidates_->fitColumns();
    candidates_->choose(candidates_->items().itemAt(0));
}

void CandidatePanel::showCandidate(std::size_t item) {
    inputs_->setItems(0);
    chosen_ = item;
    inputs_->setItems(candidate(item).inputs.size());
    align(&candidate(item));
}

void CandidatePanel::align(const events::Candidate* chosen) {
    jobs_.start(
        JobSlot::alignment,
        [search = search_, chosen](const Job& job) {
            return widgets::shownHit(search->database->indexed.isoforms(), search->result.query, chosen, job);
        },
        [this](widgets::ShownHit hit) { hit_->showHit(std::move(hit)); }, [this] { hit_->clear(); });
}

} // namespace spliceglass::window
