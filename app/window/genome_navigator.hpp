// The bar above the genome view: the box that finds a place, steps and history, and how the tracks are shown.
#pragma once

#include "widgets/track_view.hpp"

class QComboBox;
class QLineEdit;
class QMenu;
class QToolBar;

namespace spliceglass::window {

class GenomeNavigator : public QWidget {
    Q_OBJECT

public:
    explicit GenomeNavigator(widgets::TrackView& view);

    /// To call before and after the view takes a scene of another target.
    void forgetTarget();
    void showTarget();

    /// To a locus, a gene or a transcript.
    void goTo(const QString& typed);
    void focusBox();

    /// For the menu bar.
    [[nodiscard]] QMenu& menu() const { return *menu_; }
    /// Whoever keeps the bookmarks fills it.
    [[nodiscard]] QMenu& bookmarks() const { return *bookmarks_; }

Q_SIGNALS:
    void started();
    void failed(const QString& error);

private:
    enum class Feature : std::uint8_t { gene, exon, disagreement };

    QAction* offer(const QString& text, const char* name, const QKeySequence& keys, const std::function<void()>& act);
    void makeSteps(QToolBar& bar);
    void makeViewChoices(QToolBar& bar);
    void fillTracksMenu(QMenu& menu);
    /// `direction` is 1 for the right of the screen and -1 for the left.
    void step(Feature feature, int direction);
    [[nodiscard]] std::vector<Locus> placesOf(Feature feature) const;
    void travel(std::vector<Locus>& from, std::vector<Locus>& to);

    widgets::TrackView& view_;
    QComboBox* sequences_;
    QLineEdit* box_;
    QMenu* menu_;
    QMenu* bookmarks_;
    std::vector<Locus> past_;
    std::vector<Locus> future_;
    std::optional<std::pair<Locus, Locus>> lastStep_; ///< The feature that was stepped to, and what was then shown.
};

} // namespace spliceglass::window
