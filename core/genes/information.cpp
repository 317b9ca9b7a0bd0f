#include "core/genes/information.hpp"

#include "core/genes/exon.hpp"
#include "core/support/share.hpp"

#include <cmath>
#include <numeric>

namespace spliceglass::genes {
namespace {

/// Of a choice between two, times their number.
double totalEntropy(Position one, Position other) {
    const auto term = [&](Position count) {
        return count == 0 ? 0 : -static_cast<double>(count) * std::log2(shareOf(count, one + other));
    };
    return term(one) + term(other);
}

Position sumOf(const std::array<Position, symbol::count>& counts) {
    return std::reduce(counts.begin(), counts.end());
}

void count(SymbolCounts& counts, const Codes& symbols, Interval window, const std::vector<Interval>& members) {
    for (const std::uint8_t own : symbols) {
        ++counts[0].at(own);
    }
    for (auto member = std::ranges::upper_bound(members, window.begin, {}, &Interval::end);
         member != members.end() && member->begin < window.end; ++member) {
        const Interval inside = member->clippedTo(window).shifted(-window.begin);
        for (const std::uint8_t own : std::span(symbols).subspan(inside.begin, inside.length())) {
            --counts[0].at(own);
            ++counts[1].at(own);
        }
    }
}

struct Classes {
    std::vector<Interval> coding;
    std::vector<Interval> ends;
};

std::map<std::string_view, Classes> classesOf(std::span<const Transcript> reference) {
    std::map<std::string_view, Classes> bySequence;
    for (const Transcript& transcript : reference) {
        if (const std::optional<CodingRegion>& coding = transcript.coding) {
            Classes& classes = bySequence[transcript.sequence];
            std::ranges::copy(transcript.codingExons(), std::back_inserter(classes.coding));
            // Both windows reach equally far on either side, so the strand only says which end is which.
            if (coding->hasStart) {
                classes.ends.push_back(
                    windowOf(Signal::start).shifted(transcript.isReverse() ? coding->span.end : coding->span.begin));
            }
            if (coding->hasStop) {
                classes.ends.push_back(
                    windowOf(Signal::stop).shifted(transcript.isReverse() ? coding->span.begin : coding->span.end));
            }
        }
    }
    for (auto& [name, classes] : bySequence) {
        classes = {merged(std::move(classes.coding)), merged(std::move(classes.ends))};
    }
    return bySequence;
}

} // namespace

double informationGain(const SymbolCounts& counts) {
    double gain = totalEntropy(sumOf(counts[0]), sumOf(counts[1]));
    for (std::size_t own = 0; own < symbol::count; ++own) {
        gain -= totalEntropy(counts[0].at(own), counts[1].at(own));
    }
    return shareOf(gain, sumOf(counts[0]) + sumOf(counts[1]));
}

Information informationOf(const Informant& informant, const DnaSource& target, const std::vector<Locus>& loci,
                          std::span<const Transcript> reference, const Job& job) {
    std::map<std::string_view, Classes> bySequence = classesOf(reference);
    SymbolCounts coding{};
    SymbolCounts ends{};
    for (const Locus window : gridWindows(loci, 1 << 20)) {
        job.throwIfCancelled();
        const Codes symbols = informant.conservation(window, target.fetch(window));
        const Classes& classes = bySequence[target.sequences()[window.sequence].name];
        count(coding, symbols, window.interval, classes.coding);
        count(ends, symbols, window.interval, classes.ends);
    }
    const Position all = sumOf(coding[0]) + sumOf(coding[1]);
    return {shareOf(all - coding[0][symbol::unaligned] - coding[1][symbol::unaligned], all),
            shareOf(sumOf(coding[1]) - coding[1][symbol::unaligned], sumOf(coding[1])), informationGain(coding),
            informationGain(ends)};
}

} // namespace spliceglass::genes
