#include "app/window/candidate_panel.hpp"

#include "widgets/alignment_view.hpp"
#include "widgets/list_table.hpp"
#include "widgets/vote_plot.hpp"
#include "widgets/wording.hpp"

#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

using widgets::toQt;

widgets::ShownAlignment alignmentOf(const ShownSearch& search, const events::Candidate* chosen, const Job& job) {
    const IsoformDatabase& database = search.database->indexed.isoforms();
    const events::Event& query = search.result.query;
    std::optional<events::Event> candidate;
    widgets::ShownAlignment shown;
    if (chosen != nullptr) {
        const Isoform& c = database[chosen->pair.a];
        const Isoform& d = database[chosen->pair.b];
        candidate = {c, d, changesBetween(c, d), database[chosen->pair.a].gene};
        shown.links = chosen->links;
    }
    for (events::AlignedIsoform& row : events::alignEvents(query, candidate, job)) {
        const std::optional<GeneIndex> gene = shown.rows.size() < 2 || !candidate ? query.gene : candidate->gene;
        shown.rows.push_back({std::move(row), gene ? widgets::shortSpecies(database[*gene].species) : QString()});
    }
    return shown;
}

} // namespace

CandidatePanel::CandidatePanel(JobRunner& jobs, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), jobs_(jobs), candidates_(makeCandidateTable()),
      alignment_(new widgets::AlignmentView), verdict_(new QLabel), votes_(new widgets::VotePlot),
      inputs_(makeInputTable()), links_(makeLinkTable()) {
    candidates_->setObjectName("candidates");
    candidates_->setAccessibleName(tr("Candidates"));
    inputs_->setObjectName("inputs");
    inputs_->setAccessibleName(tr("Inputs of the networks"));
    links_->setObjectName("links");
    links_->setAccessibleName(tr("Links between the changes"));
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(links_);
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
    setSizes({150, 470, 200});
    setChildrenCollapsible(false);
    connect(candidates_, &widgets::ListTable::chosen, this, &CandidatePanel::showCandidate);
    connect(links_, &widgets::ListTable::chosen, alignment_, &widgets::AlignmentView::scrollToLink);
    clear(tr("Choose an event to search for its homologues."));
}

QString CandidatePanel::verdictOf(std::size_t item) const {
    const events::Candidate& own = candidate(item);
    if (own.outcome == events::Outcome::accepted) {
        return own.validated ? tr("✓ Accepted")
                             : tr("✓ Accepted, but less identical than the pairs that the model was validated on.");
    }
    return (own.outcome == events::Outcome::partial ? tr("◐ Partial match. %1") : tr("✗ Rejected. %1"))
        .arg(widgets::worded(own.reason));
}

widgets::ListTable* CandidatePanel::makeLinkTable() {
    const auto link = [this](std::size_t item) -> const events::Link& { return candidate(chosen_).links[item]; };
    const auto describe = [](const std::optional<Change>& change) {
        return change ? widgets::describe(*change) : tr("no change");
    };
    const auto identity = [=](std::optional<float> events::Link::* side) {
        return [=](std::size_t item) {
            return link(item).*side && link(item).hasBoth() ? widgets::percent((link(item).*side).value_or(0))
                                                            : QString();
        };
    };
    const auto objections = [=](std::size_t item) {
        QStringList texts;
        std::ranges::transform(objectionsTo(link(item)), std::back_inserter(texts),
                               [](const Message& one) { return widgets::worded(one); });
        return texts.join("; ");
    };
    return new widgets::ListTable({
        {.title = tr("Link"),
         .text =
             [=](std::size_t item) {
                 return QString("%1 %2 %3")
                     .arg(item + 1)
                     .arg(widgets::symbolOf(link(item).kind), widgets::worded(nameOf(link(item).kind)));
             },
         .colour = [=](std::size_t item) { return widgets::colourOf(link(item).kind); }},
        {tr("From A to B"), [=](std::size_t item) { return describe(link(item).query); }},
        {tr("From C to D"), [=](std::size_t item) { return describe(link(item).candidate); }},
        {tr("Identity A–C"), identity(&events::Link::identityAC)},
        {tr("Identity B–D"), identity(&events::Link::identityBD)},
        {tr("Against it"), objections},
    });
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
    links_->setItems(0);
    links_->hide();
    alignment_->setAlignment({});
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
    links_->setItems(0);
    chosen_ = item;
    const events::Candidate& chosen = candidate(item);
    inputs_->setItems(chosen.inputs.size());
    links_->setItems(chosen.links.size());
    links_->setVisible(!chosen.links.empty());
    links_->fitColumns();
    const int shownLinks = std::min(3, links_->model()->rowCount());
    links_->setFixedHeight(links_->horizontalHeader()->sizeHint().height() +
                           shownLinks * links_->verticalHeader()->defaultSectionSize() + 2 * links_->frameWidth());
    const Gene& gene = search_->database->indexed.isoforms().geneOf(chosen.pair.a);
    verdict_->setText(tr("%1, %2: %3").arg(toQt(gene.name), toQt(gene.species), verdictOf(item)));
    if (chosen.vote) {
        votes_->showVote(*chosen.vote);
    } else {
        votes_->showNothing(search_->result.method == events::Method::control
                                ? tr("The control method holds no vote.")
                                : tr("This candidate was rejected before the vote."));
    }
    align(&chosen);
}

void CandidatePanel::align(const events::Candidate* chosen) {
    jobs_.start(
        JobSlot::alignment, [search = search_, chosen](const Job& job) { return alignmentOf(*search, chosen, job); },
        [this](widgets::ShownAlignment alignment) { alignment_->setAlignment(std::move(alignment)); },
        [this] { alignment_->setAlignment({}); });
}

} // namespace spliceglass::window
