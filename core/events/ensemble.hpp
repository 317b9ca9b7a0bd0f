// The hundred networks that vote on a candidate, and the model file that holds them.
#pragma once

#include "core/support/job.hpp"

#include <array>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>

namespace spliceglass {
class Committee;
}

namespace spliceglass::events {

enum class Method : std::uint8_t { refined, published, control };

/// The default comes first.
inline constexpr std::array methods{Method::refined, Method::published, Method::control};

[[nodiscard]] std::string_view nameOf(Method method);

/// What the networks of a method read, in order.
[[nodiscard]] std::span<const Phrase> inputsOf(Method method);

using Inputs = std::vector<double>;

struct Vote {
    static constexpr double threshold = 0.5;

    std::vector<float> outputs; ///< One for each network, from 0 to 1.

    [[nodiscard]] std::int32_t inFavour() const;
    [[nodiscard]] double share() const;
    [[nodiscard]] double mean() const;
    /// The paper's rule: half the networks, and a mean of one half.
    [[nodiscard]] bool accepts() const { return share() >= threshold && mean() >= threshold; }
};

struct EnsembleParameters {
    Method method = Method::control;
    std::string trainedOn{};
    /// All but a few of the labelled pairs are at least this identical.
    float leastValidatedIdentity = 0;
    /// Inputs are standardised with these.
    std::vector<float> means{};
    std::vector<float> deviations{};
    std::int32_t hiddenUnits = 0;
    std::vector<std::vector<float>> networks{};
    std::string identity{}; ///< Of the file that it was read from.
};

class Ensemble {
public:
    static constexpr std::size_t networkCount = 100;

    explicit Ensemble(EnsembleParameters parameters);

    [[nodiscard]] const EnsembleParameters& parameters() const { return parameters_; }
    [[nodiscard]] Method method() const { return parameters_.method; }
    /// Not for `control`, which has no networks.
    [[nodiscard]] Vote vote(const Inputs& inputs) const;

private:
    EnsembleParameters parameters_;
    std::shared_ptr<const Committee> committee_;
};

struct LabelledInputs {
    Inputs inputs;
    bool homologous = false;
    bool simulated = false;
    double identity = 0;
    std::size_t family = 0;
};

/// For `published`, each network sees the rarer class oversampled to the size of the other. For `refined`, whose
/// outputs must be probabilities, each sees the classes as they are, in a bootstrap sample of the families.
[[nodiscard]] EnsembleParameters trainNetworks(Method method, std::span<const LabelledInputs> examples, const Job& job);

/// From `path`, or the shipped one without it. Without a `method`, the file's own or else the default is taken.
[[nodiscard]] Ensemble loadEnsemble(std::optional<Method> method, const std::optional<std::filesystem::path>& path,
                                    const Job& job);
void writeEnsemble(std::ostream& out, const Ensemble& trained);

} // namespace spliceglass::events
