#include "core/genes/training.hpp"

#include "core/genes/joint/dna_training.hpp"
#include "core/genes/joint/path_training.hpp"
#include "core/genes/markov_training.hpp"
#include "core/genes/prediction.hpp"
#include "core/support/catalogue.hpp"

namespace spliceglass::genes {
namespace {

constexpr std::size_t heldOutEvery = 10;
constexpr std::size_t pathsEvery = 6;

std::vector<TrainingRegion> loadRegions(std::span<const RegionFiles> files, const std::vector<std::string>& informants,
                                        const Job& job) {
    const auto unwanted = [&](const std::string& name) {
        return !informants.empty() && std::ranges::find(informants, name) == informants.end();
    };
    std::vector<TrainingRegion> regions;
    for (RegionFiles own : files) {
        std::erase_if(own.genome.informants,
                      [&](const NamedFile& file) { return !file.name.empty() && unwanted(file.name); });
        std::erase_if(regions.emplace_back(loadRegion(own, job)).evidence.informants,
                      [&](const auto& informant) { return unwanted(informant->name()); });
    }
    return regions;
}

/// Makes the regions forget what lies in `piece`, so that it is not counted.
void forget(std::vector<TrainingRegion>& regions, const Piece& piece) {
    KnownStructure& known = regions[piece.region - regions.data()].bySequence.at(piece.locus.sequence);
    const auto inside = [&](const auto& item) { return piece.locus.interval.contains(item.interval); };
    std::erase_if(known.exons, inside);
    std::erase_if(known.introns, inside);
    std::erase_if(known.nonCoding, inside);
}

/// A small annotation cannot teach the networks what genes are, so they then go on from the shipped ones.
std::optional<GeneModel> startingModel(std::span<const TrainingRegion> regions, const Job& job) {
    constexpr std::size_t enoughExons = 8'000;
    GeneModel shipped = loadGeneModel({}, job.withoutProgress());
    std::size_t exons = 0;
    for (const TrainingRegion& region : regions) {
        // Genes that it has seen could not be held out.
        if (std::ranges::count(shipped.dna.trainedOn, region.name) > 0 ||
            (shipped.joint && std::ranges::count(shipped.joint->trainedOn, region.name) > 0)) {
            return std::nullopt;
        }
        std::ranges::for_each(region.bySequence, [&](const auto& entry) { exons += entry.second.exons.size(); });
    }
    return exons < enoughExons ? std::optional(std::move(shipped)) : std::nullopt;
}

Evaluation measure(const GeneModel& model, std::span<const Piece> pieces, const Job& job) {
    Reference reference;
    std::vector<Transcript> predicted;
    for (const Piece& piece : pieces) {
        job.report(msg::predicting, static_cast<double>(&piece - pieces.data()) / static_cast<double>(pieces.size()));
        // Regions may use the same names for their sequences.
        const auto keep = [&](Transcript transcript, std::vector<Transcript>& into) {
            if (transcript.coding && transcript.sequence == piece.target().sequences()[piece.locus.sequence].name &&
                piece.locus.interval.overlaps(transcript.coding->span)) {
                transcript.sequence = std::to_string(&piece - pieces.data());
                into.push_back(std::move(transcript));
            }
        };
        std::ranges::for_each(piece.region->reference.complete,
                              [&](const Transcript& one) { keep(one, reference.complete); });
        std::ranges::for_each(piece.region->reference.partial,
                              [&](const Transcript& one) { keep(one, reference.partial); });
        Evidence evidence = piece.region->evidence;
        evidence.region = piece.locus;
        evidence.flank = 0;
        if (model.dna.joint && !model.joint) {
            evidence.informants.clear();
        }
        std::ranges::for_each(predictGenes(evidence, model, {}, {job.stop}).transcripts(),
                              [&](const Transcript& one) { keep(one, predicted); });
    }
    return evaluate(reference, predicted);
}

} // namespace

Message TrainedModel::report() const {
    const auto percent = [](const Accuracy& accuracy) { return fmt::format("{:.1f}", 100 * accuracy.f1()); };
    return heldOut ? Message(msg::heldOutAccuracy, heldOut->genes.real, percent(heldOut->exons),
                             percent(heldOut->transcripts), percent(heldOut->genes))
                   : msg::tooFewToHoldOut;
}

TrainedModel trainGeneModel(std::span<const RegionFiles> files, const TrainingOptions& options, const Job& job) {
    std::vector<TrainingRegion> regions = loadRegions(files, options.informants, job);
    std::vector<Piece> pieces = piecesOf(regions);
    const std::vector<Piece> heldOut = options.holdsOut ? setAside(pieces, heldOutEvery) : std::vector<Piece>();
    std::ranges::for_each(heldOut, [&](const Piece& piece) { forget(regions, piece); });

    const std::optional<GeneModel> start = options.dna || !options.joint ? std::nullopt : startingModel(regions, job);
    GeneModel model{options.dna.value_or(DnaModel()), countConservation(regions, job)};
    for (const std::string& name : options.informants) {
        if (std::ranges::find(model.conservation, name, &ConservationModel::informant) == model.conservation.end()) {
            throw Error({msg::informantNotInTraining, name});
        }
    }
    if (!options.dna) {
        CountedDna counted = countDna(regions, job);
        model.dna = std::move(counted.model);
        if (options.joint) {
            // The network is too sure of what it has seen, so the later stages learn from other pieces.
            const std::vector<Piece> unseen = setAside(pieces, pathsEvery);
            JointDnaModel joint = untrainedDnaModel(std::move(counted.allIsochores));
            if (start && start->dna.joint) {
                joint.network.weights = start->dna.joint->network.weights;
                std::ranges::copy(start->dna.trainedOn, std::back_inserter(model.dna.trainedOn));
            }
            trainDnaNetwork(joint.network, pieces, options.passes, job);
            pieces = unseen.empty() ? pieces : unseen;
            trainDnaPaths(joint, model.dna, pieces, job);
            model.dna.joint = std::move(joint);
        }
    }
    if (!options.joint) {
        model.dna.joint.reset();
    }

    std::erase_if(pieces, [](const Piece& piece) { return piece.region->evidence.informants.empty(); });
    if (model.dna.joint && !pieces.empty()) {
        model.joint = trainInformantPaths(*model.dna.joint, model.dna, pieces, job);
    }
    if (heldOut.empty()) {
        return {std::move(model)};
    }
    const Evaluation evaluation = measure(model, heldOut, job);
    return {std::move(model), evaluation};
}

} // namespace spliceglass::genes
