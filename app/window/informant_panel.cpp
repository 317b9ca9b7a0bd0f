#include "app/window/informant_panel.hpp"

#include "core/project/records.hpp"
#include "widgets/informant_charts.hpp"
#include "widgets/result_view.hpp"
#include "widgets/wording.hpp"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>

namespace spliceglass::window {

InformantPanel::InformantPanel(GenomeDesk& desk)
    : GenomePanel(desk), group_(new QLineEdit), choice_(new QListWidget), table_(new widgets::ListTable({})),
      chart_(new widgets::ChartView) {
    group_->setPlaceholderText(tr("A group, such as: mouse, dog"));
    group_->setAccessibleName(tr("Group of informants"));
    group_->setToolTip(tr("The common transcripts are also counted within these informants."));
    choice_->setObjectName("analyses");
    choice_->setAccessibleName(tr("Analyses"));
    table_->setObjectName("analysis");
    chart_->hide();
    auto* side = new QVBoxLayout;
    side->addWidget(choice_, 1);
    side->addWidget(group_);
    addButton(*side, tr("Export Table…"), "exportAnalysis",
              [this] { exportTable(choice_->currentRow() < 0 ? nullptr : tables_[choice_->currentRow()]); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(side, 2);
    layout->addWidget(chart_, 5);
    layout->addWidget(table_, 6);
    connect(choice_, &QListWidget::currentRowChanged, this, &InformantPanel::showResult);
    connect(group_, &QLineEdit::returnPressed, this, &InformantPanel::follow);
}

void InformantPanel::follow() {
    desk().jobs.cancel(JobSlot::informants);
    tables_.clear();
    charts_.clear();
    showResult(-1);
    analyse();
}

void InformantPanel::showEvent(QShowEvent* /*event*/) {
    analyse();
}

void InformantPanel::analyse() {
    const widgets::Scene scene = desk().view.scene();
    if (!isVisible() || !tables_.empty()) {
        return;
    }
    if (!scene || !scene->study().predicts || !scene->study().reference || scene->evidence().informants.empty()) {
        table_->setPlaceholder(tr("Predict genes with informants, and drop an annotation to compare with."));
        return;
    }
    table_->setPlaceholder(tr("Comparing…"));
    const auto work = [scene, group = project::parseTags(group_->text().toStdString())](const Job& job) {
        const widgets::GenomeStudy& study = scene->study();
        genes::AnalysisOptions options{study.options, group};
        options.prediction.leastSupport = 0;
        return std::make_shared<const genes::InformantAnalysis>(
            genes::analyseInformants(scene->evidence(), *study.model, study.reference->annotation(), options,
                                     {job.stop, job.onProgress}, *study.kept));
    };
    const auto showAnalysis = [this](const std::shared_ptr<const genes::InformantAnalysis>& analysis) {
        const int chosen = std::max(0, choice_->currentRow());
        choice_->clear();
        charts_ = widgets::chartsOf(analysis);
        for (ResultTable& table : analysis->tables()) {
            choice_->addItem(widgets::worded(table.title));
            tables_.push_back(std::make_shared<const ResultTable>(std::move(table)));
        }
        choice_->setCurrentRow(chosen);
    };
    desk().jobs.start(JobSlot::informants, work, showAnalysis,
                      [this] { table_->setPlaceholder(tr("The comparison did not finish.")); });
}

void InformantPanel::showResult(int index) {
    if (index < 0 || index >= std::ssize(tables_)) {
        table_->setColumns({});
        chart_->showChart(std::nullopt);
        return;
    }
    const auto chart = std::ranges::find(charts_, tables_[index]->title.id, &widgets::Chart::name);
    chart_->showChart(chart == charts_.end() ? std::nullopt : std::optional(*chart));
    widgets::showTable(*table_, tables_[index]);
}

std::vector<FigureChoice> InformantPanel::figures() const {
    std::vector<FigureChoice> choices;
    std::ranges::transform(charts_, std::back_inserter(choices), [](const widgets::Chart& chart) {
        return FigureChoice{chart.title, std::bind_front(widgets::chartFigure, chart)};
    });
    return choices;
}

} // namespace spliceglass::window
