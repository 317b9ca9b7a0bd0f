// Accuracy of predicted coding transcripts at EGASP's three levels.
#pragma once

#include "core/sequence/transcript.hpp"
#include "core/support/job.hpp"

#include <iosfwd>
#include <map>
#include <set>
#include <span>
#include <tuple>

namespace spliceglass::genes {

struct Accuracy {
    std::size_t real = 0;
    std::size_t found = 0; ///< Of the real ones.
    std::size_t predicted = 0;
    std::size_t right = 0; ///< Of the predicted ones.

    [[nodiscard]] double sensitivity() const;
    [[nodiscard]] double specificity() const;
    [[nodiscard]] double f1() const;
};

struct Evaluation {
    Accuracy exons;
    Accuracy transcripts;
    Accuracy genes;
    std::size_t alternativeGenes = 0;      ///< Reference genes with several coding transcripts.
    std::size_t alternativeGenesFound = 0; ///< Those with two or more predicted exactly.
};

/// Coding transcripts, to look others up in. They must outlive the set.
class StructureSet {
public:
    /// A sequence, whether it is read in reverse, and coding exons.
    using Structure = std::tuple<std::string_view, bool, std::vector<Interval>>;

    explicit StructureSet(std::span<const Transcript> transcripts);

    [[nodiscard]] bool contains(const Transcript& transcript) const;
    [[nodiscard]] bool hasSequence(std::string_view name) const;

private:
    std::set<Structure> structures_;
};

enum class ExonMatch : std::uint8_t { exact, partial, none };

/// The coding exons of some transcripts, which must outlive the set.
class ExonSet {
public:
    explicit ExonSet(std::span<const Transcript> transcripts);

    /// Of a coding exon of `transcript`, on its strand.
    [[nodiscard]] ExonMatch matchOf(const Transcript& transcript, Interval exon) const;

private:
    struct Exons {
        std::vector<Interval> distinct;
        std::vector<Interval> covered;
    };

    std::map<std::pair<std::string_view, bool>, Exons> byStrand_;
};

struct Reference {
    std::vector<Transcript> complete;
    /// What only these hold is neither right nor wrong.
    std::vector<Transcript> partial{};
};

/// Transcripts are compared by coding exons with the stop codon, and identical ones count once. Predictions that
/// overlap on one strand are one gene, which is right if one of its transcripts is exact.
/// Fails if the two have no sequence name in common.
[[nodiscard]] Evaluation evaluate(const Reference& reference, std::span<const Transcript> predicted);

/// Gives predictions the reference's spelling of their sequence's name, as chr1 for 1, and says so.
void adoptSequenceNames(std::vector<Transcript>& predicted, std::span<const Transcript> reference, const Job& job);

void writeEvaluationTable(std::ostream& out, const Evaluation& evaluation);
void writeEvaluationJson(std::ostream& out, const Evaluation& evaluation);

} // namespace spliceglass::genes
