// The page for genes: the tracks, the choices that shape the prediction, and the panels that work from it.
#pragma once

#include "app/window/event_pane.hpp"
#include "app/window/predict_dialog.hpp"

class QTabWidget;

namespace spliceglass::widgets {
class GenomeDetails;
}

namespace spliceglass::window {

class ConservationPanel;
class GenomeNavigator;
class PredictionControls;

class GenomePage : public QWidget {
    Q_OBJECT

public:
    explicit GenomePage(JobRunner& jobs, QWidget* parent = nullptr);

    /// Replaces what is shown once the prediction is done, and goes to `place` if it is given.
    void predict(const GenomeRequest& request, const std::string& place = {});
    /// Lets the user look over the request first.
    void offer(const GenomeRequest& request, PredictDialog::Purpose purpose = PredictDialog::Purpose::predict) {
        dialog_->showWith(request, purpose);
    }
    /// Adds the informants and tracks of `more` to what is shown, and takes its reference and its list if it has them.
    void add(const GenomeRequest& more);
    void predictVisibleRegion();
    void askForTracks();

    void setDatabase(std::shared_ptr<const OpenDatabase> database);
    void showPanel(const QString& name);
    [[nodiscard]] QString shownPanel() const;

    /// Empty while nothing is shown.
    [[nodiscard]] std::string shownPlace() const;
    /// What the shown prediction was made from.
    [[nodiscard]] const GenomeRequest& shownRequest() const { return shown_; }
    [[nodiscard]] const GenomeRequest& lastRequest() const { return lastAsked_.target.empty() ? shown_ : lastAsked_; }
    [[nodiscard]] widgets::TrackView& view() const { return *view_; }
    [[nodiscard]] GenomeNavigator& navigator() const { return *navigator_; }
    [[nodiscard]] Findings& findings() { return findings_; }

    void exportTranscripts(const std::filesystem::path& path);
    void exportEvidence(const std::filesystem::path& path);
    [[nodiscard]] std::vector<FigureChoice> figures() const;

Q_SIGNALS:
    void started();
    /// The files that are shown have changed.
    void predicted();
    void failed(const QString& error);

private:
    [[nodiscard]] QWidget* makePanels();
    [[nodiscard]] QWidget* makeSide();
    void followControls();
    void train(const GenomeRequest& request);
    void showScene(const widgets::Scene& scene, Locus locus);
    void showFiles(GenomeRequest request, const widgets::Scene& scene, Locus locus);
    void refreshPanels();

    JobRunner& jobs_;
    GenomeRequest shown_;
    GenomeRequest lastAsked_;
    widgets::TrackView* view_;
    GenomeNavigator* navigator_;
    PredictionControls* controls_;
    widgets::GenomeDetails* details_;
    EventPane* events_;
    Findings findings_;
    GenomeDesk desk_;
    QTabWidget* panels_;
    ConservationPanel* conservation_;
    PredictDialog* dialog_;
};

} // namespace spliceglass::window
