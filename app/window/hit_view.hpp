// One hit: its outcome, the links between its changes, its alignment and its vote.
#pragma once

#include "app/window/figure_dialog.hpp"
#include "widgets/shown_hit.hpp"

#include <QSplitter>

class QPlainTextEdit;

namespace spliceglass::widgets {
class AlignmentView;
class ListTable;
class VotePlot;
} // namespace spliceglass::widgets

namespace spliceglass::window {

class HitView : public QSplitter {
    Q_OBJECT

public:
    enum class Votes : std::uint8_t { wide, narrow };

    /// `besideVotes` shares the bottom row.
    HitView(QWidget* besideVotes, Votes room);

    void showHit(widgets::ShownHit hit);
    /// For what has no alignment.
    void showText(const QString& text);
    void clear();

    [[nodiscard]] widgets::AlignmentView& alignmentView() const { return *alignment_; }
    [[nodiscard]] std::vector<FigureChoice> figures() const;

private:
    [[nodiscard]] widgets::ListTable* makeLinkTable();

    widgets::ShownHit hit_;
    QLabel* verdict_;
    widgets::ListTable* links_;
    widgets::AlignmentView* alignment_;
    QPlainTextEdit* text_;
    widgets::VotePlot* votes_;
};

} // namespace spliceglass::window
