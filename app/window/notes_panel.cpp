#include "app/window/notes_panel.hpp"

#include "widgets/curation_wording.hpp"
#include "widgets/wording.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextDocument>
#include <QVBoxLayout>

namespace spliceglass::window {

NotesPanel::NotesPanel(ProjectSession& session)
    : session_(session), note_(new QPlainTextEdit), tags_(new QLineEdit), citations_(new QLineEdit),
      opinions_(new QLabel) {
    const auto name = [](auto* edit, const char* id, const QString& hint) {
        edit->setObjectName(id);
        edit->setPlaceholderText(hint);
        edit->setAccessibleName(hint);
    };
    name(note_, "note", tr("Note. Ctrl+Return goes back to the queue."));
    name(tags_, "tags", tr("Tags, with commas"));
    name(citations_, "citations", tr("PubMed ids or DOIs"));
    note_->setTabChangesFocus(true);
    note_->setMinimumHeight(2 * fontMetrics().height());
    opinions_->setObjectName("opinions");
    opinions_->setTextFormat(Qt::PlainText);
    opinions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusProxy(note_);
    auto* row = new QHBoxLayout;
    row->addWidget(tags_);
    row->addWidget(citations_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(note_, 1);
    layout->addLayout(row);
    layout->addWidget(opinions_);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    // Not restarted by each key, so that fast typing is stored too.
    const auto typed = [this] {
        unstored_ = true;
        if (!pause_.isActive()) {
            pause_.start();
        }
    };
    connect(note_, &QPlainTextEdit::textChanged, this, typed);
    connect(tags_, &QLineEdit::textEdited, this, typed);
    connect(citations_, &QLineEdit::textEdited, this, typed);
    connect(&pause_, &QTimer::timeout, this, &NotesPanel::storeTyped);
    connect(&session, &ProjectSession::settling, this, &NotesPanel::store);
    connect(&session, &ProjectSession::changed, this, [this] {
        continuesLastStep_ = false;
        showOpinions();
    });
    showItem(std::nullopt);
}

void NotesPanel::showItem(std::optional<std::size_t> item) {
    item_ = item;
    const project::Opinion own = item ? session_.project()->judgementOf(*item).own : project::Opinion();
    note_->setPlainText(widgets::toQt(own.note));
    tags_->setText(widgets::joined(own.tags));
    citations_->setText(widgets::joined(own.citations));
    unstored_ = continuesLastStep_ = false;
    setEnabled(item.has_value());
    showOpinions();
}

void NotesPanel::showOpinions() {
    const project::Judgement judgement = item_ ? session_.project()->judgementOf(*item_) : project::Judgement();
    QStringList lines;
    if (!judgement.own.time.empty()) {
        lines << widgets::describe(judgement.own).section('\n', 0, 0);
    }
    for (const project::Opinion& opinion : judgement.colleagues) {
        lines << widgets::describe(opinion).replace('\n', " · ");
    }
    opinions_->setText(lines.mid(0, 4).join('\n'));
    opinions_->setToolTip(widgets::asToolTip(lines.join('\n')));
}

void NotesPanel::storeTyped() {
    if (!unstored_ || !item_) {
        return;
    }
    bool differs = false;
    const auto write = [&](std::size_t /*item*/, project::Judgement& judgement) {
        const project::Opinion before = judgement.own;
        // The plain text of a document would lose non-breaking spaces.
        judgement.own.note = note_->document()
                                 ->toRawText()
                                 .replace(QChar::ParagraphSeparator, '\n')
                                 .replace(QChar::LineSeparator, '\n')
                                 .toStdString();
        judgement.own.tags = project::parseTags(tags_->text().toStdString());
        judgement.own.citations = project::parseCitations(citations_->text().toStdString());
        differs = judgement.own != before;
    };
    using enum project::Project::Step;
    const bool continues = continuesLastStep_;
    unstored_ = !session_.edit({&*item_, 1}, write, continues ? continued : own);
    continuesLastStep_ = continues || (differs && !unstored_);
}

void NotesPanel::store() {
    storeTyped();
    if (unstored_ && item_) {
        Q_EMIT session_.failed(tr("This note is not stored, so copy it from here: %1").arg(note_->toPlainText()));
    }
    continuesLastStep_ = false;
}

} // namespace spliceglass::window
