// Makes the transcript that a splicing event would give, from one that is known.
#pragma once

#include "core/sequence/transcript.hpp"

namespace spliceglass::discovery {

/// `base` with `introns` as its only introns within `span`, and all the rest of `span` in exons. It keeps its coding
/// region, which may no longer read through.
[[nodiscard]] Transcript respliced(Transcript base, Interval span, const std::vector<Interval>& introns);

/// `base` with `exon` in place of all that lies on its side of `intron`, which it adjoins. It keeps its coding region.
[[nodiscard]] Transcript withEnd(Transcript base, Interval intron, Interval exon);

/// Reads from the start to the first stop, or as far as the exons go. Nothing if the start is spliced out.
[[nodiscard]] std::optional<Transcript> reread(Transcript transcript, const DnaSource& genome);

} // namespace spliceglass::discovery
