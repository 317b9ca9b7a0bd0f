#include "core/events/ensemble.hpp"

#include "core/learn/network.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/model_file.hpp"
#include "core/support/text.hpp"

#include <nlohmann/json.hpp>

namespace spliceglass::events {
namespace {

constexpr ModelKind kind{"event ensemble", 1};

std::vector<std::string> inputNames(Method method) {
    std::vector<std::string> names;
    std::ranges::transform(inputsOf(method), std::back_inserter(names), &Phrase::id);
    return names;
}

} // namespace

Ensemble loadEnsemble(std::optional<Method> method, const std::optional<std::filesystem::path>& path, const Job& job) {
    EnsembleParameters ensemble;
    if (method == Method::control) {
        return Ensemble(ensemble);
    }
    const ModelText text =
        path ? readModelText(*path, job) : shippedModelText(nameOf(method.value_or(methods.front())));
    parseModel(text, kind, [&](const ModelJson& json) {
        const auto name = json.at("method").get<std::string>();
        const auto* const own = std::ranges::find(methods, name, nameOf);
        if (own == methods.end() || *own != method.value_or(*own)) {
            throw Error({msg::modelOfOtherMethod, excerpt(name), nameOf(method.value_or(methods.front()))},
                        FilePlace{text.origin});
        }
        ensemble.method = *own;
        ensemble.identity = text.identity();
        if (ensemble.method == Method::control) {
            return;
        }
        json.at("least_validated_identity").get_to(ensemble.leastValidatedIdentity);
        json.at("trained_on").get_to(ensemble.trainedOn);
        json.at("means").get_to(ensemble.means);
        json.at("deviations").get_to(ensemble.deviations);
        json.at("hidden_units").get_to(ensemble.hiddenUnits);
        json.at("networks").get_to(ensemble.networks);

        const NetworkShape shape{std::ssize(inputsOf(*own)), ensemble.hiddenUnits};
        const auto fits = [&](const std::vector<float>& weights) { return std::ssize(weights) == shape.weightCount(); };
        requireInModel(json.at("inputs").get<std::vector<std::string>>() == inputNames(*own), "inputs");
        requireInModel(std::ssize(ensemble.means) == shape.inputs, "means");
        requireInModel(std::ssize(ensemble.deviations) == shape.inputs && std::ranges::min(ensemble.deviations) > 0,
                       "deviations");
        requireInModel(shape.hidden > 0 && !ensemble.networks.empty() && std::ranges::all_of(ensemble.networks, fits),
                       "networks");
    });
    return Ensemble(std::move(ensemble));
}

void writeEnsemble(std::ostream& out, const Ensemble& trained) {
    const EnsembleParameters& ensemble = trained.parameters();
    writeModel(out, kind,
               {{"method", nameOf(ensemble.method)},
                {"aligner", "global, BLOSUM62, gap=11+n"},
                {"trained_on", ensemble.trainedOn},
                {"least_validated_identity", ensemble.leastValidatedIdentity},
                {"inputs", inputNames(ensemble.method)},
                {"means", ensemble.means},
                {"deviations", ensemble.deviations},
                {"hidden_units", ensemble.hiddenUnits},
                {"networks", ensemble.networks}});
}

} // namespace spliceglass::events
