#include "widgets/genome_study.hpp"

#include "core/formats/file_kind.hpp"
#include "core/formats/value_files.hpp"
#include "widgets/colours.hpp"
#include "widgets/wording.hpp"

namespace spliceglass::widgets {
namespace {

std::shared_ptr<const TrackGenes> genesIn(const std::filesystem::path& path, const DnaSource& target, const Job& job) {
    return std::make_shared<const TrackGenes>(readGenes(path, target, job), target, job);
}

} // namespace

genes::Evidence GenomeStudy::ticked() const {
    genes::Evidence some = evidence;
    std::erase_if(some.informants, [&](const auto& informant) { return unticked.contains(informant->name()); });
    return some;
}

void GenomeStudy::setReference(const std::filesystem::path& path, const Job& job) {
    reference = genesIn(path, *evidence.target, job);
}

void GenomeStudy::addTrack(const std::filesystem::path& path, const Job& job) {
    const FileKind kind = kindOf(InputFile(path, job));
    if (kind == FileKind::junctions) {
        addEvidence({.junctions = {path}}, job);
        return;
    }
    Track track{kind == FileKind::values ? TrackKind::values : TrackKind::annotation,
                toQt(stemOf(path)),
                {},
                colours::ofInformant(userTracks.size() + 3)};
    while (std::ranges::find(userTracks, track.key(), &Track::key) != userTracks.end()) {
        track.title += u'′';
    }
    if (kind == FileKind::values) {
        track.values = std::make_shared<const ValueTrack>(
            readValues(path, *evidence.target,
                       evidence.region ? std::optional(evidence.lociToDecode().front()) : std::nullopt, job));
    } else {
        track.genes = genesIn(path, *evidence.target, job);
    }
    userTracks.push_back(std::move(track));
}

void GenomeStudy::addEvidence(genes::GenomeFiles files, const Job& job) {
    files.keepsDna = true;
    genes::addEvidence(evidence, files, job);
    if (!files.junctions.empty()) {
        kept = std::make_shared<genes::KeptScores>();
    }
}

void GenomeStudy::setRegion(Locus region) {
    evidence.region = region;
    evidence.parts.clear();
    kept = std::make_shared<genes::KeptScores>();
    composition.reset();
    predicts = true;
}

GenomeStudy openStudy(const genes::GenomeFiles& files, const std::string& region,
                      const std::optional<std::filesystem::path>& model, const Job& job) {
    return {std::make_shared<const genes::GeneModel>(genes::loadGeneModel(model, job)),
            genes::openTarget(files, region, job)};
}

} // namespace spliceglass::widgets
