// A splicing event: two isoforms of one gene, and the changes between them.
#pragma once

#include "core/sequence/changes.hpp"
#include "core/sequence/isoform_database.hpp"

namespace spliceglass::events {

/// The paper sets aside changes of fewer residues than this.
inline constexpr Position smallestMajorChange = 10;

struct IsoformPair {
    IsoformIndex a{};
    IsoformIndex b{};

    [[nodiscard]] IsoformPair swapped() const { return {b, a}; }
    auto operator<=>(const IsoformPair&) const = default;
};

/// Holds its own copies, so it may come from a database or from the user.
struct Event {
    Isoform a;
    Isoform b;
    std::vector<Change> changes;
    std::optional<GeneIndex> gene; ///< Absent for the user's own sequences.
    IsoformPair pair{};            ///< Only with a gene.
};

/// Fails at `place` unless the two differ.
[[nodiscard]] Event eventOf(Isoform a, Isoform b, const std::optional<FilePlace>& place = {});

[[nodiscard]] Event eventOf(const IsoformDatabase& database, IsoformPair pair);

/// An event with the names of its gene and species, which are empty for the user's own sequences.
struct NamedEvent {
    Event event;
    std::string gene{};
    std::string species{};
};

[[nodiscard]] NamedEvent named(const IsoformDatabase& database, const Event& event);

/// Two isoforms as the user named them.
struct NamedPair {
    IsoformPair pair;
    std::string a;
    std::string b;
};

/// By their ids in the database.
[[nodiscard]] NamedPair namedPair(const IsoformDatabase& database, IsoformPair pair);

/// Fails at `place` unless the ids name two different proteins of one gene.
[[nodiscard]] NamedPair findPair(const IsoformDatabase& database, std::string_view a, std::string_view b,
                                 const std::optional<FilePlace>& place = {});

/// Whether even the largest change is under `smallestMajorChange`.
[[nodiscard]] bool isMicro(std::span<const Change> changes);

/// Such as "389-433>389-433,500-531>none".
[[nodiscard]] std::string labelOf(std::span<const Change> changes);

} // namespace spliceglass::events
