// Lists of spliced exons: the tables of rMATS and vast-tools, SUPPA's event ids, and BED.
#pragma once

#include "core/sequence/interval.hpp"
#include "core/sequence/splice_kind.hpp"
#include "core/support/job.hpp"

#include <filesystem>

namespace spliceglass {

struct ListedEvent {
    std::string id;
    std::string sequence;
    std::optional<Strand> strand{};
    /// Absent for a row that describes nothing that we can follow.
    std::optional<SpliceKind> kind{};
    /// The introns of the inclusion form and of the other, in order. BED gives none.
    std::array<std::vector<Interval>, 2> introns{};
    /// What only the inclusion form has: the exon, the longer end, or the retained intron.
    Interval own{};
    Interval otherEnd{};              ///< For a first or last exon, the one that the other form has in its place.
    std::vector<std::string> cells{}; ///< The user's row.

    [[nodiscard]] bool isAtEnd() const {
        return kind == SpliceKind::alternativeFirstExon || kind == SpliceKind::alternativeLastExon;
    }
};

struct ExonList {
    FilePlace file;
    std::vector<std::string> headings{};
    std::vector<ListedEvent> events{};
};

inline constexpr std::size_t mostListedEvents = 500'000;

/// Except for BED, which is annotation too.
[[nodiscard]] bool startsAsExonList(std::string_view start);

[[nodiscard]] ExonList readExonList(const std::filesystem::path& path, const Job& job);

} // namespace spliceglass
