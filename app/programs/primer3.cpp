#include "app/programs/primer3.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <QProcess>

namespace spliceglass::programs {

std::string runPrimer3(const std::string& input, const Job& job) {
    QProcess process;
    process.start("primer3_core", {});
    if (!process.waitForStarted()) {
        throw Error({msg::primer3Failed, process.errorString().toStdString()});
    }
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (job.stop.stop_requested()) {
            process.kill();
        }
    }
    job.throwIfCancelled();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Error({msg::primer3Failed,
                     excerpt((process.readAllStandardError() + process.readAllStandardOutput()).toStdString())});
    }
    return process.readAllStandardOutput().toStdString();
}

} // namespace spliceglass::programs
