// A job's link to the shell: notes and progress on standard error, and Ctrl+C as cancellation.
#pragma once

#include "core/support/job.hpp"

#include <chrono>
#include <mutex>

namespace spliceglass::commands {

class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    [[nodiscard]] Job job();

private:
    void showProgress(const Message& stage, double fraction);
    void clearProgress();

    std::stop_source stop_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point lastShown_ = std::chrono::steady_clock::now();
    bool progressShown_ = false;
};

} // namespace spliceglass::commands
