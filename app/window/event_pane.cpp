#include "app/window/event_pane.hpp"

#include "core/discovery/candidates.hpp"
#include "widgets/alignment_view.hpp"
#include "widgets/event_figures.hpp"
#include "widgets/wording.hpp"

#include <QComboBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

void markExons(widgets::AlignmentRow& row, const Transcript& transcript) {
    Position bases = transcript.coding ? -transcript.coding->phase : 0;
    for (const Interval exon : placeOfCodingBases(transcript, {0, transcript.span().length()})) {
        // A split codon goes to the exon that has most of it.
        if (bases += exon.length(); (bases + 1) / 3 < std::ssize(row.columns)) {
            row.exonStarts.push_back(std::max<Position>(0, (bases + 1) / 3));
        }
    }
}

} // namespace

EventPane::EventPane(JobRunner& jobs, widgets::TrackView& view)
    : jobs_(jobs), view_(view), choice_(new QComboBox), alignment_(new widgets::AlignmentView) {
    choice_->setObjectName("homologues");
    choice_->setAccessibleName(tr("Homologous events"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    alignment_->setObjectName("eventAlignment");
    auto* close = new QToolButton;
    close->setText("✕");
    close->setAccessibleName(tr("Close the alignment"));
    auto* bar = new QHBoxLayout;
    bar->addWidget(choice_, 1);
    bar->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(alignment_, 1);
    hide();
    connect(close, &QToolButton::clicked, this, &EventPane::dismiss);
    connect(choice_, &QComboBox::currentIndexChanged, this, [this](int index) {
        alignment_->setAlignment(index < 0 ? widgets::ShownAlignment() : hits_[index].alignment);
    });
    connect(alignment_, &widgets::AlignmentView::columnsSelected, this, &EventPane::lightUp);
}

void EventPane::dismiss() {
    jobs_.cancel(JobSlot::genomeEvent);
    choice_->clear();
    hide();
}

void EventPane::start(const std::array<Transcript, 2>& forms,
                      std::function<Hits(const events::Event&, const Job&)> make) {
    choice_->clear();
    const auto work = [forms, scene = view_.scene(), make = std::move(make)](const Job& job) {
        Hits hits = make(discovery::proteinEventOf(forms, scene->target()), job);
        for (widgets::ShownHit& hit : hits) {
            markExons(hit.alignment.rows[0], forms[0]);
            markExons(hit.alignment.rows[1], forms[1]);
        }
        return hits;
    };
    const auto showHits = [this, forms](Hits hits) {
        forms_ = forms;
        hits_ = std::move(hits);
        show();
        for (const widgets::ShownHit& hit : hits_) {
            choice_->addItem(hit.caption());
        }
    };
    jobs_.start(JobSlot::genomeEvent, work, showHits, [this] { hide(); });
}

void EventPane::search(const std::array<Transcript, 2>& forms, const std::shared_ptr<const OpenDatabase>& database) {
    const std::string gene = forms[0].geneLabel();
    start(forms, [database, gene](const events::Event& event, const Job& job) {
        constexpr std::size_t mostShown = 20;
        const events::NamedEvent query{event, gene};
        Hits hits;
        if (database) {
            const IsoformDatabase& isoforms = database->indexed.isoforms();
            const events::SearchResult result = events::searchOwnEvent(
                database->indexed, event, events::loadEnsemble(events::Method::refined, std::nullopt, job),
                {.partial = true, .rejected = true}, job);
            for (const events::Candidate& candidate :
                 std::span(result.candidates).first(std::min(mostShown, result.candidates.size()))) {
                const events::NamedEvent other = named(isoforms, events::eventOf(isoforms, candidate.pair));
                hits.push_back(widgets::shownHit(query, &other, &candidate, job));
            }
        }
        const bool foundNone = hits.empty();
        hits.push_back(widgets::shownHit(query, nullptr, nullptr, job));
        if (foundNone) {
            hits.back().verdict = database ? tr("The open database has no homologous event.")
                                           : tr("Open isoforms on the Events page to search them.");
        }
        return hits;
    });
}

void EventPane::compare(const std::array<Transcript, 2>& forms, const std::string& species, const std::string& gene,
                        const std::array<std::optional<Isoform>, 2>& examples) {
    start(forms, [=, own = forms[0].geneName](const events::Event& event, const Job& job) {
        const std::optional<Isoform>& any = examples[0] ? examples[0] : examples[1];
        if (!any) {
            return Hits{widgets::shownHit({event, own}, nullptr, nullptr, job)};
        }
        // Where one form alone is known, it stands opposite both.
        const Isoform first = examples[0].value_or(*any);
        const Isoform second = examples[1].value_or(*any);
        const events::NamedEvent other{{first, second, changesBetween(first, second), std::nullopt}, gene, species};
        const events::Candidate unjudged{};
        widgets::ShownHit hit = widgets::shownHit({event, own}, &other, &unjudged, job);
        hit.verdict = first.id != second.id ? tr("both forms are known") : tr("one form is known");
        return Hits{hit};
    });
}

void EventPane::lightUp(Interval columns) {
    std::vector<Locus> stretches;
    for (std::size_t form = 0; form < forms_.size() && !alignment_->rows().empty(); ++form) {
        const Transcript& transcript = forms_.at(form);
        const Interval residues = widgets::residuesIn(alignment_->rows()[form], columns);
        for (const Interval part :
             placeOfCodingBases(transcript, Interval{3 * residues.begin, 3 * residues.end}.shifted(
                                                transcript.coding ? transcript.coding->phase : 0))) {
            stretches.push_back({view_.scene()->target().find(transcript.sequence).value_or(0), part});
        }
    }
    view_.highlight(std::move(stretches));
}

std::vector<FigureChoice> EventPane::figures() const {
    if (choice_->currentIndex() < 0) {
        return {};
    }
    const widgets::ShownHit& hit = hits_[choice_->currentIndex()];
    return {{tr("Alignment"), std::bind_front(widgets::alignmentFigure, hit)},
            {tr("Isoform diagrams"), std::bind_front(widgets::diagramFigure, hit)}};
}

} // namespace spliceglass::window
