#include "core/project/new_project.hpp"

#include "core/project/queue.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/checksum.hpp"

#include <utility>

namespace spliceglass::project {

void createProject(const std::filesystem::path& path, std::vector<Input> inputs, const Job& job,
                   const std::function<void(Project&)>& fill) {
    std::ranges::for_each(inputs, [&](Input& input) { input.checksum = md5OfFile(input.path, job); });
    auto project = std::make_unique<Project>(path, Access::create);
    try {
        project->setInputs(std::move(inputs));
        fill(*project);
    } catch (...) {
        project.reset();
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
        throw;
    }
}

void addHits(Project& project, const events::ListedHits& hits, const events::IndexedDatabase& database,
             const events::Ensemble& ensemble, const Job& job) {
    constexpr std::size_t itemsPerTransaction = 2'000;
    std::vector<NewItem> batch;
    queueHits(database, hits, ensemble, job, [&](NewItem item) {
        batch.push_back(std::move(item));
        if (batch.size() == itemsPerTransaction) {
            project.add(std::exchange(batch, {}));
        }
    });
    project.add(batch);

    std::size_t hitCount = 0;
    std::ranges::for_each(hits, [&](const auto& query) { hitCount += query.second.size(); });
    job.note({msg::hitsQueued, hitCount, project.items().size()});
}

} // namespace spliceglass::project
