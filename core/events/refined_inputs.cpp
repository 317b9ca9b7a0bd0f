#include "core/events/refined_inputs.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/share.hpp"

#include <array>
#include <cmath>

namespace spliceglass::events {
namespace {

struct Evidence {
    std::span<const Link> links;
    const Background& background;

    template <typename Measure>
    [[nodiscard]] double sum(const Measure& measure) const {
        double total = 0;
        for (const Link& link : links) {
            total += static_cast<double>(std::invoke(measure, link));
        }
        return total;
    }

    template <typename Measure>
    [[nodiscard]] double least(const Measure& measure) const {
        double lowest = std::numeric_limits<double>::max();
        for (const Link& link : links) {
            lowest = std::min(lowest, static_cast<double>(std::invoke(measure, link)));
        }
        return lowest;
    }

    [[nodiscard]] const Link& weakest() const { return *std::ranges::min_element(links, {}, &Link::contrast); }
};

struct Input {
    Phrase name;
    bool isCount;
    double (*measure)(const Evidence&);
};

/// A residue or two of a short stretch say little, so its identity is drawn towards that of its flanks.
double stretchIdentity(const Link& link) {
    constexpr double flankWeight = 3;
    const auto shrunk = [&](std::optional<float> identity, Interval stretch) {
        const auto length = static_cast<double>(stretch.length());
        return identity ? (*identity * length + flankWeight * link.flankIdentity) / (length + flankWeight) : 1;
    };
    const Change change = link.query.value_or(Change{});
    return std::min(shrunk(link.identityAC, change.a), shrunk(link.identityBD, change.b));
}

using E = const Evidence&;
using L = const Link&;

constexpr std::array inputs{
    Input{msg::contrast, false,
          [](E all) {
              return shareOf(all.sum(&Link::agreement),
                             std::sqrt(all.sum(&Link::queryDistance) * all.sum(&Link::candidateDistance)));
          }},
    Input{msg::weakestContrast, false, [](E all) { return all.weakest().contrast(); }},
    Input{msg::queryDistance, true, [](E all) { return all.sum(&Link::queryDistance); }},
    Input{msg::candidateDistance, true, [](E all) { return all.sum(&Link::candidateDistance); }},
    Input{msg::residual, true,
          [](E all) {
              return all.sum(
                  [](L link) { return std::max(0, link.queryDistance + link.candidateDistance - 2 * link.agreement); });
          }},
    Input{msg::placeCount, true, [](E all) { return static_cast<double>(all.links.size()); }},
    Input{msg::unmatchedCount, true, [](E all) { return all.sum([](L link) { return !link.hasBoth(); }); }},
    Input{msg::weakestSize, true, [](E all) { return static_cast<double>(all.weakest().size()); }},
    Input{
        msg::innerDisagreement, true,
        [](E all) { return all.sum([](L link) { return link.atStart || link.atEnd ? 0 : link.lengthDisagreement; }); }},
    Input{msg::startDisagreement, true,
          [](E all) { return all.sum([](L link) { return link.atStart ? link.lengthDisagreement : 0; }); }},
    Input{msg::endDisagreement, true,
          [](E all) { return all.sum([](L link) { return link.atEnd ? link.lengthDisagreement : 0; }); }},
    Input{msg::relativeDisagreement, false,
          [](E all) {
              return -all.least([](L link) { return -std::min(1.0, shareOf(link.lengthDisagreement, link.size())); });
          }},
    Input{msg::misplacedResidues, true, [](E all) { return all.sum(&Link::misplaced); }},
    Input{msg::gapResidues, true, [](E all) { return all.sum(&Link::gapResidues); }},
    Input{msg::edgeGapResidues, true, [](E all) { return all.sum(&Link::edgeGapResidues); }},
    Input{msg::gapRuns, true, [](E all) { return all.sum(&Link::gapRuns); }},
    Input{msg::stretchIdentity, false, [](E all) { return 100 * all.least(stretchIdentity); }},
    Input{msg::flankIdentity, false, [](E all) { return 100 * all.least(&Link::flankIdentity); }},
    Input{msg::rivalry, true, [](E all) { return all.background.rivalry - 1; }},
    Input{msg::sharedDifference, true, [](E all) { return 100 * (1 - all.background.identity); }},
    Input{msg::sharedGaps, true, [](E all) { return 1000 * all.background.gapRunsPerResidue; }},
};

constexpr std::array<Phrase, inputs.size()> names = [] {
    std::array<Phrase, inputs.size()> all{};
    std::ranges::transform(inputs, all.begin(), &Input::name);
    return all;
}();

} // namespace

std::span<const Phrase> refinedInputNames() {
    return names;
}

Inputs refinedInputs(std::span<const Link> links, const Background& background) {
    Inputs values(inputs.size());
    std::ranges::transform(inputs, values.begin(),
                           [&](const Input& input) { return input.measure({links, background}); });
    return values;
}

Inputs compressedRefinedInputs(Inputs values) {
    std::ranges::transform(inputs, values, values.begin(),
                           [](const Input& input, double value) { return input.isCount ? std::log1p(value) : value; });
    return values;
}

} // namespace spliceglass::events
