// Coordinates on DNA and proteins: always 0-based and half-open.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace spliceglass {

using Position = std::int64_t;

struct Interval {
    Position begin = 0;
    Position end = 0;

    [[nodiscard]] constexpr Position length() const { return end - begin; }
    [[nodiscard]] constexpr bool empty() const { return end <= begin; }
    [[nodiscard]] constexpr Position middle() const { return begin + length() / 2; }
    [[nodiscard]] constexpr bool contains(Position position) const { return begin <= position && position < end; }
    [[nodiscard]] constexpr bool contains(Interval other) const { return begin <= other.begin && other.end <= end; }
    [[nodiscard]] constexpr bool overlaps(Interval other) const { return !clippedTo(other).empty(); }
    [[nodiscard]] constexpr Interval shifted(Position by) const { return {begin + by, end + by}; }
    [[nodiscard]] constexpr Interval widened(Position by) const { return {begin - by, end + by}; }
    /// One of `count` equal parts, each of at least one base.
    [[nodiscard]] constexpr Interval part(Position index, Position count) const {
        const Position first = begin + index * length() / count;
        return {first, std::max(first + 1, begin + (index + 1) * length() / count)};
    }
    /// The same bases, counted from the other end of a sequence of length `total`.
    [[nodiscard]] constexpr Interval mirrored(Position total) const { return {total - end, total - begin}; }

    [[nodiscard]] constexpr Interval clippedTo(Interval bounds) const {
        const Position first = std::max(begin, bounds.begin);
        return {first, std::max(first, std::min(end, bounds.end))};
    }
    [[nodiscard]] constexpr Interval joinedWith(Interval other) const {
        return {std::min(begin, other.begin), std::max(end, other.end)};
    }

    void serialize(auto& archive) { archive(begin, end); }

    auto operator<=>(const Interval&) const = default;
};

enum class Strand : std::uint8_t { forward, reverse };

[[nodiscard]] constexpr char symbolOf(Strand strand) {
    return strand == Strand::forward ? '+' : '-';
}

[[nodiscard]] constexpr std::string_view slice(std::string_view letters, Interval interval) {
    return letters.substr(static_cast<std::size_t>(interval.begin), static_cast<std::size_t>(interval.length()));
}

} // namespace spliceglass
