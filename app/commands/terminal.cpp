#include "app/commands/terminal.hpp"

#include <atomic>
#include <csignal>
#include <iostream>
#include <tuple>
#include <utility>

#include <unistd.h>

namespace spliceglass::commands {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else.
std::atomic<std::stop_source*> interruptible = nullptr;

/// Stopping the job removes its unfinished output. A second signal ends the program at once.
/// Nothing registers a stop callback, so the request is one atomic write.
void interrupt(int signal) {
    std::ignore = std::signal(signal, SIG_DFL);
    if (std::stop_source* const source = interruptible) {
        source->request_stop();
    }
}

} // namespace

Terminal::Terminal() {
    interruptible = &stop_;
    for (const int signal : {SIGINT, SIGTERM}) {
        if (std::signal(signal, interrupt) == SIG_IGN) {
            std::ignore = std::signal(signal, SIG_IGN);
        }
    }
}

Terminal::~Terminal() {
    interruptible = nullptr;
    clearProgress();
}

Job Terminal::job() {
    Job job{stop_.get_token()};
    job.onNote = [this](const Message& note) {
        const std::scoped_lock lock(mutex_);
        clearProgress();
        std::cerr << "note: " << note.english() << '\n';
    };
    if (isatty(STDERR_FILENO) != 0) {
        job.onProgress = [this](const Message& stage, double fraction) { showProgress(stage, fraction); };
    }
    return job;
}

void Terminal::showProgress(const Message& stage, double fraction) {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (fraction >= 1) {
        // Results may be about to go to the same terminal.
        clearProgress();
    } else if (now - lastShown_ > std::chrono::milliseconds(100)) {
        lastShown_ = now;
        progressShown_ = true;
        std::cerr << fmt::format("\r\033[K{} {:.0f}%\r", stage.english(), 100 * fraction);
    }
}

void Terminal::clearProgress() {
    if (std::exchange(progressShown_, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace spliceglass::commands
