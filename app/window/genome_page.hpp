// The page for gene prediction: the tracks, the ways to move along them, and details.
#pragma once

#include "app/window/figure_dialog.hpp"
#include "app/window/predict_dialog.hpp"

#include <QWidget>

class QComboBox;

namespace spliceglass::widgets {
class GenomeDetails;
class GenomeScene;
class TrackView;
} // namespace spliceglass::widgets

namespace spliceglass::window {

class GenomePage : public QWidget {
    Q_OBJECT

public:
    explicit GenomePage(JobRunner& jobs, QWidget* parent = nullptr);

    /// Replaces what is shown once the prediction is done, and goes to `place` if it is given.
    void predict(const GenomeRequest& request, const std::string& place = {});
    /// To a locus, a gene or a transcript.
    void goTo(const QString& typed);
    /// Empty while nothing is shown.
    [[nodiscard]] std::string shownPlace() const;
    /// Lets the user look over the request first.
    void offer(const GenomeRequest& request) { dialog_->showWith(request); }
    /// Compares the prediction that is shown with another annotation.
    void setReference(const std::filesystem::path& path);
    void exportTranscripts(const std::filesystem::path& path);
    void exportEvidence(const std::filesystem::path& path);
    void focusLocus();
    [[nodiscard]] std::vector<FigureChoice> figures() const;

    /// What the shown prediction was made from.
    [[nodiscard]] const GenomeRequest& shownRequest() const { return shown_; }
    [[nodiscard]] widgets::TrackView& view() const { return *view_; }

Q_SIGNALS:
    void started();
    void predicted();
    void failed(const QString& error);

private:
    [[nodiscard]] QLayout* makeBar();
    void showScene(const std::shared_ptr<const widgets::GenomeScene>& scene, Locus locus);

    JobRunner& jobs_;
    GenomeRequest shown_;
    GenomeRequest lastAsked_;
    QWidget* navigation_;
    QComboBox* sequences_;
    QLineEdit* locus_;
    widgets::TrackView* view_;
    widgets::GenomeDetails* details_;
    PredictDialog* dialog_;
};

} // namespace spliceglass::window
