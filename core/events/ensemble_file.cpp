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

Ensemble loadEnsemble(Method method, const std::optional<std::filesystem::path>& path, const Job& job) {
    Ensemble ensemble;
    ensemble.method = method;
    if (method == Method::control) {
        return ensemble;
    }
    const ModelText text = path ? readModelText(*path, job) : shippedModelText(nameOf(method));
    parseModel(text, kind, [&](const ModelJson& json) {
        if (const auto found = json.at("method").get<std::string>(); found != nameOf(method)) {
            throw Error({msg::modelOfOtherMethod, excerpt(found), nameOf(method)}, FilePlace{text.origin});
        }
        json.at("trained_on").get_to(ensemble.trainedOn);
        json.at("means").get_to(ensemble.means);
        json.at("deviations").get_to(ensemble.deviations);
        json.at("hidden_units").get_to(ensemble.hiddenUnits);
        json.at("networks").get_to(ensemble.networks);

        const NetworkShape shape{std::ssize(inputsOf(method)), ensemble.hiddenUnits};
        const auto fits = [&](const std::vector<float>& weights) { return std::ssize(weights) == shape.weightCount(); };
        requireInModel(json.at("inputs").get<std::vector<std::string>>() == inputNames(method), "inputs");
        requireInModel(std::ssize(ensemble.means) == shape.inputs, "means");
        requireInModel(std::ssize(ensemble.deviations) == shape.inputs && std::ranges::min(ensemble.deviations) > 0,
                       "deviations");
        requireInModel(shape.hidden > 0 && !ensemble.networks.empty() && std::ranges::all_of(ensemble.networks, fits),
                       "networks");
    });
    return ensemble;
}

void writeEnsemble(std::ostream& out, const Ensemble& ensemble) {
    writeModel(out, kind,
               {{"method", nameOf(ensemble.method)},
                {"aligner", "global, BLOSUM62, gap=11+n"},
                {"trained_on", ensemble.trainedOn},
                {"inputs", inputNames(ensemble.method)},
                {"means", ensemble.means},
                {"deviations", ensemble.deviations},
                {"hidden_units", ensemble.hiddenUnits},
                {"networks", ensemble.networks}});
}

} // namespace spliceglass::events
