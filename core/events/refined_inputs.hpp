// What the networks of `refined` read: the contrast, and what it leaves unexplained.
#pragma once

#include "core/events/ensemble.hpp"
#include "core/events/links.hpp"

namespace spliceglass::events {

[[nodiscard]] std::span<const Phrase> refinedInputNames();

/// For all links of two events, or for one of them alone.
[[nodiscard]] Inputs refinedInputs(std::span<const Link> links, const Background& background);

/// The inputs as the networks see them: counts, which span orders of magnitude, by their logarithm.
[[nodiscard]] Inputs compressedRefinedInputs(Inputs values);

} // namespace spliceglass::events
