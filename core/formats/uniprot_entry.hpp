// A UniProt entry, whichever format it came in, and its expansion into isoforms.
#pragma once

#include "core/sequence/isoform.hpp"
#include "core/support/job.hpp"

namespace spliceglass {

struct UniProtEntry {
    struct SpliceVariant {
        std::string id{};
        std::optional<Interval> replaced{}; ///< Absent where UniProt does not know a boundary.
        std::string original{};             ///< Empty where the stretch is simply missing.
        std::string replacement{};
        std::int64_t line = 0;
    };

    enum class Source : std::uint8_t { displayed, described, external, notDescribed };

    struct NamedIsoform {
        std::string id{};
        std::string name{};
        Source source = Source::notDescribed;
        std::vector<std::string> variantIds{};
    };

    FilePlace place{};
    std::string accession{};
    std::string species{};
    std::string gene{};
    std::string description{};
    std::string residues{};
    bool fragment = false;
    std::vector<NamedIsoform> isoforms{};
    std::vector<SpliceVariant> variants{};
};

/// The ids of isoforms that entries name but give no sequence for.
struct IsoformsLeftOut {
    std::vector<std::string> external; ///< Another entry holds them.
    std::vector<std::string> notDescribed;
};

/// Fails where a variant does not fit the entry's sequence.
void expandIsoforms(const UniProtEntry& entry, const Sink<IsoformRecord>& sink, IsoformsLeftOut& leftOut);

} // namespace spliceglass
