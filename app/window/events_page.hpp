// The page for homologous events: choose an event, search, and inspect the candidates.
#pragma once

#include "app/window/candidate_panel.hpp"
#include "app/window/figure_dialog.hpp"
#include "app/window/gene_panel.hpp"

class QComboBox;
class QPushButton;

namespace spliceglass::window {

class OwnEventDialog;

class EventsPage : public QSplitter {
    Q_OBJECT

public:
    explicit EventsPage(JobRunner& jobs, QWidget* parent = nullptr);

    /// Replaces the database once the files have loaded, and searches the event of `firstIsoform` if it is given.
    void open(const std::vector<std::filesystem::path>& paths, std::string firstIsoform = {});
    /// Downloads from UniProt, and opens that with or in place of the open files.
    void download(const QStringList& terms, bool addToOpen, bool refresh);
    void exportAlignment(const std::filesystem::path& path);
    void exportHits(const std::filesystem::path& path);
    using GeneTableWriter = decltype(&events::writeChangeMatrix);
    void exportGene(const std::filesystem::path& path, GeneTableWriter write);
    void askForOwnEvent();
    [[nodiscard]] std::vector<FigureChoice> figures() const;

    [[nodiscard]] EventList& list() const { return *list_; }
    [[nodiscard]] CandidatePanel& panel() const { return *panel_; }

    [[nodiscard]] GenePanel& genePanel() const { return *genePanel_; }

    [[nodiscard]] const std::shared_ptr<const OpenDatabase>& database() const { return database_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& openPaths() const { return openPaths_; }
    enum class Side : std::uint8_t { a, b };
    /// Its id; empty unless the query is from the database.
    [[nodiscard]] std::string chosenIsoform(Side side = Side::b) const;

Q_SIGNALS:
    void opened();

private:
    using Search =
        std::function<events::SearchResult(const events::Ensemble&, const events::SearchOptions&, const Job&)>;

    [[nodiscard]] QLayout* makeQueryBar();
    void choosePair(events::IsoformPair pair);
    void searchChosenPair();
    void searchOwnEvent(const QString& a, const QString& b);
    void search();

    JobRunner& jobs_;
    std::shared_ptr<const OpenDatabase> database_;
    std::vector<std::filesystem::path> openPaths_;
    Search query_;
    EventList* list_;
    QLabel* title_;
    QComboBox* isoformA_;
    QComboBox* isoformB_;
    QComboBox* method_;
    QPushButton* searchButton_;
    CandidatePanel* panel_;
    GenePanel* genePanel_;
    OwnEventDialog* ownDialog_;
};

} // namespace spliceglass::window
