// A query and one candidate, aligned and worded for the window and for figures.
#pragma once

#include "core/events/candidates.hpp"
#include "widgets/alignment_painter.hpp"

namespace spliceglass::widgets {

struct ShownHit {
    QString title;
    ShownAlignment alignment;
    QString verdict{};
    std::optional<events::Vote> vote{};

    /// The title, with the verdict if there is one.
    [[nodiscard]] QString caption() const;
};

/// `candidate` and `judged` are both given or both null. For any thread.
[[nodiscard]] ShownHit shownHit(const events::NamedEvent& query, const events::NamedEvent* candidate,
                                const events::Candidate* judged, const Job& job);
[[nodiscard]] ShownHit shownHit(const IsoformDatabase& database, const events::Event& query,
                                const events::Candidate* judged, const Job& job);

[[nodiscard]] QString verdictOf(const events::Candidate& candidate);
/// Empty if nothing speaks against the link.
[[nodiscard]] QString objectionsOf(const events::Link& link);
/// Such as "1 = same".
[[nodiscard]] QString linkLabel(const events::Link& link, std::size_t index);
[[nodiscard]] QString describe(const std::optional<Change>& change);

} // namespace spliceglass::widgets
