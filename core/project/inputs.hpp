// The files that the pages show, to and from a project's list of inputs.
#pragma once

#include "core/genes/prediction.hpp"
#include "core/project/records.hpp"

namespace spliceglass::project {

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

[[nodiscard]] std::vector<Input> isoformInputs(std::span<const std::filesystem::path> paths);

/// The method is a setting, and so is not among the inputs.
[[nodiscard]] std::vector<Input> inputsOf(const GenomeRequest& request);
[[nodiscard]] GenomeRequest genomeRequestIn(std::span<const Input> inputs);

} // namespace spliceglass::project
