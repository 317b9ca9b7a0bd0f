#include "widgets/shown_hit.hpp"

#include "widgets/wording.hpp"

#include <QCoreApplication>

namespace spliceglass::widgets {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(ShownHit)
};

using events::NamedEvent;

QString titleOf(const NamedEvent& one) {
    if (one.gene.empty()) {
        return toQt(one.event.a.id + ", " + one.event.b.id);
    }
    return one.species.empty() ? toQt(one.gene) : Text::tr("%1 of %2").arg(toQt(one.gene), toQt(one.species));
}

} // namespace

ShownHit shownHit(const NamedEvent& query, const NamedEvent* candidate, const events::Candidate* judged,
                  const Job& job) {
    ShownHit hit{titleOf(query), {}};
    std::optional<events::Event> other;
    if (candidate != nullptr && judged != nullptr) {
        other = candidate->event;
        hit = {Text::tr("%1 and %2").arg(hit.title, titleOf(*candidate)),
               {{}, judged->links},
               verdictOf(*judged),
               judged->vote};
    }
    std::vector<AlignmentRow>& rows = hit.alignment.rows;
    for (events::AlignedIsoform& row : events::alignEvents(query.event, other, job)) {
        const NamedEvent& owner = rows.size() < 2 || candidate == nullptr ? query : *candidate;
        rows.push_back({std::move(row), shortSpecies(owner.species)});
    }
    return hit;
}

ShownHit shownHit(const IsoformDatabase& database, const events::Event& query, const events::Candidate* judged,
                  const Job& job) {
    if (judged == nullptr) {
        return shownHit(named(database, query), nullptr, nullptr, job);
    }
    const NamedEvent candidate = named(database, events::eventOf(database, judged->pair));
    return shownHit(named(database, query), &candidate, judged, job);
}

QString ShownHit::caption() const {
    return verdict.isEmpty() ? title : Text::tr("%1: %2").arg(title, verdict);
}

QString verdictOf(const events::Candidate& candidate) {
    if (candidate.outcome == events::Outcome::accepted) {
        return candidate.validated
                   ? Text::tr("✓ Accepted")
                   : Text::tr("✓ Accepted, but less identical than the pairs that the model was validated on.");
    }
    return (candidate.outcome == events::Outcome::partial ? Text::tr("◐ Partial match. %1")
                                                          : Text::tr("✗ Rejected. %1"))
        .arg(worded(candidate.reason));
}

QString objectionsOf(const events::Link& link) {
    QStringList texts;
    std::ranges::transform(objectionsTo(link), std::back_inserter(texts),
                           [](const Message& one) { return worded(one); });
    return texts.join("; ");
}

QString linkLabel(const events::Link& link, std::size_t index) {
    return QString("%1 %2 %3").arg(index + 1).arg(symbolOf(link.kind), worded(nameOf(link.kind)));
}

QString describe(const std::optional<Change>& change) {
    return change ? describe(*change) : Text::tr("no change");
}

} // namespace spliceglass::widgets
