#include "app/window/project_session.hpp"

#include "app/window/events_page.hpp"
#include "app/window/genome_page.hpp"
#include "app/window/recent_projects.hpp"
#include "core/support/checksum.hpp"
#include "widgets/wording.hpp"

#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace spliceglass::window {

namespace fs = std::filesystem;
using project::Input;
using project::InputRole;
using project::Project;
using widgets::nameOf;

ProjectSession::ProjectSession(JobRunner& jobs, EventsPage& events, GenomePage& genome)
    : jobs_(jobs), events_(events), genome_(genome) {
    connect(&events, &EventsPage::opened, this, &ProjectSession::recordIsoforms);
    connect(&genome, &GenomePage::predicted, this, &ProjectSession::recordGenome);
}

bool ProjectSession::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        Q_EMIT failed(widgets::worded(error));
        return false;
    }
}

bool ProjectSession::withProject(const std::function<void(Project&)>& work) {
    return attempt([&] {
        if (!project_) {
            adopt(std::make_shared<Project>(newUnnamedProject(), project::Access::create));
            recordIsoforms();
            recordGenome();
        }
        work(*project_);
    });
}

bool ProjectSession::edit(std::span<const std::size_t> items, const Project::Edit& change, Project::Step step) {
    const std::string who = author().toStdString();
    const std::string now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    const auto stamped = [&](std::size_t item, project::Judgement& judgement) {
        const project::Opinion before = judgement.own;
        change(item, judgement);
        if (judgement.own != before) {
            judgement.own.author = who;
            judgement.own.time = now;
        }
    };
    const bool stored = withProject([&](Project& open) { open.edit(items, stamped, step); });
    Q_EMIT changed({});
    return stored;
}

void ProjectSession::undo() {
    settle();
    if (project_) {
        attempt([this] { Q_EMIT changed(project_->undo()); });
    }
}

void ProjectSession::redo() {
    settle();
    if (project_) {
        attempt([this] { Q_EMIT changed(project_->redo()); });
    }
}

void ProjectSession::settle() {
    if (!project_) {
        return;
    }
    Q_EMIT settling();
    // While files load, the pages do not yet show the project's place.
    if (!jobs_.isBusy()) {
        attempt([this] {
            project_->setSettings({{"isoform", events_.chosenIsoform()},
                                   {"locus", genome_.shownPlace()},
                                   {"method", genome_.shownRequest().method
                                                  ? nameOf(genome_.shownRequest().method.value_or(genes::Method::joint))
                                                  : ""}});
        });
    }
}

void ProjectSession::leave() {
    settle();
    for (const JobSlot slot : {JobSlot::queue, JobSlot::handPair, JobSlot::sequenceCheck, JobSlot::isoformChecksums,
                               JobSlot::genomeChecksums}) {
        jobs_.cancel(slot);
    }
}

void ProjectSession::adopt(std::shared_ptr<Project> project) {
    // The former project lives until the views have let go of it.
    std::swap(project_, project);
    rememberAsLast(project_ ? project_->path() : fs::path());
    Q_EMIT replaced();
}

void ProjectSession::open(const fs::path& path) {
    // A second connection from this process would find the file locked.
    if (std::error_code ignored; project_ && fs::equivalent(path, project_->path(), ignored)) {
        return;
    }
    jobs_.start(
        JobSlot::project, [path](const Job&) { return std::make_shared<Project>(path, project::Access::edit); },
        [this](std::shared_ptr<Project> project) {
            leave();
            attempt([&] { adopt(std::move(project)); });
            if (isUnnamed(project_->path())) {
                Q_EMIT noted(tr("This is earlier work that has no name yet. File, Save Project As gives it one."));
            }
            attempt([this] { openInputs(); });
        });
}

bool ProjectSession::reopenLast() {
    const fs::path last = lastProject();
    if (isThere(last)) {
        open(last);
    }
    return isThere(last);
}

void ProjectSession::close() {
    leave();
    adopt(nullptr);
}

void ProjectSession::saveAs(const fs::path& path) {
    settle();
    withProject([&](const Project& open) {
        const QString former = isUnnamed(open.path()) ? nameOf(open.path()) : QString();
        open.saveCopy(path);
        adopt(std::make_shared<Project>(path, project::Access::edit));
        if (!former.isEmpty()) {
            QFile::remove(former);
        }
    });
}

void ProjectSession::saveCopy(const fs::path& path) {
    settle();
    withProject([&](const Project& open) {
        open.saveCopy(path);
        Q_EMIT noted(tr("Saved %1.").arg(nameOf(path)));
    });
}

void ProjectSession::merge(const fs::path& path) {
    settle();
    withProject([&](Project& open) {
        const std::size_t disputed = open.merge(Project(path, project::Access::read));
        Q_EMIT replaced();
        Q_EMIT noted(tr("Merged %1. Items with verdicts that disagree: %2. Show Disputed lists them.")
                         .arg(nameOf(path.filename()), QString::number(disputed)));
    });
}

std::optional<Input> ProjectSession::missingInput() {
    std::vector<Input> inputs;
    if (project_) {
        attempt([&] { inputs = project_->inputs(); });
    }
    const auto missing = std::ranges::find_if_not(inputs, isThere, &Input::path);
    return missing == inputs.end() ? std::nullopt : std::optional(*missing);
}

void ProjectSession::locateMissingInput(const fs::path& path) {
    withProject([&](Project& open) {
        std::vector<Input> inputs = open.inputs();
        bool first = true;
        for (Input& input : inputs) {
            if (!isThere(input.path)) {
                const fs::path found = std::exchange(first, false) ? path : path.parent_path() / input.path.filename();
                input.path = isThere(found) ? found : input.path;
            }
        }
        open.setInputs(inputs);
        openInputs();
    });
}

void ProjectSession::openInputs() {
    const std::vector<Input> inputs = project_->inputs();
    std::vector<fs::path> isoforms;
    bool isoformsWhole = true;
    bool genomeWhole = true;
    for (const Input& input : inputs) {
        if (input.role == InputRole::isoforms) {
            isoforms.push_back(input.path);
        }
        if (!isThere(input.path)) {
            (input.role == InputRole::isoforms ? isoformsWhole : genomeWhole) = false;
            Q_EMIT failed(
                tr("The input %1 is missing. The verdicts are safe; File, Locate Missing Input finds it again.")
                    .arg(nameOf(input.path)));
        }
    }
    if (isoformsWhole && !isoforms.empty()) {
        events_.open(isoforms, project_->setting("isoform"));
    }
    if (GenomeRequest request = project::genomeRequestIn(inputs); genomeWhole && !request.target.empty()) {
        request.method = genes::methodNamed(project_->setting("method"));
        genome_.predict(request, project_->setting("locus"));
    }
}

void ProjectSession::recordIsoforms() {
    if (!project_ || !events_.database()) {
        return;
    }
    record(project::isoformInputs(events_.openPaths()), JobSlot::isoformChecksums);
    checkSequences(0, 0);
}

void ProjectSession::checkSequences(std::size_t first, std::size_t differing) {
    // Only this thread may read the project, so it does a little at a time.
    constexpr std::size_t mostAtOnce = 100;
    std::vector<std::size_t> items;
    for (auto judged = project_->judgements().lower_bound(first);
         judged != project_->judgements().end() && items.size() < mostAtOnce; ++judged) {
        items.push_back(judged->first);
    }
    const bool checked =
        attempt([&] { differing += project_->markChangedSequences(items, events_.database()->indexed.isoforms()); });
    if (checked && items.size() == mostAtOnce) {
        jobs_.start(
            JobSlot::sequenceCheck, [next = items.back() + 1](const Job&) { return next; },
            [this, differing](std::size_t next) { checkSequences(next, differing); });
        return;
    }
    jobs_.cancel(JobSlot::sequenceCheck);
    if (differing > 0) {
        Q_EMIT noted(tr("Judged items whose sequences differ in this database: %1. Their verdicts are kept, and "
                        "Show Changed lists them.")
                         .arg(differing));
    }
    Q_EMIT changed({});
}

void ProjectSession::recordGenome() {
    const GenomeRequest& request = genome_.shownRequest();
    if (!project_ || request.target.empty()) {
        return;
    }
    record(project::inputsOf(request), JobSlot::genomeChecksums);
}

void ProjectSession::record(std::vector<Input> inputs, JobSlot slot) {
    const auto withChecksums = [inputs = std::move(inputs)](const Job& job) {
        std::vector<Input> summed = inputs;
        std::ranges::for_each(summed, [&](Input& input) { input.checksum = md5OfFile(input.path, job); });
        return summed;
    };
    jobs_.start(slot, withChecksums, [this, slot](std::vector<Input> summed) {
        attempt([&] {
            for (const Input& former : project_->inputs()) {
                if ((former.role == InputRole::isoforms) != (slot == JobSlot::isoformChecksums)) {
                    summed.push_back(former);
                } else if (const auto same = std::ranges::find(summed, former.path, &Input::path);
                           same != summed.end() && same->checksum != former.checksum) {
                    Q_EMIT noted(tr("%1 is not as it was when the project last read it.").arg(nameOf(former.path)));
                }
            }
            project_->setInputs(summed);
        });
    });
}

QString ProjectSession::author() {
    return QSettings().value("author", qEnvironmentVariable("USER", QDir::home().dirName())).toString();
}

} // namespace spliceglass::window
