#include "core/genes/joint/joint_model.hpp"

#include "core/genes/joint/exon_features.hpp"
#include "core/genes/joint/informant_features.hpp"
#include "core/genes/joint/transcript_odds.hpp"

#include <nlohmann/json.hpp>

namespace spliceglass::genes {
namespace {

ModelJson toJson(const Rows& matrix) {
    return std::vector(matrix.data(), matrix.data() + matrix.size());
}

ModelJson toJson(const Scorer& scorer) {
    return {toJson(scorer.linear), toJson(scorer.intoHidden), toJson(scorer.fromHidden)};
}

/// The shapes are the program's, and the file must fill them.
void read(const ModelJson& json, Rows& matrix) {
    requireInModel(json.is_array() && std::ssize(json) == matrix.size(), "the size of a layer");
    std::ranges::transform(json, matrix.data(), [](const ModelJson& weight) { return weight.get<float>(); });
}

void read(const ModelJson& json, Scorer& scorer) {
    read(json.at(0), scorer.linear);
    read(json.at(1), scorer.intoHidden);
    read(json.at(2), scorer.fromHidden);
}

} // namespace

JointDnaModel untrainedDnaModel(MarkovModel chains) {
    Random random(1);
    const ConvolutionShape shape = DnaNetwork::usualShape();
    return {{std::move(chains), shape, randomLayers(shape, random)},
            Scorer::untrained(exon_feature::count, 16),
            Rows::Zero(1, IntronEvidence::SizeAtCompileTime),
            Scorer::untrained(exonOddsFeatureCount, 0),
            Scorer::untrained(transcriptFeatureCount, 16)};
}

JointInformantModel untrainedInformantModel() {
    return {{},
            Scorer::untrained(informantFeatureCount, 2 * kernelWidth),
            Scorer::untrained(poolFeatureCount, 0),
            Scorer::untrained(exonOddsFeatureCount, 0),
            Scorer::untrained(correctionFeatureCount, 0)};
}

ModelJson toJson(const JointDnaModel& model) {
    ModelJson layers = ModelJson::array();
    for (const Rows& layer : model.network.weights) {
        layers.push_back(toJson(layer));
    }
    const Typical& typical = model.typical;
    return {{"chains", toJson(model.network.chains)},
            {"layers", layers},
            {"exons", toJson(model.exons)},
            {"introns", toJson(model.introns)},
            {"exon_odds", toJson(model.exonOdds)},
            {"transcript_odds", toJson(model.transcriptOdds)},
            {"typical", {typical.gcContent, typical.singleExonShare, typical.exonProbability}}};
}

ModelJson toJson(const JointInformantModel& model) {
    return {{"trained_on", model.trainedOn},
            {"informant", toJson(model.informant)},
            {"pool", toJson(model.pool)},
            {"exon_odds", toJson(model.exonOdds)},
            {"transcript_odds", toJson(model.transcriptOdds)}};
}

JointDnaModel readJointDnaModel(const ModelJson& json) {
    JointDnaModel model = untrainedDnaModel(readMarkovModel(json.at("chains")));
    for (std::size_t layer = 0; layer < model.network.weights.size(); ++layer) {
        read(json.at("layers").at(layer), model.network.weights[layer]);
    }
    read(json.at("exons"), model.exons);
    read(json.at("introns"), model.introns);
    read(json.at("exon_odds"), model.exonOdds);
    read(json.at("transcript_odds"), model.transcriptOdds);
    const auto [gcContent, singleExonShare, exonProbability] = json.at("typical").get<std::array<float, 3>>();
    model.typical = {gcContent, singleExonShare, exonProbability};
    return model;
}

JointInformantModel readJointInformantModel(const ModelJson& json) {
    JointInformantModel model = untrainedInformantModel();
    json.at("trained_on").get_to(model.trainedOn);
    read(json.at("informant"), model.informant);
    read(json.at("pool"), model.pool);
    read(json.at("exon_odds"), model.exonOdds);
    read(json.at("transcript_odds"), model.transcriptOdds);
    return model;
}

} // namespace spliceglass::genes
