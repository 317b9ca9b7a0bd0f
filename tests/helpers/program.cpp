#include "tests/helpers/program.hpp"

#include "core/support/text.hpp"
#include "tests/helpers/fixtures.hpp"

#include <QProcess>

namespace spliceglass::testing {

Run runProgram(const std::vector<std::string>& files, const std::string& arguments) {
    QStringList expanded;
    for (const std::string_view word : words(arguments)) {
        std::string argument(word);
        for (std::size_t index = 0; index < files.size(); ++index) {
            argument = replaced(argument, fmt::format("${}", index + 1), files[index]);
        }
        expanded << QString::fromStdString(argument);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(), expanded);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace spliceglass::testing
