// The summary of a list's conservation.
#include "core/discovery/conservation.hpp"

#include "core/formats/locus_text.hpp"

namespace spliceglass::discovery {

ResultTable Conservation::table(const DnaSource& target) const {
    ResultTable table{term::summary,
                      {term::id, term::species, term::isoforms, term::dna, term::brokenBy, term::coordinates,
                       term::strand, term::orthologue, term::formFound, term::gene, term::kind, term::effect,
                       term::transcript, term::locus}};
    // The user's columns often have the same names as ours.
    std::ranges::transform(list.headings, std::back_inserter(table.headings),
                           [](const std::string& heading) { return "input_" + heading; });
    const auto named = [](const auto& value) { return value ? Cell(nameOf(*value)) : Cell(); };
    for (std::size_t event = 0; event < forms.size(); ++event) {
        const ListedForms& listed = forms[event];
        const Transcript gene = listed.forms ? (*listed.forms)[0] : Transcript();
        for (std::size_t index = 0; index < species.size(); ++index) {
            const Answer& answer = answers[event][index];
            const genes::ProjectedExon dna = answer.dna.value_or(genes::ProjectedExon());
            const Cell formFound = answer.examples[0] ? term::inclusion : term::exclusion;
            table.rows.push_back({list.events[event].id, species[index], named(answer.isoforms),
                                  answer.dna ? Cell(nameOf(dna.fate)) : Cell(),
                                  dna.fate == genes::Fate::broken ? Cell(nameOf(dna.damage)) : Cell(),
                                  answer.coordinates,
                                  std::string(answer.coordinates.empty() ? 0 : 1, symbolOf(answer.strand)),
                                  answer.orthologue, answer.isoforms == KnownForms::one ? formFound : Cell(),
                                  gene.geneLabel(), named(list.events[event].kind), nameOf(listed.effect),
                                  listed.transcript, listed.locus ? labelOf(*listed.locus, target) : ""});
            std::ranges::copy(list.events[event].cells, std::back_inserter(table.rows.back()));
        }
    }
    return table;
}

} // namespace spliceglass::discovery
