// The open project: which file it is, and keeping it in step with the files that the pages show.
#pragma once

#include "app/window/job_runner.hpp"
#include "core/project/project.hpp"

namespace spliceglass::window {

class EventsPage;
class GenomePage;

class ProjectSession : public QObject {
    Q_OBJECT

public:
    ProjectSession(JobRunner& jobs, EventsPage& events, GenomePage& genome);

    /// Null until there is something to keep.
    [[nodiscard]] project::Project* project() const { return project_.get(); }
    /// Runs `work` on the project, and makes an unnamed one if there is none. Reports an error, and gives false then.
    bool withProject(const std::function<void(project::Project&)>& work);

    /// With the author and the time.
    bool edit(std::span<const std::size_t> items, const project::Project::Edit& change,
              project::Project::Step step = project::Project::Step::own);
    void undo();
    void redo();

    void open(const std::filesystem::path& path);
    /// False if the last run ended without a project.
    bool reopenLast();
    /// What comes next goes into a new, unnamed project.
    void close();
    /// Goes on in the new file.
    void saveAs(const std::filesystem::path& path);
    void saveCopy(const std::filesystem::path& path);
    void merge(const std::filesystem::path& path);

    [[nodiscard]] std::optional<project::Input> missingInput();
    /// Takes `path` for the first missing input, and looks for the others beside it.
    void locateMissingInput(const std::filesystem::path& path);

    /// Stores what is being typed, and where the user is.
    void settle();

    [[nodiscard]] static QString author();

Q_SIGNALS:
    /// Whoever holds unstored text or a place stores it now.
    void settling();
    void replaced();
    /// Names the items after an undo or redo.
    void changed(const std::vector<std::size_t>& restored);
    void noted(const QString& note);
    void failed(const QString& error);

private:
    bool attempt(const std::function<void()>& work);
    void adopt(std::shared_ptr<project::Project> project);
    /// Stops the work whose results belong to the open project.
    void leave();
    void openInputs();
    void recordIsoforms();
    /// Against the open database, for the judged items from `first` on. `differing` counts those found so far.
    void checkSequences(std::size_t first, std::size_t differing);
    void recordGenome();
    void record(std::vector<project::Input> inputs, JobSlot slot);

    JobRunner& jobs_;
    EventsPage& events_;
    GenomePage& genome_;
    std::shared_ptr<project::Project> project_;
};

} // namespace spliceglass::window
