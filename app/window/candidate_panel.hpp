// The result of one search: ranked candidates and, for the chosen one, its alignment, vote and inputs.
#pragma once

#include "app/window/event_list.hpp"
#include "app/window/hit_view.hpp"
#include "core/formats/provenance.hpp"

#include <QSplitter>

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
    [[nodiscard]] HitView& hitView() const { return *hit_; }

private:
    [[nodiscard]] widgets::ListTable* makeCandidateTable();
    [[nodiscard]] widgets::ListTable* makeInputTable();

    [[nodiscard]] const events::Candidate& candidate(std::size_t item) const {
        return search_->result.candidates[item];
    }

    void showCandidate(std::size_t item);
    void align(const events::Candidate* chosen);

    JobRunner& jobs_;
    std::shared_ptr<const ShownSearch> search_;
    std::size_t chosen_ = 0;
    widgets::ListTable* candidates_;
    widgets::ListTable* inputs_;
    HitView* hit_;
};

} // namespace spliceglass::window
