// The hundred networks that vote on a candidate, and the model file that holds them.
#pragma once

#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>

namespace spliceglass::events {

enum class Method : std::uint8_t { published, control };

inline constexpr Method defaultMethod = Method::published;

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

struct Ensemble {
    static constexpr std::size_t networkCount = 100;

    Method method = defaultMethod;
    std::string trainedOn;
    /// Inputs are standardised with these.
    std::vector<float> means;
    std::vector<float> deviations;
    std::int32_t hiddenUnits = 0;
    std::vector<std::vector<float>> networks;

    [[nodiscard]] std::vector<Vote> vote(std::span<const Inputs> candidates) const;
};

struct LabelledInputs {
    Inputs inputs;
    bool homologous = false;
};

/// Each network sees all of the commoner class, and the rarer class oversampled at random to the same number.
[[nodiscard]] Ensemble trainEnsemble(Method method, std::span<const LabelledInputs> examples, const Job& job);

/// From `path`, or the shipped one without it. Fails if the file was trained for another method.
[[nodiscard]] Ensemble loadEnsemble(Method method, const std::optional<std::filesystem::path>& path, const Job& job);
void writeEnsemble(std::ostream& out, const Ensemble& ensemble);

} // namespace spliceglass::events
