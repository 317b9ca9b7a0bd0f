#include "core/sequence/junction.hpp"

#include "core/sequence/dna.hpp"
#include "core/support/text.hpp"

namespace spliceglass {

std::optional<Strand> splicedStrand(const DnaSource& genome, Locus intron) {
    const auto [begin, end] = intron.interval;
    if (end - begin < 4 || !genome.whole(intron.sequence).interval.contains(intron.interval)) {
        return std::nullopt;
    }
    const std::string ends = upperCase(genome.fetch({intron.sequence, {begin, begin + 2}}) +
                                       genome.fetch({intron.sequence, {end - 2, end}}));
    const auto isSpliced = [](std::string_view motif) { return motif == "GTAG" || motif == "GCAG" || motif == "ATAC"; };
    if (isSpliced(ends)) {
        return Strand::forward;
    }
    return isSpliced(reverseComplement(ends)) ? std::optional(Strand::reverse) : std::nullopt;
}

Junctions::Junctions(std::vector<Junction> junctions) {
    std::ranges::sort(junctions);
    for (const Junction& junction : junctions) {
        if (sorted_.empty() || sorted_.back().intron != junction.intron) {
            sorted_.push_back({junction.intron, 0});
        }
        sorted_.back().reads += junction.reads;
        longest_ = std::max(longest_, junction.intron.interval.length());
    }
}

std::int64_t Junctions::readsOf(Locus intron) const {
    const auto found = std::ranges::lower_bound(sorted_, intron, {}, &Junction::intron);
    return found != sorted_.end() && found->intron == intron ? found->reads : 0;
}

std::vector<Junction> Junctions::at(Locus locus) const {
    const auto from = [&](Position begin) {
        return std::ranges::lower_bound(sorted_, Locus{locus.sequence, {begin, begin}}, {}, &Junction::intron);
    };
    std::vector<Junction> found;
    std::copy_if(from(locus.interval.begin - longest_), from(locus.interval.end), std::back_inserter(found),
                 [&](const Junction& junction) { return junction.intron.interval.overlaps(locus.interval); });
    return found;
}

} // namespace spliceglass
