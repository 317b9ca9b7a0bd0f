// Parallel loops. Each index writes its own result, so the outcome never depends on the number of threads.
#pragma once

#include "core/support/job.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

namespace spliceglass {

/// Caps the threads of all later loops in this process.
void limitThreads(std::size_t count);
[[nodiscard]] std::size_t threadCount();

/// Calls `body` with each index below `count`, and rethrows the exception of the lowest index that failed.
/// The calling thread always takes part, so a long job elsewhere cannot starve this one.
void parallelFor(std::size_t count, const Job& job, const Message& stage, const std::function<void(std::size_t)>& body);

template <typename Produce>
[[nodiscard]] auto parallelMap(std::size_t count, const Job& job, const Message& stage, const Produce& produce) {
    std::vector<std::invoke_result_t<Produce, std::size_t>> results(count);
    parallelFor(count, job, stage, [&](std::size_t index) { results[index] = produce(index); });
    return results;
}

/// As parallelMap, but holds only a batch of results at a time and hands them to `consume` in order.
template <typename Produce, typename Consume>
void parallelStream(std::size_t count, const Job& job, const Message& stage, const Produce& produce,
                    const Consume& consume) {
    const std::size_t batch = 64 * threadCount();
    for (std::size_t first = 0; first < count; first += batch) {
        const std::size_t size = std::min(batch, count - first);
        Job part = job;
        part.onProgress = [&](const Message&, double fraction) {
            job.report(stage, (static_cast<double>(first) + fraction * static_cast<double>(size)) /
                                  static_cast<double>(count));
        };
        for (auto& result : parallelMap(size, part, stage, [&](std::size_t index) { return produce(first + index); })) {
            consume(std::move(result));
        }
    }
}

} // namespace spliceglass
