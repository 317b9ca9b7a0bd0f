// The kinds of alternative splicing, as they show in a messenger.
#pragma once

#include "core/support/terms.hpp"

#include <array>

namespace spliceglass {

enum class SpliceKind : std::uint8_t {
    skippedExon,
    skippedExons,
    alternativeDonor,
    alternativeAcceptor,
    retainedIntron,
    mutuallyExclusiveExons,
    alternativeFirstExon,
    alternativeLastExon,
    complex
};

inline constexpr std::array spliceKindNames{
    term::skippedExon,          term::skippedExons,        term::alternativeDonor,
    term::alternativeAcceptor,  term::retainedIntron,      term::mutuallyExclusiveExons,
    term::alternativeFirstExon, term::alternativeLastExon, term::complex};

[[nodiscard]] constexpr Phrase nameOf(SpliceKind kind) {
    return spliceKindNames.at(static_cast<std::size_t>(kind));
}

} // namespace spliceglass
