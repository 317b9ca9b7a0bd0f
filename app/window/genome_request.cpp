#include "app/window/genome_request.hpp"

#include "app/storage/folders.hpp"
#include "core/discovery/conservation.hpp"
#include "core/formats/file_kind.hpp"

namespace spliceglass::window {

genes::GenomeFiles filesOf(const std::filesystem::path& target, std::span<const genes::NamedFile> informants,
                           const Job& job) {
    genes::GenomeFiles files{.target = target, .cacheFolder = storage::cacheFolder()};
    for (const genes::NamedFile& file : informants) {
        (kindOf(InputFile(file.path, job)) == FileKind::alignment ? files.alignments : files.informants)
            .push_back(file);
    }
    return files;
}

widgets::Scene sceneFor(const GenomeRequest& request, const Job& job) {
    const genes::GenomeFiles files = filesOf(request.target, request.informants, job);
    widgets::GenomeStudy study = widgets::openStudy(
        files, request.region, request.model.empty() ? std::nullopt : std::optional(request.model), job);
    study.options.method = request.method;
    // What is quick to read comes first, so that a mistake in it does not wait for the alignments.
    if (!request.reference.empty()) {
        study.setReference(request.reference, job);
    }
    std::ranges::for_each(request.tracks, [&](const std::filesystem::path& path) { study.addTrack(path, job); });
    if (!request.exonList.empty() && request.region.empty()) {
        const DnaSource& target = *study.evidence.target;
        study.predicts = false;
        study.evidence.parts = discovery::lociOf(
            discovery::formsOf(readExonList(request.exonList, {job.stop}), study.annotation(), target, {job.stop}),
            target);
    }
    study.addEvidence(files, job);
    return std::make_shared<const widgets::GenomeScene>(std::move(study), job);
}

} // namespace spliceglass::window
