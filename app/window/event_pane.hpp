// Two transcripts of the genome view as an event of proteins, aligned with its homologues. It is tied to the tracks.
#pragma once

#include "app/window/genome_panel.hpp"
#include "widgets/shown_hit.hpp"

class QComboBox;

namespace spliceglass::widgets {
class AlignmentView;
}

namespace spliceglass::window {

class EventPane : public QWidget {
    Q_OBJECT

public:
    EventPane(JobRunner& jobs, widgets::TrackView& view);

    /// Offers the event alone too. `database` may be null.
    void search(const std::array<Transcript, 2>& forms, const std::shared_ptr<const OpenDatabase>& database);
    /// With the isoforms that another species has of each form, of which there may be none.
    void compare(const std::array<Transcript, 2>& forms, const std::string& species, const std::string& gene,
                 const std::array<std::optional<Isoform>, 2>& examples);
    void dismiss();

    [[nodiscard]] std::vector<FigureChoice> figures() const;

private:
    using Hits = std::vector<widgets::ShownHit>;

    void start(const std::array<Transcript, 2>& forms, std::function<Hits(const events::Event&, const Job&)> make);
    void lightUp(Interval columns);

    JobRunner& jobs_;
    widgets::TrackView& view_;
    QComboBox* choice_;
    widgets::AlignmentView* alignment_;
    std::array<Transcript, 2> forms_;
    Hits hits_;
};

} // namespace spliceglass::window
