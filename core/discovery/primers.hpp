// RT-PCR primers that tell the two forms of an event apart, designed by Primer3 and checked in silico.
#pragma once

#include "core/discovery/candidates.hpp"
#include "core/discovery/pcr.hpp"

namespace spliceglass::discovery {

/// Gives what `primer3_core` prints for this input. It is called from several threads.
using Primer3 = std::function<std::string(const std::string& input, const Job& job)>;

struct Assay {
    std::string event;
    /// The form that alone is amplified. Without one, the primers lie in the shared exons on both sides.
    std::optional<std::size_t> onlyForm{};
    std::optional<Message> failure{}; ///< Why there is no pair.
    PrimerPair primers{};
    std::array<double, 2> meltingPoints{};
    std::array<std::optional<Position>, 2> products{}; ///< Of forms A and B.
    std::vector<Position> otherProducts{};             ///< Further sizes, from the gene's other transcripts.
    std::optional<Position> genomicProduct{};          ///< From the gene's own DNA, if a sample holds any.
};

/// Three for each candidate: the flanking one, and one for each form.
[[nodiscard]] std::vector<Assay> designPrimers(std::span<const Candidate> candidates, const DnaSource& genome,
                                               const Primer3& primer3, const Job& job);

/// A row for each primer, which starts with its name and its sequence as suppliers want them.
[[nodiscard]] ResultTable orderSheet(std::span<const Assay> assays);

} // namespace spliceglass::discovery
