// The ranked splicing events of the shown genes, with primers for the chosen one.
#pragma once

#include "app/window/genome_panel.hpp"
#include "core/discovery/candidates.hpp"
#include "widgets/list_table.hpp"

class QCheckBox;

namespace spliceglass::window {

class DiscoveryPanel : public GenomePanel {
    Q_OBJECT

public:
    explicit DiscoveryPanel(GenomeDesk& desk);

    void follow() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void discover();
    void showDiscovery(std::shared_ptr<const discovery::Discovery> found);
    void choose(std::size_t candidate);
    /// For the selected candidates.
    void designPrimers();

    QCheckBox* novelOnly_;
    widgets::ListTable* candidates_;
    widgets::ListTable* primers_;
    std::shared_ptr<const discovery::Discovery> discovery_;
    std::shared_ptr<const ResultTable> table_;
    std::shared_ptr<const ResultTable> sheet_;
    std::optional<std::size_t> chosen_;
};

} // namespace spliceglass::window
