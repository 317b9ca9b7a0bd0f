// The panel beside the genome view: a summary of the prediction, or what was clicked.
#pragma once

#include "widgets/track_view.hpp"

#include <QTextBrowser>

namespace spliceglass::widgets {

class GenomeDetails : public QTextBrowser {
    Q_OBJECT

public:
    explicit GenomeDetails(QWidget* parent = nullptr);

    /// Shows the summary for a pick of nothing.
    void showPick(const GenomeScene& scene, const TrackPick& pick);

Q_SIGNALS:
    void locusClicked(Locus locus);

private:
    [[nodiscard]] static QString summaryOf(const GenomeScene& scene);
    [[nodiscard]] static QString detailsOf(const GenomeScene& scene, const TrackPick& pick);
    [[nodiscard]] static QString alignmentAt(const GenomeScene& scene, const genes::Informant& informant, Locus base);
};

} // namespace spliceglass::widgets
