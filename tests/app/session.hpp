// Drives the real window with clicks and keys.
#pragma once

#include "app/window/main_window.hpp"
#include "tests/helpers/fixtures.hpp"
#include "widgets/list_table.hpp"
#include "widgets/track_view.hpp"
#include "widgets/wording.hpp"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>

namespace spliceglass::testing {

/// The real window, opened on the example.
struct Session {
    spliceglass::window::MainWindow window;

    explicit Session(const std::function<void(spliceglass::window::MainWindow&)>& start =
                         &spliceglass::window::MainWindow::openExample) {
        window.resize(1400, 900);
        window.show();
        start(window);
        std::ignore = QTest::qWaitForWindowActive(&window);
        settle();
    }

    void settle() const {
        if (!QTest::qWaitFor([&] { return !window.jobs().isBusy() && !window.jobs().hasThreadsAtWork(); }, 300'000)) {
            qFatal("the window's jobs did not finish");
        }
    }
    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        // Two pages have some of the same parts.
        const QList<Widget*> all = window.findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return *(visible != all.end() ? *visible : all.at(0));
    }
    [[nodiscard]] QString cell(const QString& table, int row, int column) const {
        return find<widgets::ListTable>(table).model()->index(row, column).data().toString();
    }

    void clickRow(const QString& name, int row) const {
        const auto& table = find<widgets::ListTable>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
        settle();
    }
    void click(const QString& button) const { QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton); }
    /// Chooses the menu entry of this text.
    void trigger(const QString& text) const {
        const QList<QAction*> actions = window.findChildren<QAction*>();
        const auto found = std::ranges::find(actions, widgets::withoutMnemonic(text), [](const QAction* action) {
            return widgets::withoutMnemonic(action->text().section('\t', 0, 0));
        });
        QVERIFY2(found != actions.end(), qPrintable(text));
        (*found)->trigger();
        settle();
    }
    void findByTyping(const QString& text) {
        QTest::keyClick(&window, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        settle();
    }
    widgets::TrackView& showGenome() {
        QTest::keyClick(&window, Qt::Key_2, Qt::ControlModifier);
        return find<widgets::TrackView>();
    }
    void drop(const fs::path& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path.c_str())});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
    }
};

} // namespace spliceglass::testing
