// The table of genes and transcripts, linked to the genome view.
#pragma once

#include "app/window/genome_panel.hpp"
#include "widgets/list_table.hpp"

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace spliceglass::window {

class TranscriptPanel : public GenomePanel {
    Q_OBJECT

public:
    explicit TranscriptPanel(GenomeDesk& desk);

    void follow() override;

Q_SIGNALS:
    void picked(const widgets::TrackPick& pick);

private:
    struct Row {
        const widgets::TrackGene* gene;
        widgets::TrackItem item;
    };

    [[nodiscard]] std::vector<widgets::TableColumn> makeColumns();
    [[nodiscard]] QLayout* makeFilters();
    void makeActions(QBoxLayout& row);
    [[nodiscard]] bool passes(const Row& row) const;
    [[nodiscard]] QString knownNameOf(const Row& row) const;
    void selectInView();
    void followView();
    [[nodiscard]] std::function<void(std::ostream&)> writerOfSelected(AnnotationFormat format) const;

    widgets::Scene scene_;
    std::vector<Row> rows_;
    QComboBox* source_;
    QLineEdit* text_;
    QSpinBox* support_;
    QDoubleSpinBox* probability_;
    QComboBox* kind_;
    widgets::ListTable* table_;
    bool following_ = false;
};

} // namespace spliceglass::window
