// Progress of work that has several steps.
#pragma once

#include "core/support/job.hpp"

namespace spliceglass {

/// For a step that takes `job` from one share of its work to another. `job` must outlive the step.
[[nodiscard]] inline Job partOf(const Job& job, double from, double to) {
    return {job.stop,
            [&job, from, to](const Message& stage, double share) { job.report(stage, from + share * (to - from)); },
            job.onNote};
}

} // namespace spliceglass
