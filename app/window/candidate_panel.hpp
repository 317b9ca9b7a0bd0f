// The result of one search: ranked candidates and, for the chosen one, its alignment, vote and inputs.
#pragma once

#include "app/window/event_list.hpp"
#include "app/window/job_runner.hpp"
#include "core/formats/provenance.hpp"

#include <QSplitter>

namespace spliceglass::widgets {
class AlignmentView;
class VotePlot;
} // namespace spliceglass::widgets

namespace spliceglass::window {

struct ShownSearch {
    std::shared_ptr<const OpenDatabase> database;
    events::SearchResult result;
    Provenance provenance;
};

class CandidatePanel : public QSplitter {
    Q_OBJECT

public:
    explicit CandidatePanel(JobRunner& jobs, QWidget* parent = nullptr);

    void showSearch(std::shared_ptr<const ShownSearch> search);
    /// Empties the panel, with `why` in place of the candidates.
    void clear(const QString& why);

    [[nodiscard]] const std::shared_ptr<const ShownSearch>& search() const { return search_; }
    [[nodiscard]] widgets::AlignmentView& alignmentView() const { return *alignment_; }

private:
    [[nodiscard]] widgets::ListTable* makeCandidateTable();
    [[nodiscard]] widgets::ListTable* makeInputTable();
    [[nodiscard]] widgets::ListTable* makeLinkTable();
    [[nodiscard]] const events::Candidate& candidate(std::size_t item) const {
        return search_->result.candidates[item];
    }
    [[nodiscard]] QString verdictOf(std::size_t item) const;
    void showCandidate(std::size_t item);
    void align(const events::Candidate* chosen);

    JobRunner& jobs_;
    std::shared_ptr<const ShownSearch> search_;
    std::size_t chosen_ = 0;
    widgets::ListTable* candidates_;
    widgets::AlignmentView* alignment_;
    QLabel* verdict_;
    widgets::VotePlot* votes_;
    widgets::ListTable* inputs_;
    widgets::ListTable* links_;
};

} // namespace spliceglass::window
