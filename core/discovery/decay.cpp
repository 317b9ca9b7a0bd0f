#include "core/discovery/decay.hpp"

namespace spliceglass::discovery {

bool likelyDecays(const Transcript& transcript, std::span<const Transcript> gene) {
    constexpr Position safeDistance = 50;
    // Reading on through a long intron is more likely a different end of the messenger.
    constexpr Position longestRetained = 1'000;
    if (!transcript.coding || !transcript.coding->hasStop) {
        return false;
    }
    const auto turned = [&](Interval interval) { return transcript.isReverse() ? interval.mirrored(0) : interval; };
    const std::vector<Interval> own = transcript.codingExons();
    const Interval last = turned(transcript.isReverse() ? own.front() : own.back());
    const auto hasLaterJunction = [&](const Transcript& other) {
        std::vector<Interval> exons(other.exons.size());
        std::ranges::transform(other.exons, exons.begin(), turned);
        std::ranges::sort(exons);
        const auto next = std::ranges::lower_bound(exons, last.end, {}, &Interval::end);
        if (next == exons.end()) {
            return false;
        }
        const bool retains = next != exons.begin() && std::prev(next)->overlaps(last) &&
                             next->begin - std::prev(next)->end <= longestRetained;
        Position toLastJunction = next->begin - last.end;
        std::for_each(next, exons.end() - 1, [&](Interval exon) { toLastJunction += exon.length(); });
        return (next->begin < last.end || retains) && next + 1 != exons.end() && toLastJunction > safeDistance;
    };
    return hasLaterJunction(transcript) || std::ranges::any_of(gene, hasLaterJunction);
}

} // namespace spliceglass::discovery
