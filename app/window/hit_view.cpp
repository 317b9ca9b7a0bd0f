#include "app/window/hit_view.hpp"

#include "widgets/alignment_view.hpp"
#include "widgets/event_figures.hpp"
#include "widgets/list_table.hpp"
#include "widgets/vote_plot.hpp"
#include "widgets/wording.hpp"

#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace spliceglass::window {

HitView::HitView(QWidget* besideVotes, Votes room)
    : QSplitter(Qt::Vertical), verdict_(new QLabel), links_(makeLinkTable()), alignment_(new widgets::AlignmentView),
      text_(new QPlainTextEdit), votes_(new widgets::VotePlot) {
    links_->setObjectName("links");
    links_->setAccessibleName(tr("Links between the changes"));
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setReadOnly(true);
    text_->setAccessibleName(tr("Details"));

    auto* top = new QWidget;
    auto* layout = new QVBoxLayout(top);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(links_);
    layout->addWidget(alignment_, 1);
    layout->addWidget(text_, 1);
    auto* votesFrame = new QFrame;
    votesFrame->setFrameShape(QFrame::StyledPanel);
    auto* votesLayout = new QVBoxLayout(votesFrame);
    votesLayout->setContentsMargins({});
    votesLayout->addWidget(votes_);
    auto* bottom = new QSplitter;
    bottom->addWidget(votesFrame);
    bottom->addWidget(besideVotes);
    bottom->setSizes(room == Votes::wide ? QList{600, 380} : QList{290, 690});
    addWidget(top);
    addWidget(bottom);
    setSizes({470, room == Votes::wide ? 200 : 240});
    setChildrenCollapsible(false);
    connect(links_, &widgets::ListTable::chosen, alignment_, &widgets::AlignmentView::scrollToLink);
    clear();
}

widgets::ListTable* HitView::makeLinkTable() {
    const auto link = [this](std::size_t item) -> const events::Link& { return hit_.alignment.links[item]; };
    const auto identity = [=](std::optional<float> events::Link::* side) {
        return [=](std::size_t item) {
            return link(item).*side && link(item).hasBoth() ? widgets::percent((link(item).*side).value_or(0))
                                                            : QString();
        };
    };
    return new widgets::ListTable({
        {.title = tr("Link"),
         .text = [=](std::size_t item) { return widgets::linkLabel(link(item), item); },
         .colour = [=](std::size_t item) { return widgets::colourOf(link(item).kind); },
         .help = tr("A place where either event has a change, and whether the two changes are the same")},
        {tr("From A to B"), [=](std::size_t item) { return widgets::describe(link(item).query); }},
        {tr("From C to D"), [=](std::size_t item) { return widgets::describe(link(item).candidate); }},
        {.title = tr("Identity A–C"),
         .text = identity(&events::Link::identityAC),
         .help = tr("The share of A's spliced residues that C has too")},
        {.title = tr("Identity B–D"),
         .text = identity(&events::Link::identityBD),
         .help = tr("The share of B's spliced residues that D has too")},
        {tr("Against it"), [=](std::size_t item) { return widgets::objectionsOf(link(item)); }},
    });
}

void HitView::showHit(widgets::ShownHit hit) {
    links_->setItems(0);
    hit_ = std::move(hit);
    links_->setItems(hit_.alignment.links.size());
    links_->setVisible(!hit_.alignment.links.empty());
    links_->fitColumns();
    const int shownLinks = std::min(3, links_->model()->rowCount());
    links_->setFixedHeight(links_->horizontalHeader()->sizeHint().height() +
                           shownLinks * links_->verticalHeader()->defaultSectionSize() + 2 * links_->frameWidth());
    verdict_->setText(hit_.caption());
    text_->hide();
    alignment_->show();
    alignment_->setAlignment(hit_.alignment);
    if (hit_.vote) {
        votes_->showVote(*hit_.vote);
    } else {
        votes_->showNothing(hit_.verdict.isEmpty() ? tr("The vote on the chosen candidate appears here.")
                                                   : tr("No vote was held on this candidate."));
    }
}

void HitView::showText(const QString& text) {
    clear();
    alignment_->hide();
    text_->setPlainText(text);
    text_->show();
    votes_->showNothing({});
}

void HitView::clear() {
    showHit({});
}

std::vector<FigureChoice> HitView::figures() const {
    if (hit_.alignment.rows.empty()) {
        return {};
    }
    std::vector<FigureChoice> choices{{tr("Whole hit"), std::bind_front(widgets::hitFigure, hit_)},
                                      {tr("Alignment"), std::bind_front(widgets::alignmentFigure, hit_)},
                                      {tr("Isoform diagrams"), std::bind_front(widgets::diagramFigure, hit_)}};
    if (hit_.vote) {
        choices.push_back({tr("Votes"), std::bind_front(widgets::votesFigure, hit_)});
    }
    return choices;
}

} // namespace spliceglass::window
