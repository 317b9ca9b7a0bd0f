#include "app/window/job_runner.hpp"

#include "core/support/output_file.hpp"
#include "widgets/wording.hpp"

#include <mutex>

namespace spliceglass::window {

namespace {

QString wordCurrentException() {
    try {
        throw;
    } catch (const Error& error) {
        return widgets::worded(error);
    } catch (const std::bad_alloc&) {
        return JobRunner::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        return widgets::toQt(error.what());
    }
}

} // namespace

struct JobRunner::Running {
    std::stop_source stop;
    std::function<void()> abandoned;
    std::mutex progressMutex;
    Message stage;
    double fraction = 0;
};

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    // Far more than there are slots, so that no job queues behind a long or a cancelled one.
    pool_.setMaxThreadCount(64);
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, &JobRunner::showProgress);
}

JobRunner::~JobRunner() {
    for (const auto& [slot, running] : running_) {
        running->stop.request_stop();
    }
    pool_.waitForDone();
}

Job JobRunner::jobFor(const std::shared_ptr<Running>& running) {
    const auto onProgress = [running](const Message& stage, double fraction) {
        const std::scoped_lock lock(running->progressMutex);
        running->stage = stage;
        running->fraction = fraction;
    };
    const auto onNote = [this, running](const Message& note) {
        QMetaObject::invokeMethod(this, [this, running, note] {
            if (!running->stop.stop_requested()) {
                Q_EMIT noted(widgets::worded(note));
            }
        });
    };
    return {running->stop.get_token(), onProgress, onNote};
}

void JobRunner::launch(JobSlot slot, std::function<Delivery(const Job&)> run, std::function<void()> abandoned) {
    if (const auto earlier = running_.find(slot); earlier != running_.end()) {
        earlier->second->stop.request_stop();
    }
    const auto running = running_[slot] = std::make_shared<Running>();
    running->abandoned = std::move(abandoned);
    if (!progressTimer_.isActive()) {
        progressTimer_.start();
    }
    pool_.start([this, slot, running, run = std::move(run)] {
        const auto failure = [&](const QString& error) -> Delivery {
            return [this, running, error] {
                if (running->abandoned) {
                    running->abandoned();
                }
                Q_EMIT failed(error);
            };
        };
        Delivery delivery;
        try {
            delivery = run(jobFor(running));
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception&) {
            delivery = failure(wordCurrentException());
        }
        QMetaObject::invokeMethod(this, [this, slot, running, delivery = std::move(delivery)] {
            if (!running->stop.stop_requested()) {
                finish(slot, delivery);
            }
        });
    });
}

void JobRunner::finish(JobSlot slot, const Delivery& delivery) {
    running_.erase(slot);
    if (delivery) {
        delivery();
    }
    if (running_.empty()) {
        progressTimer_.stop();
        Q_EMIT becameIdle();
    }
}

void JobRunner::cancel(JobSlot slot) {
    if (const auto found = running_.find(slot); found != running_.end()) {
        const std::shared_ptr<Running> running = found->second;
        running->stop.request_stop();
        finish(slot, running->abandoned);
    }
}

void JobRunner::save(const std::filesystem::path& path, std::function<void(std::ostream&)> write) {
    pool_.start([this, path, write = std::move(write)] {
        try {
            writeWhole(path, write);
            Q_EMIT noted(tr("Saved %1.").arg(widgets::nameOf(path)));
        } catch (const std::exception&) {
            Q_EMIT failed(wordCurrentException());
        }
    });
}

void JobRunner::cancelAll() {
    while (!running_.empty()) {
        cancel(running_.begin()->first);
    }
}

void JobRunner::discard(std::shared_ptr<const void> data) {
    pool_.start([data = std::move(data)]() mutable { data.reset(); });
}

void JobRunner::showProgress() {
    Running& shown = *running_.begin()->second;
    std::unique_lock lock(shown.progressMutex);
    const QString stage = widgets::worded(shown.stage);
    const double fraction = shown.fraction;
    lock.unlock();
    Q_EMIT progressed(stage, fraction);
}

} // namespace spliceglass::window
