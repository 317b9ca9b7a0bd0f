#include "core/genes/sections.hpp"

namespace spliceglass::genes {

bool Section::owns(const Transcript& transcript) const {
    // A gene that comes in from beyond the left flank is the earlier section's, wherever its first exon here lies.
    const bool comesIn =
        read.interval.begin < own.begin && transcript.coding &&
        !(transcript.strand == Strand::reverse ? transcript.coding->hasStop : transcript.coding->hasStart);
    return own.contains(transcript.span().begin) && !comesIn;
}

std::vector<Section> sectionsOf(const std::vector<Locus>& loci, const SectionSizes& sizes) {
    std::vector<Section> sections;
    for (const Locus& locus : loci) {
        const bool staysWhole = 2 * locus.interval.length() <= 3 * sizes.own;
        for (const auto& [sequence, own] : staysWhole ? std::vector{locus} : gridWindows({locus}, sizes.own)) {
            const Interval read{own.begin - sizes.before, own.end + sizes.after};
            sections.push_back({{sequence, read.clippedTo(locus.interval)}, own});
        }
    }
    return sections;
}

std::vector<std::span<const Section>> batchesOf(std::span<const Section> sections, Position mostBases) {
    std::vector<std::span<const Section>> batches;
    while (!sections.empty()) {
        std::size_t count = 1;
        for (Position bases = sections.front().read.interval.length();
             count < sections.size() && (bases += sections[count].read.interval.length()) <= mostBases;) {
            ++count;
        }
        batches.push_back(sections.first(count));
        sections = sections.subspan(count);
    }
    return batches;
}

} // namespace spliceglass::genes
