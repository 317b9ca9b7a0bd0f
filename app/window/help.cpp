#include "app/window/help.hpp"

#include "widgets/markdown_view.hpp"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QToolBar>
#include <QVBoxLayout>

namespace spliceglass::window {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QDialog* makeManual(QWidget& window) {
    auto* dialog = new QDialog(&window, Qt::Window);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(Text::tr("Spliceglass Manual"));
    dialog->resize(QSize(920, 800).boundedTo(window.screen()->availableSize()));
    auto* view = new widgets::MarkdownView;
    view->setAccessibleName(dialog->windowTitle());
    auto* bar = new QToolBar;
    QAction* const back = bar->addAction(Text::tr("Back"), QKeySequence::Back, view, &QTextBrowser::backward);
    QAction* const forward = bar->addAction(Text::tr("Forward"), QKeySequence::Forward, view, &QTextBrowser::forward);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QObject::connect(view, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    bar->addAction(Text::tr("Contents"), view, &QTextBrowser::home);
    view->setSource(QUrl("qrc:/manual/README.md#manual"));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(view);
    return dialog;
}

void showManual(QWidget& window) {
    auto* const earlier = window.findChild<QDialog*>("manual");
    QDialog* const manual = earlier != nullptr ? earlier : makeManual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showAbout(QWidget& window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("About Spliceglass"),
                                "Spliceglass " + QApplication::applicationVersion(), QMessageBox::Close, &window);
    box->setInformativeText(Text::tr(
        "Explores alternative splicing across species, after Talavera, Hospital, Orozco and de la Cruz (2007) and "
        "Flicek and Brent (2006).\n\nThe example's proteins are from Swiss-Prot, by the UniProt Consortium. Its DNA is "
        "from the UCSC Genome Browser's assemblies and its annotation from NCBI RefSeq, as selected by the authors of "
        "AUGUSTUS.\n\nThe Spanish and Chinese texts are model-translated."));
    box->setIconPixmap(window.windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

} // namespace

void addHelpActions(QMenu& menu, QWidget& window) {
    menu.addAction(Text::tr("&Manual"), QKeySequence::HelpContents, &window, [&window] { showManual(window); });
    menu.addAction(Text::tr("&About Spliceglass"), &window, [&window] { showAbout(window); });
}

} // namespace spliceglass::window
