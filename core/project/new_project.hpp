// Brings results of the command line into the window, as a project.
#pragma once

#include "core/events/hit_table.hpp"
#include "core/project/project.hpp"

namespace spliceglass::project {

/// Records the inputs with their checksums, and lets `fill` add the rest. If anything fails, no file is left.
void createProject(const std::filesystem::path& path, std::vector<Input> inputs, const Job& job,
                   const std::function<void(Project&)>& fill);

void addHits(Project& project, const events::ListedHits& hits, const events::IndexedDatabase& database,
             const events::Ensemble& ensemble, const Job& job);

} // namespace spliceglass::project
