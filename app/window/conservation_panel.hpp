// The conservation of a list of exons: a heat map whose cells open their evidence, and bars.
#pragma once

#include "app/window/genome_panel.hpp"
#include "widgets/conservation_figures.hpp"
#include "widgets/list_table.hpp"

class QLabel;

namespace spliceglass::window {

class ConservationPanel : public GenomePanel {
    Q_OBJECT

public:
    explicit ConservationPanel(GenomeDesk& desk);

    /// Empty for none. `follow` then works it out.
    void setList(std::filesystem::path path) { list_ = std::move(path); }
    void follow() override;
    /// The heat map has the rows in the order that they are shown in.
    [[nodiscard]] std::vector<FigureChoice> figures() const override;

private:
    void showConservation();
    void chooseCell(const QModelIndex& cell);

    std::filesystem::path list_;
    QLabel* answer_;
    widgets::ListTable* map_;
    widgets::ChartView* bars_;
    widgets::SharedConservation conservation_;
    std::shared_ptr<const ResultTable> table_;
    std::vector<widgets::AnswerColumn> answerColumns_;
    std::optional<std::size_t> chosenRow_; ///< Of `table_`.
};

} // namespace spliceglass::window
