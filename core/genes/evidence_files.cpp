#include "core/genes/evidence_files.hpp"

#include "core/align/genome_aligner.hpp"
#include "core/formats/alignment_files.hpp"
#include "core/formats/file_kind.hpp"
#include "core/support/share.hpp"

#include <fmt/format.h>

#include <ostream>

namespace spliceglass::genes {
namespace {

/// Runs of equal value in bins of ten bases; unaligned DNA has no rows.
void writeConservationTrack(std::ostream& out, const Informant& informant, const DnaSource& target) {
    constexpr Position binSize = 10;
    out << "track type=bedGraph name=\"" << informant.name()
        << "\" description=\"Share of bases that match\" viewLimits=0:1 autoScale=off\n";
    for (const Locus window : gridWindows(target.everything(), 100'000 * binSize)) {
        if (informant.blocksAt(window).empty()) {
            continue;
        }
        const Codes symbols = informant.conservation(window, target.fetch(window));
        const auto shareAt = [&](Position begin) {
            const auto bin = std::span(symbols).subspan(begin, std::min(binSize, std::ssize(symbols) - begin));
            return std::ranges::max(bin) == symbol::unaligned
                       ? -1
                       : shareOf(std::ranges::count(bin, symbol::match), bin.size());
        };
        for (Position begin = 0, end = binSize; begin < std::ssize(symbols); end += binSize) {
            if (end < std::ssize(symbols) && shareAt(end) == shareAt(begin)) {
                continue;
            }
            if (const Interval run = Interval{begin, end}.shifted(window.interval.begin).clippedTo(window.interval);
                shareAt(begin) >= 0) {
                out << fmt::format("{}\t{}\t{}\t{:.2g}\n", target.sequences()[window.sequence].name, run.begin, run.end,
                                   shareAt(begin));
            }
            begin = end;
        }
    }
}

} // namespace

void writeEvidence(std::ostream& out, const std::filesystem::path& name, const Evidence& evidence) {
    const Provenance provenance({{"aligner", std::string(GenomeAligner::settings)}});
    if (extensionOf(name) == "bedgraph" || extensionOf(name) == "bg") {
        provenance.writeComment(out);
        std::ranges::for_each(evidence.informants, [&](const auto& informant) {
            writeConservationTrack(out, *informant, *evidence.target);
        });
        return;
    }
    std::vector<const GenomeAlignment*> alignments(evidence.informants.size());
    std::ranges::transform(evidence.informants, alignments.begin(),
                           [](const auto& informant) { return &informant->alignment(); });
    writeMaf(out, *evidence.target, alignments, provenance);
}

} // namespace spliceglass::genes
