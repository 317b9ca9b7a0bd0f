// Runs core's jobs off the window's thread, one for each named slot.
#pragma once

#include "core/support/job.hpp"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <filesystem>
#include <map>
#include <memory>

namespace spliceglass::window {

enum class JobSlot : std::uint8_t {
    sortFiles,
    database,
    search,
    alignment,
    wholeGene,
    genome,
    genomeChoices,
    genomeEvent,
    informants,
    discovery,
    primers,
    conservation,
    training,
    project,
    queue,
    handPair,
    curatedItem,
    sequenceCheck,
    isoformChecksums,
    genomeChecksums
};

class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    /// Cancels the jobs, and waits for their threads and for files that are being saved.
    ~JobRunner() override;

    /// Cancels the slot's earlier job. `done` gets the result of `work` on the window's thread, unless the job was
    /// cancelled or failed; `abandoned` is called then instead, if no newer job took the slot.
    template <typename Work, typename Done>
    void start(JobSlot slot, Work work, Done done, std::function<void()> abandoned = {}) {
        const auto run = [work = std::move(work), done = std::move(done)](const Job& job) -> Delivery {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            return [done, result] { done(std::move(*result)); };
        };
        launch(slot, run, std::move(abandoned));
    }

    /// Writes a file in the background, whole or not at all. Nothing cancels that.
    void save(const std::filesystem::path& path, std::function<void(std::ostream&)> write);

    void cancel(JobSlot slot);
    void cancelAll();
    /// Lets go of `data` in the background, since freeing a genome takes a while.
    void discard(std::shared_ptr<const void> data);

    [[nodiscard]] bool isBusy() const { return !running_.empty(); }
    /// Whether any thread, a cancelled one too, is still at work.
    [[nodiscard]] bool hasThreadsAtWork() const { return pool_.activeThreadCount() > 0; }

Q_SIGNALS:
    /// Not sent for jobs that end within a blink.
    void progressed(const QString& stage, double fraction);
    void becameIdle();
    void noted(const QString& note);
    void failed(const QString& error);

private:
    using Delivery = std::function<void()>;
    struct Running;

    void launch(JobSlot slot, std::function<Delivery(const Job&)> run, std::function<void()> abandoned);
    [[nodiscard]] Job jobFor(const std::shared_ptr<Running>& running);
    void finish(JobSlot slot, const Delivery& delivery);
    void showProgress();

    std::map<JobSlot, std::shared_ptr<Running>> running_;
    QTimer progressTimer_;
    QThreadPool pool_;
};

} // namespace spliceglass::window
