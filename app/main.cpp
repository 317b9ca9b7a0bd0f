#include "app/commands/command.hpp"
#include "app/commands/command_line.hpp"
#include "app/window/language.hpp"
#include "app/window/main_window.hpp"
#include "core/support/version.hpp"
#include "widgets/wording.hpp"

#include <QApplication>

namespace {

int runWindow(char** argv, const std::vector<std::filesystem::path>& files) {
#ifdef Q_OS_LINUX
    // Without a display, Qt would abort the program.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw spliceglass::commands::UsageError("the window needs a display; the subcommands need none");
    }
#endif
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    QApplication::setOrganizationName("Spliceglass");
    QApplication::setApplicationName("Spliceglass");
    QApplication::setApplicationVersion(spliceglass::widgets::toQt(spliceglass::version()));

    const spliceglass::window::Language language(spliceglass::window::languageFor(QLocale::system().uiLanguages()));
    spliceglass::window::MainWindow window;
    window.show();
    if (files.empty()) {
        window.resume();
    } else {
        window.open(files);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    return spliceglass::commands::runCommandLine(argc, argv,
                                                 [argv](const auto& files) { return runWindow(argv, files); });
}
