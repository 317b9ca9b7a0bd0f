// A whole gene against its homologues: its changes by species, and the map of its isoforms.
#pragma once

#include "app/window/event_list.hpp"
#include "app/window/job_runner.hpp"
#include "core/events/gene_comparison.hpp"
#include "core/formats/provenance.hpp"

#include <QSplitter>

namespace spliceglass::window {

struct ShownGene {
    std::shared_ptr<const OpenDatabase> database;
    events::GeneComparison comparison;
    std::vector<std::string> species;
    Provenance provenance;
};

class GenePanel : public QSplitter {
    Q_OBJECT

public:
    explicit GenePanel(JobRunner& jobs, QWidget* parent = nullptr);

    /// The comparison is only made once the panel is visible.
    void setGene(std::shared_ptr<const OpenDatabase> database, std::optional<GeneIndex> gene);
    [[nodiscard]] const std::shared_ptr<const ShownGene>& shown() const { return shown_; }

Q_SIGNALS:
    void eventActivated(events::IsoformPair pair);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void compare();
    void clear(const QString& why);
    void showMatrix();
    void showMaps();

    JobRunner& jobs_;
    std::shared_ptr<const OpenDatabase> database_;
    std::optional<GeneIndex> gene_;
    std::shared_ptr<const ShownGene> shown_;
    widgets::ListTable* matrix_;
    widgets::ListTable* maps_;
};

} // namespace spliceglass::window
