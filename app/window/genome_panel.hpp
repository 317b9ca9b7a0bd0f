// What the panels below the genome view have in common.
#pragma once

#include "app/window/event_list.hpp"
#include "app/window/figure_dialog.hpp"
#include "core/formats/result_table.hpp"
#include "core/project/encoding.hpp"
#include "widgets/track_view.hpp"

class QBoxLayout;
class QPushButton;

namespace spliceglass::window {

/// The verdicts that the project has on rows of results.
class Findings : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] QString labelOf(const std::string& key) const;
    [[nodiscard]] QColor colourOf(const std::string& key) const;
    void setJudgements(std::unordered_map<std::string, project::Judgement> byKey);

Q_SIGNALS:
    void changed();
    void judged(const project::NewItem& item, project::Verdict verdict);

private:
    std::unordered_map<std::string, project::Judgement> byKey_;
};

class EventPane;

/// It must outlive the panels.
struct GenomeDesk {
    JobRunner& jobs;
    widgets::TrackView& view;
    EventPane& events;
    Findings& findings;
    std::shared_ptr<const OpenDatabase> database{};
};

class GenomePanel : public QWidget {
    Q_OBJECT

public:
    explicit GenomePanel(GenomeDesk& desk) : desk_(desk) {}

    /// The view has another scene, or the desk another database.
    virtual void follow() = 0;
    [[nodiscard]] virtual std::vector<FigureChoice> figures() const { return {}; }

protected:
    [[nodiscard]] GenomeDesk& desk() const { return desk_; }

    QPushButton* addButton(QBoxLayout& row, const QString& text, const char* name, const std::function<void()>& act);
    /// `chosen` gives the row that a verdict is for, if there is one.
    void addVerdictButtons(QBoxLayout& row, const std::array<QString, 3>& names,
                           const std::function<std::optional<project::NewItem>()>& chosen);
    /// Asks where, unless `table` is null.
    void exportTable(const std::shared_ptr<const ResultTable>& table);

private:
    GenomeDesk& desk_;
};

} // namespace spliceglass::window
