// Protein isoforms, as the readers of databases deliver them.
#pragma once

#include "core/sequence/alignment_path.hpp"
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

/// How the input says that an isoform is made: from a reference protein, or from one strand of a genome.
struct Derivation {
    std::string reference;
    std::vector<Variant> variants{}; ///< In ascending order, without overlaps.
    /// For a genome: the residues whose codons lie whole in one exon, and a number for each codon that its place and
    /// frame determine.
    std::vector<IntervalPair> codons{};
};

struct Isoform {
    std::string id{};
    std::string residues{};
    std::string name{}; ///< Such as "M2"; often empty.
    std::optional<Derivation> derivation{};
    bool missingStart = false; ///< A fragment: what lies beyond this end is unknown.
    bool missingEnd = false;
};

/// A statement that a database makes about a gene or one of its isoforms.
struct Statement {
    enum class Kind : std::uint8_t { function, tissue, disease, isoformNote, domain, site, citation };

    Kind kind = Kind::function;
    std::string text{};
    std::string isoform{}; ///< The id of the one that it applies to, or on which `place` lies; empty for all.
    std::optional<Interval> place{};
    std::vector<std::string>
        evidence{}; ///< Such as "ECO:0000269|PubMed:123"; for a citation, "PubMed:123" and "DOI:...".

    bool operator==(const Statement&) const = default;
};

struct IsoformRecord {
    Isoform isoform{};
    std::string fastaId{}; ///< The whole first word of a FASTA header, which BLAST would report.
    std::string species{};
    std::string gene{}; ///< Empty where the input names none.
    std::string description{};
    FilePlace place{};
    std::string geneId{};  ///< Ensembl's or NCBI's, without a version; it joins files that name the gene differently.
    std::string otherId{}; ///< Its transcript's, by which it is found too.
    std::vector<Statement> statements{};
};

} // namespace spliceglass
