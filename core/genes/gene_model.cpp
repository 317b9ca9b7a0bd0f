#include "core/genes/gene_model.hpp"

#include "core/align/genome_aligner.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/model_file.hpp"
#include "core/support/text.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace spliceglass::genes {
namespace {

constexpr ModelKind kind{"gene model", 1};

ModelJson toJson(const GapLengths& lengths) {
    return {{"per_base", lengths.perBase}, {"opening", lengths.opening}};
}

void read(const ModelJson& json, GapLengths& lengths) {
    json.at("per_base").get_to(lengths.perBase);
    json.at("opening").get_to(lengths.opening);
    requireInModel(std::ranges::max(lengths.perBase) < 0, "per_base");
}

void read(const ModelJson& json, DnaModel& dna) {
    json.at("dna_trained_on").get_to(dna.trainedOn);
    for (std::size_t isochore = 0; isochore < isochoreCount; ++isochore) {
        dna.byIsochore[isochore] = readMarkovModel(json.at("dna").at(isochore));
    }
    json.at("exon_lengths").get_to(dna.exons.knots);
    json.at("shortest_gap").get_to(dna.gaps.shortest);
    requireInModel(Interval{1, 1'000}.contains(dna.gaps.shortest), "shortest_gap");
    json.at("cut_gene").get_to(dna.gaps.cutGene);
    read(json.at("introns"), dna.gaps.introns);
    read(json.at("intergenic"), dna.gaps.intergenic);
    if (const auto joint = json.find("joint"); joint != json.end() && !joint->is_null()) {
        dna.joint = readJointDnaModel(*joint);
    }
}

} // namespace

const ConservationModel* GeneModel::modelFor(const Informant& informant) const {
    // What still matches falls off geometrically with time, so distances compare as logarithms of it.
    const auto age = [](double divergence) { return std::log(std::max(1e-4, 1 - divergence)); };
    const auto nearest = std::ranges::min_element(conservation, {}, [&](const ConservationModel& model) {
        const bool named = upperCase(model.informant) == upperCase(informant.name());
        return named ? -1 : std::abs(age(model.divergence) - age(informant.summary().divergence));
    });
    return nearest == conservation.end() ? nullptr : &*nearest;
}

GeneModel loadGeneModel(const std::optional<std::filesystem::path>& path, const Job& job) {
    GeneModel model;
    const ModelText text = path ? readModelText(*path, job) : shippedModelText("human");
    model.identity = text.identity();
    parseModel(text, kind, [&](const ModelJson& json) {
        read(json, model.dna);
        for (const ModelJson& entry : json.at("conservation")) {
            ConservationModel& own = model.conservation.emplace_back();
            entry.at("informant").get_to(own.informant);
            entry.at("trained_on").get_to(own.trainedOn);
            entry.at("divergence").get_to(own.divergence);
            own.scores = readMarkovModel(entry);
        }
        if (const ModelJson joint = json.value("joint_informants", ModelJson()); !joint.is_null()) {
            model.joint = readJointInformantModel(joint);
        }
        if (const auto aligner = json.at("aligner").get<std::string>(); aligner != GenomeAligner::settings) {
            job.note({msg::otherAligner, text.origin, excerpt(aligner)});
        }
    });
    return model;
}

void writeGeneModel(std::ostream& out, const GeneModel& model) {
    ModelJson dna = ModelJson::array();
    for (const MarkovModel& scores : model.dna.byIsochore) {
        dna.push_back(toJson(scores));
    }
    ModelJson conservation = ModelJson::array();
    for (const ConservationModel& own : model.conservation) {
        conservation.push_back(
            {{"informant", own.informant}, {"trained_on", own.trainedOn}, {"divergence", own.divergence}});
        conservation.back().update(toJson(own.scores));
    }
    writeModel(out, kind,
               {{"method", model.dna.joint ? "joint" : "mars"},
                {"inputs", {"DNA", "alignments of informants"}},
                {"aligner", GenomeAligner::settings},
                {"dna_trained_on", model.dna.trainedOn},
                {"shortest_gap", model.dna.gaps.shortest},
                {"cut_gene", model.dna.gaps.cutGene},
                {"introns", toJson(model.dna.gaps.introns)},
                {"intergenic", toJson(model.dna.gaps.intergenic)},
                {"exon_lengths", model.dna.exons.knots},
                {"dna", dna},
                {"conservation", conservation},
                {"joint", model.dna.joint ? toJson(*model.dna.joint) : ModelJson()},
                {"joint_informants", model.joint ? toJson(*model.joint) : ModelJson()}});
}

} // namespace spliceglass::genes
