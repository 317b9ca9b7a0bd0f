// The MARS paper's analyses of the ticked informants, against the reference.
#pragma once

#include "app/window/genome_panel.hpp"
#include "core/genes/informant_analysis.hpp"
#include "widgets/chart.hpp"
#include "widgets/list_table.hpp"

class QLineEdit;
class QListWidget;

namespace spliceglass::window {

class InformantPanel : public GenomePanel {
    Q_OBJECT

public:
    explicit InformantPanel(GenomeDesk& desk);

    void follow() override;
    [[nodiscard]] std::vector<FigureChoice> figures() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void analyse();
    void showResult(int index);

    QLineEdit* group_;
    QListWidget* choice_;
    widgets::ListTable* table_;
    widgets::ChartView* chart_;
    std::vector<std::shared_ptr<const ResultTable>> tables_;
    std::vector<widgets::Chart> charts_;
};

} // namespace spliceglass::window
