// The progress of background jobs, with the button that cancels them.
#pragma once

class QStatusBar;

namespace spliceglass::window {

class JobRunner;

void showJobsIn(QStatusBar& status, JobRunner& jobs);

} // namespace spliceglass::window
