#include "core/sequence/exact_matches.hpp"

#include <bit>
#include <functional>

namespace spliceglass {
namespace {

// Repeats give quadratically many matches. These bounds keep the work linear, at the cost of the best chain there.
constexpr std::int32_t mostPlacesPerWord = 32;
constexpr std::size_t mostMatches = 2'000;

/// For words of a few letters, at which std::hash takes most of the time. The highest bits are the best.
std::uint64_t hashOfWord(std::string_view word) {
    constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
    std::uint64_t packed = 0;
    for (const char letter : word) {
        packed = std::rotl(packed, 5) ^ static_cast<std::uint8_t>(letter);
    }
    return packed * goldenRatio;
}

std::vector<IntervalPair> maximalMatches(std::string_view first, std::string_view second, Position shortest) {
    std::vector<IntervalPair> matches;
    if (std::min(std::ssize(first), std::ssize(second)) < shortest) {
        return matches;
    }
    std::vector<std::int32_t> firstPlace(std::bit_ceil(2 * second.size()), -1);
    std::vector<std::int32_t> nextPlace(second.size());
    const auto bucket = [&, shift = std::countl_zero(firstPlace.size()) + 1](std::string_view letters,
                                                                             Position at) -> std::int32_t& {
        return firstPlace[hashOfWord(slice(letters, {at, at + shortest})) >> shift];
    };
    for (Position at = std::ssize(second) - shortest; at >= 0; --at) {
        std::int32_t& head = bucket(second, at);
        nextPlace[at] = head;
        head = static_cast<std::int32_t>(at);
    }
    for (Position at = 0; at + shortest <= std::ssize(first); ++at) {
        std::int32_t tried = 0;
        for (Position other = bucket(first, at); other >= 0 && tried++ < mostPlacesPerWord; other = nextPlace[other]) {
            if (at > 0 && other > 0 && first[at - 1] == second[other - 1]) {
                continue;
            }
            const std::string_view rest = first.substr(at);
            const Position length = std::ranges::mismatch(rest, second.substr(other)).in1 - rest.begin();
            if (length >= shortest) {
                matches.push_back({{at, at + length}, {other, other + length}});
            }
        }
    }
    if (matches.size() > mostMatches) {
        std::ranges::stable_sort(matches, std::greater(),
                                 [](const IntervalPair& match) { return match.first.length(); });
        matches.resize(mostMatches);
        std::ranges::sort(matches);
    }
    return matches;
}

/// What is left of `match` beyond the end of `earlier` in both proteins.
IntervalPair beyond(const IntervalPair& match, const IntervalPair& earlier) {
    const Position overlap =
        std::max({Position{0}, earlier.first.end - match.first.begin, earlier.second.end - match.second.begin});
    return {{match.first.begin + overlap, match.first.end}, {match.second.begin + overlap, match.second.end}};
}

} // namespace

std::vector<IntervalPair> chainExactMatches(std::string_view first, std::string_view second, Position shortest) {
    const std::vector<IntervalPair> matches = maximalMatches(first, second, shortest);
    // Each further match must pay for itself, so that one long match beats the same residues in pieces.
    const Position toll = shortest / 2;
    std::vector<Position> covered(matches.size());
    std::vector<std::ptrdiff_t> previous(matches.size(), -1);
    std::ptrdiff_t best = -1;
    for (std::ptrdiff_t index = 0; index < std::ssize(matches); ++index) {
        covered[index] = matches[index].first.length();
        for (std::ptrdiff_t earlier = 0; earlier < index; ++earlier) {
            const Position gain = beyond(matches[index], matches[earlier]).first.length() - toll;
            if (gain > 0 && covered[earlier] + gain > covered[index]) {
                covered[index] = covered[earlier] + gain;
                previous[index] = earlier;
            }
        }
        if (best < 0 || covered[index] > covered[best]) {
            best = index;
        }
    }
    std::vector<IntervalPair> chain;
    for (std::ptrdiff_t index = best; index >= 0; index = previous[index]) {
        chain.push_back(previous[index] < 0 ? matches[index] : beyond(matches[index], matches[previous[index]]));
    }
    std::ranges::reverse(chain);
    return chain;
}

} // namespace spliceglass
