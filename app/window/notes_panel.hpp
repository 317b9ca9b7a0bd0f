// The note, tags and citations of one item. What is typed is stored at each pause.
#pragma once

#include "app/window/project_session.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace spliceglass::window {

class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(ProjectSession& session);

    /// Drops what is not yet stored, so call `store` first.
    void showItem(std::optional<std::size_t> item);
    /// Ends the run of typing that one undo takes back.
    void store();

private:
    void storeTyped();
    void showOpinions();

    ProjectSession& session_;
    std::optional<std::size_t> item_;
    QPlainTextEdit* note_;
    QLineEdit* tags_;
    QLineEdit* citations_;
    QLabel* opinions_;
    QTimer pause_;
    bool unstored_ = false;
    bool continuesLastStep_ = false;
};

} // namespace spliceglass::window
