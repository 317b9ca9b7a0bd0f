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
    /// Their `isoform` is still as the entry words it: an id, "Isoform 2", or the scope of a citation.
    std::vector<Statement> statements{};
};

/// UniProt nests under ten deep.
inline constexpr std::size_t deepestNesting = 64;

// The three formats spell the same terms in different ways; these take any of them.
[[nodiscard]] UniProtEntry::Source sourceNamed(std::string_view status);
[[nodiscard]] std::optional<Statement::Kind> kindOfComment(std::string_view topic);
[[nodiscard]] std::optional<Statement::Kind> kindOfFeature(std::string_view type);

/// "ECO:0000269|PubMed:123", as in a flat file.
[[nodiscard]] std::string evidenceLabel(std::string_view code, std::string_view database, std::string_view id);

/// The ids of isoforms that entries name but give no sequence for.
struct IsoformsLeftOut {
    std::vector<std::string> external; ///< Another entry holds them.
    std::vector<std::string> notDescribed;
};

/// Fails where a variant does not fit the entry's sequence.
void expandIsoforms(const UniProtEntry& entry, const Sink<IsoformRecord>& sink, IsoformsLeftOut& leftOut);

} // namespace spliceglass
