// Places one exon in an informant, given how its surroundings align. Aligners know nothing of splice sites, so they
// misplace gaps beside them and stop short of them.
#pragma once

#include "core/genes/projection.hpp"

namespace spliceglass::genes {

/// Runs further from an exon than this say nothing of its boundaries.
inline constexpr Position exonFitReach = 30;

/// Gives upper-case bases for any interval.
using BaseReader = std::function<std::string(Interval)>;

/// All positions count in the direction of reading. `runs` are gapless and in order.
[[nodiscard]] ProjectedExon fitExon(const ExonDemands& exon, std::vector<IntervalPair> runs, const BaseReader& target,
                                    const BaseReader& informant);

struct GaplessMatch {
    Position offset = 0;
    /// A marginal match may be chance, so it shows an exon only if the splice sites and the frame are there too.
    bool isMarginal = false;
};

/// Where in `region` `query` matches better than chance allows. Its first and last `flank` bases count only if they
/// help.
[[nodiscard]] std::optional<GaplessMatch> findWithoutGaps(std::string_view query, std::string_view region,
                                                          Position flank);

} // namespace spliceglass::genes
