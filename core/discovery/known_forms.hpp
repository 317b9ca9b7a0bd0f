// Which of an event's two forms a known isoform has, whatever else differs in it.
#pragma once

#include "core/events/comparisons.hpp"
#include "core/events/event.hpp"
#include "core/sequence/transcript.hpp"

namespace spliceglass::discovery {

class FormTest {
public:
    /// Both forms code, and give different proteins.
    FormTest(const std::array<Transcript, 2>& forms, const DnaSource& genome);

    [[nodiscard]] const events::Event& event() const { return event_; }

    struct Found {
        std::size_t form;
        std::int32_t score;
    };
    /// Nothing if the isoform has neither form, or ends before it could tell.
    [[nodiscard]] std::optional<Found> of(const Isoform& known, events::Comparisons& comparisons) const;

private:
    events::Event event_;
    std::array<Interval, 2> own_; ///< The residues that only each form has.
};

} // namespace spliceglass::discovery
