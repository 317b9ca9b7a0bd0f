#include "core/support/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>

namespace spliceglass {
namespace {

void repeatInParallel(std::size_t times, const std::function<void()>& step) {
#ifdef __SANITIZE_THREAD__
    // Debian's oneTBB is not built for ThreadSanitizer, which would report races inside it.
    std::atomic<std::size_t> started = 0;
    const auto work = [&] {
        while (started++ < times) {
            step();
        }
    };
    std::vector<std::jthread> helpers;
    for (std::size_t helper = 1; helper < std::min(times, threadCount()); ++helper) {
        helpers.emplace_back(work);
    }
    work();
#else
    tbb::parallel_for(std::size_t{0}, times, [&](std::size_t) { step(); }, tbb::simple_partitioner());
#endif
}

} // namespace

void limitThreads(std::size_t count) {
    static std::optional<tbb::global_control> limit;
    limit.emplace(tbb::global_control::max_allowed_parallelism,
                  std::min(count, static_cast<std::size_t>(tbb::info::default_concurrency())));
}

std::size_t threadCount() {
    return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

void parallelFor(std::size_t count, const Job& job, const Message& stage,
                 const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::atomic<std::size_t> firstFailed = count;
    std::exception_ptr failure;
    std::mutex failureMutex;

    job.report(stage, 0);
    repeatInParallel(count, [&] {
        const std::size_t index = next++;
        if (index > firstFailed) {
            return;
        }
        try {
            job.throwIfCancelled();
            body(index);
            job.report(stage, static_cast<double>(++finished) / static_cast<double>(count));
        } catch (...) {
            const std::scoped_lock lock(failureMutex);
            if (index < firstFailed) {
                firstFailed = index;
                failure = std::current_exception();
            }
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace spliceglass
