// The files that the genome page is to show, and how they are loaded.
#pragma once

#include "core/discovery/listed_forms.hpp"
#include "widgets/genome_scene.hpp"

namespace spliceglass::window {

struct GenomeRequest {
    std::filesystem::path target{};
    std::vector<genes::NamedFile> informants{}; ///< DNA or alignments, told apart by their content.
    std::filesystem::path reference{};          ///< This and the rest may be empty.
    std::filesystem::path model{};
    std::string region{};
    std::vector<std::filesystem::path> tracks{};
    /// With one, nothing is predicted, and informants are aligned to the genes of its exons alone.
    std::filesystem::path exonList{};
    std::optional<genes::Method> method{};
};

[[nodiscard]] genes::GenomeFiles filesOf(const std::filesystem::path& target,
                                         std::span<const genes::NamedFile> informants, const Job& job);

[[nodiscard]] widgets::Scene sceneFor(const GenomeRequest& request, const Job& job);

} // namespace spliceglass::window
