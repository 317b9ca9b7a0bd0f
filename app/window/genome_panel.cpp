#include "app/window/genome_panel.hpp"

#include "app/window/file_dialogs.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/wording.hpp"

#include <QBoxLayout>
#include <QPushButton>

namespace spliceglass::window {

QString Findings::labelOf(const std::string& key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() || found->second.own.verdict == project::Verdict::none
               ? QString()
               : widgets::labelOf(found->second);
}

QColor Findings::colourOf(const std::string& key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? QColor() : widgets::colourOf(found->second.own.verdict);
}

void Findings::setJudgements(std::unordered_map<std::string, project::Judgement> byKey) {
    byKey_ = std::move(byKey);
    Q_EMIT changed();
}

QPushButton* GenomePanel::addButton(QBoxLayout& row, const QString& text, const char* name,
                                    const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, act);
    row.addWidget(button);
    return button;
}

void GenomePanel::addVerdictButtons(QBoxLayout& row, const std::array<QString, 3>& names,
                                    const std::function<std::optional<project::NewItem>()>& chosen) {
    using project::Verdict;
    for (const auto& [text, name, verdict] :
         {std::tuple(names[0], "accept", Verdict::accepted), std::tuple(names[1], "reject", Verdict::rejected),
          std::tuple(names[2], "unsure", Verdict::unsure)}) {
        addButton(row, text, name, [this, chosen, given = verdict] {
            if (const std::optional<project::NewItem> item = chosen()) {
                Q_EMIT desk_.findings.judged(*item, given);
            }
        })->setToolTip(tr("Records a verdict in the project. The Curate page takes notes on it."));
    }
}

void GenomePanel::exportTable(const std::shared_ptr<const ResultTable>& table) {
    if (table) {
        askWhereToSave(this, widgets::worded(table->title), {tr("Table (*.tsv)")},
                       [this, table](const std::filesystem::path& path) {
                           desk_.jobs.save(path, [table](std::ostream& out) { table->write(out); });
                       });
    }
}

} // namespace spliceglass::window
