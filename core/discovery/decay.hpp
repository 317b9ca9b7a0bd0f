// Nonsense-mediated decay.
#pragma once

#include "core/sequence/transcript.hpp"

namespace spliceglass::discovery {

/// Whether a stop lies more than 50 bases before a junction that the transcript, or another of its gene, has after it.
[[nodiscard]] bool likelyDecays(const Transcript& transcript, std::span<const Transcript> gene);

} // namespace spliceglass::discovery
