// Protein isoforms, as the readers of databases deliver them.
#pragma once

#include "core/sequence/interval.hpp"
#include "core/support/message.hpp"

#include <optional>
#include <string>
#include <vector>

namespace spliceglass {

/// Nearly three times titin.
inline constexpr Position longestProtein = 100'000;

/// A stretch of a reference protein, and what stands in its place.
struct Variant {
    Interval replaced;
    std::string replacement;

    auto operator<=>(const Variant&) const = default;
};

/// How the input says that an isoform is made from a reference protein.
struct Derivation {
    std::string reference;
    std::vector<Variant> variants; ///< In ascending order, without overlaps.
};

struct Isoform {
    std::string id{};
    std::string residues{};
    std::string name{}; ///< Such as "M2"; often empty.
    std::optional<Derivation> derivation{};
    bool missingStart = false; ///< A fragment: what lies beyond this end is unknown.
    bool missingEnd = false;
};

struct IsoformRecord {
    Isoform isoform{};
    std::string fastaId{}; ///< The whole first word of a FASTA header, which BLAST would report.
    std::string species{};
    std::string gene{}; ///< Empty where the input names none.
    std::string description{};
    FilePlace place{};
};

} // namespace spliceglass
