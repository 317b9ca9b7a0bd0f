// Loads the files that the genome page is to show.
#pragma once

#include "core/discovery/listed_forms.hpp"
#include "core/project/inputs.hpp"
#include "widgets/genome_scene.hpp"

namespace spliceglass::window {

using project::GenomeRequest;

[[nodiscard]] genes::GenomeFiles filesOf(const std::filesystem::path& target,
                                         std::span<const genes::NamedFile> informants, const Job& job);

[[nodiscard]] widgets::Scene sceneFor(const GenomeRequest& request, const Job& job);

} // namespace spliceglass::window
