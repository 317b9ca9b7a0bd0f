// Finds the sequences of a genome under the names that another file gives them: 1, chr1 and Chr1 are one.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/support/job.hpp"

namespace spliceglass {

/// The name without "chr" and case. M and MT are the same here.
[[nodiscard]] std::string looseSequenceName(std::string_view name);

/// For one thread.
class NameMatcher {
public:
    /// `genome` must outlive the matcher.
    explicit NameMatcher(const DnaSource& genome) : genome_(genome) {}

    /// The same name always matches. Another spelling matches unless `length` disagrees; for the mitochondrion, of
    /// which assemblies use different versions, the length must be known.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name, std::optional<Position> length);

    /// Tells of the other spellings that matched, if any did.
    void noteRenamed(const Job& job) const;

private:
    const DnaSource& genome_;
    std::unordered_multimap<std::string, std::size_t> byLooseName_;
    std::optional<Message> renamed_;
};

} // namespace spliceglass
