// The ranked table of a discovery.
#include "core/discovery/candidates.hpp"

#include "core/formats/locus_text.hpp"

#include <fmt/format.h>

namespace spliceglass::discovery {
namespace {

std::string listed(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, ", "));
}

std::string informantsWith(genes::Fate fate, const Candidate& candidate, const std::vector<std::string>& informants) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < informants.size(); ++index) {
        if (const genes::ProjectedExon& own = candidate.projected[index]; own.fate == fate) {
            names.push_back(fate == genes::Fate::broken ? fmt::format("{} ({} at {})", informants[index],
                                                                      nameOf(own.damage).id, own.damagedAt.begin + 1)
                                                        : informants[index]);
        }
    }
    return listed(names);
}

Cell effectOf(const Candidate& candidate) {
    if (candidate.likelyDecays || candidate.shiftsFrame) {
        return candidate.likelyDecays ? term::nmd : term::frameshift;
    }
    return candidate.event.left && candidate.event.right ? Cell(term::inFrame) : Cell();
}

} // namespace

void Discovery::writeTranscripts(std::ostream& out) const {
    std::map<std::tuple<std::size_t, Interval, std::string_view>, const Transcript*> named;
    for (const Candidate& candidate : candidates) {
        for (const std::size_t example : candidate.event.transcripts) {
            const Transcript& transcript = candidate.gene->at(example);
            named[{candidate.sequence, transcript.span(), transcript.id}] = &transcript;
        }
    }
    std::vector<DescribedTranscript> described;
    std::ranges::transform(named, std::back_inserter(described),
                           [](const auto& entry) { return DescribedTranscript{entry.second}; });
    writeAnnotation(out, AnnotationFormat::gtf, described, nullptr, provenance);
}

ResultTable Discovery::table() const {
    ResultTable table{term::candidates,
                      {term::rank, term::gene, term::kind, term::status, term::score, term::probability,
                       term::informants, term::intactIn, term::brokenIn, term::unalignedIn, term::databaseMatches,
                       term::reads, term::effect, term::proteinChange, term::locus, term::strand, term::transcriptA,
                       term::transcriptB, term::id}};
    for (const Candidate& candidate : candidates) {
        // An annotated transcript comes first, and has the better name.
        const Transcript& first = *std::ranges::find_if(
            *candidate.gene, [&](const Transcript& one) { return one.span().overlaps(candidate.event.span); });
        std::vector<std::string> matches;
        std::ranges::transform(candidate.matches, std::back_inserter(matches),
                               [](const DatabaseMatch& match) { return match.species + " " + match.gene; });
        const Cell status = candidate.isKnown.value_or(false) ? term::known : term::novel;
        table.rows.push_back(
            {countOf(table.rows.size() + 1), first.geneLabel(), nameOf(candidate.event.kind),
             candidate.isKnown ? status : Cell(), Number{candidate.score, 2}, Number{candidate.probability, 3},
             countOf(candidate.support), informantsWith(genes::Fate::intact, candidate, informants),
             informantsWith(genes::Fate::broken, candidate, informants),
             informantsWith(genes::Fate::unaligned, candidate, informants), listed(matches),
             candidate.reads ? Cell(countOf(*candidate.reads)) : Cell(), effectOf(candidate),
             events::labelOf(candidate.changes), plainLabelOf(first.sequence, candidate.event.variableSpan()),
             std::string(1, symbolOf(candidate.event.strand)), candidate.gene->at(candidate.event.transcripts[0]).id,
             candidate.gene->at(candidate.event.transcripts[1]).id, candidate.id()});
    }
    return table;
}

} // namespace spliceglass::discovery
