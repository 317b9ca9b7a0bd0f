#include "core/discovery/editing.hpp"

namespace spliceglass::discovery {

Transcript respliced(Transcript base, Interval span, const std::vector<Interval>& introns) {
    base.exons.push_back(span);
    base.exons = basesOnlyIn(merged(std::move(base.exons)), introns);
    return base;
}

Transcript withEnd(Transcript base, Interval intron, Interval exon) {
    const Interval span = base.span();
    base.exons = basesOnlyIn(
        base.exons, {exon.end == intron.begin ? Interval{span.begin, intron.end} : Interval{intron.begin, span.end}});
    base.exons.insert(std::ranges::lower_bound(base.exons, exon), exon);
    return base;
}

std::optional<Transcript> reread(Transcript transcript, const DnaSource& genome) {
    if (!transcript.coding || transcript.exons.empty()) {
        return std::nullopt;
    }
    CodingRegion& coding = *transcript.coding;
    const bool reverse = transcript.isReverse();
    const Position first = reverse ? coding.span.end - 1 : coding.span.begin;
    if (std::ranges::none_of(transcript.exons, [&](Interval exon) { return exon.contains(first); })) {
        return std::nullopt;
    }
    coding.span = reverse ? Interval{transcript.span().begin, coding.span.end}
                          : Interval{coding.span.begin, transcript.span().end};
    const std::string protein = proteinOf(transcript, genome);
    const std::size_t stop = protein.find('*');
    coding.hasStop = stop != std::string::npos;
    const std::vector<Interval> read = placeOfCodingBases(
        transcript, {0, coding.phase + 3 * static_cast<Position>(coding.hasStop ? stop + 1 : protein.size())});
    if (read.empty() || stop == 0) {
        return std::nullopt;
    }
    coding.span = read.front().joinedWith(read.back());
    return transcript;
}

} // namespace spliceglass::discovery
