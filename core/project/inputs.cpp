#include "core/project/inputs.hpp"

namespace spliceglass::project {

std::vector<Input> isoformInputs(std::span<const std::filesystem::path> paths) {
    std::vector<Input> inputs;
    std::ranges::transform(paths, std::back_inserter(inputs),
                           [](const std::filesystem::path& path) { return Input{InputRole::isoforms, path}; });
    return inputs;
}

std::vector<Input> inputsOf(const GenomeRequest& request) {
    std::vector<Input> inputs{{InputRole::target, request.target, request.region},
                              {InputRole::reference, request.reference},
                              {InputRole::geneModel, request.model},
                              {InputRole::exonList, request.exonList}};
    std::ranges::transform(request.tracks, std::back_inserter(inputs),
                           [](const std::filesystem::path& path) { return Input{InputRole::track, path}; });
    for (const auto& [name, path] : request.informants) {
        inputs.push_back({InputRole::informant, path, name});
    }
    std::erase_if(inputs, [](const Input& input) { return input.path.empty(); });
    return inputs;
}

GenomeRequest genomeRequestIn(std::span<const Input> inputs) {
    GenomeRequest request;
    for (const Input& input : inputs) {
        if (input.role == InputRole::target) {
            request.target = input.path;
            request.region = input.name;
        } else if (input.role == InputRole::informant) {
            request.informants.push_back({input.name, input.path});
        } else if (input.role == InputRole::track) {
            request.tracks.push_back(input.path);
        } else if (input.role == InputRole::exonList) {
            request.exonList = input.path;
        } else if (input.role != InputRole::isoforms) {
            (input.role == InputRole::reference ? request.reference : request.model) = input.path;
        }
    }
    return request;
}

} // namespace spliceglass::project
