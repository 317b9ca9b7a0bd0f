#include "core/discovery/conservation.hpp"

#include "core/discovery/known_forms.hpp"
#include "core/discovery/orthologues.hpp"
#include "core/formats/locus_text.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

namespace spliceglass::discovery {
namespace {

using BySpecies = std::map<std::string, Answer>;

Answer answerFrom(std::span<const GeneIndex> genes, const FormTest& test, const IsoformDatabase& database,
                  const Job& job) {
    Answer answer;
    std::array<std::int32_t, 2> bestScores{};
    for (const GeneIndex gene : genes) {
        answer.orthologue += (answer.orthologue.empty() ? "" : ", ") + database[gene].name;
        for (const IsoformIndex index : database[gene].isoforms) {
            if (const auto found = test.of(database[index].residues, job);
                found && (!answer.examples.at(found->form) || found->score > bestScores.at(found->form))) {
                bestScores.at(found->form) = found->score;
                answer.examples.at(found->form) = database[index];
            }
        }
    }
    answer.isoforms =
        static_cast<KnownForms>(std::ranges::count(answer.examples, false, &std::optional<Isoform>::has_value));
    return answer;
}

/// Nothing if the event does not change a protein.
std::optional<BySpecies> knownFormsOf(const ListedForms& listed, const Orthologues& orthologues,
                                      const IsoformDatabase& database, const DnaSource& target, const Job& job) {
    if (!listed.forms || !listed.changesProtein() ||
        residuesOf((*listed.forms)[0], target) == residuesOf((*listed.forms)[1], target)) {
        return std::nullopt;
    }
    const FormTest test(*listed.forms, target);
    const events::Event& event = test.event();
    BySpecies answers;
    for (const auto& [species, genes] :
         orthologues.of((*listed.forms)[0],
                        (event.a.residues.size() >= event.b.residues.size() ? event.a : event.b).residues, job)) {
        answers[species] = answerFrom(genes, test, database, job);
    }
    return answers;
}

void project(Answer& answer, const ListedForms& listed, const genes::Informant& informant, const DnaSource& target) {
    if (!listed.forms) {
        return;
    }
    const genes::Projector projector(target, informant, (*listed.forms)[listed.effect == Effect::inFrame ? 0 : 1],
                                     genes::Projector::Effort::search);
    const genes::ProjectedExon own = projector.project(listed.exons.front());
    genes::ProjectedExon worst = own;
    for (const genes::ExonDemands& exon : std::span(listed.exons).subspan(1)) {
        const genes::ProjectedExon other = projector.project(exon);
        worst = other.fate > worst.fate ? other : worst;
    }
    worst.place = own.place;
    answer.dna = worst;
    answer.coordinates = projector.labelOf(own.place);
    answer.strand = projector.strand();
}

struct Species {
    std::string name;
    const genes::Informant* informant = nullptr;
    std::optional<std::string> inDatabase{};
};

/// The informants, then the database's other species: all if they are few, and otherwise those with an orthologue.
std::vector<Species> speciesOf(const genes::Evidence& evidence, const events::IndexedDatabase* database,
                               std::span<const std::optional<BySpecies>> known) {
    constexpr std::size_t few = 12;
    std::set<std::string> rest;
    if (database != nullptr) {
        std::ranges::transform(database->isoforms().genes(), std::inserter(rest, rest.end()), &Gene::species);
    }
    const bool keepsAll = rest.size() <= few;
    std::vector<Species> species;
    for (const auto& informant : evidence.informants) {
        const auto same =
            std::ranges::find_if(rest, [&](const std::string& name) { return namesSpecies(informant->name(), name); });
        species.push_back({informant->name(), informant.get(),
                           same == rest.end() ? std::nullopt : std::optional(rest.extract(same).value())});
    }
    for (const std::string& name : rest) {
        if (keepsAll || std::ranges::any_of(known, [&](const std::optional<BySpecies>& answers) {
                return answers && answers->contains(name);
            })) {
            species.push_back({name.empty() ? "unnamed" : name, nullptr, name});
        }
    }
    if (species.empty()) {
        throw Error(msg::nothingToConserveIn);
    }
    return species;
}

} // namespace

Phrase nameOf(KnownForms known) {
    return std::array{term::both, term::one, term::neither, term::noGene}.at(static_cast<std::size_t>(known));
}

std::vector<Locus> lociOf(std::span<const ListedForms> forms, const DnaSource& target) {
    constexpr Position flank = 5'000;
    std::map<std::size_t, std::vector<Interval>> spans;
    for (const ListedForms& listed : forms) {
        if (listed.locus) {
            spans[listed.locus->sequence].push_back(
                target
                    .around({listed.locus->sequence, listed.forms ? (*listed.forms)[0].span() : listed.locus->interval},
                            flank)
                    .interval);
        }
    }
    std::vector<Locus> loci;
    for (const auto& [sequence, own] : spans) {
        for (const Interval span : merged(own)) {
            loci.push_back({sequence, span});
        }
    }
    return loci;
}

Conservation conservationOf(ExonList list, std::vector<ListedForms> forms, const genes::Evidence& evidence,
                            std::span<const Transcript> annotation, const events::IndexedDatabase* database,
                            const Job& job) {
    const DnaSource& target = *evidence.target;
    std::vector<std::optional<BySpecies>> known(forms.size());
    if (database != nullptr) {
        const Orthologues orthologues(*database, annotation, target, job);
        known = parallelMap(forms.size(), job, msg::comparingGenes, [&](std::size_t event) {
            return knownFormsOf(forms[event], orthologues, database->isoforms(), target, job.withoutProgress());
        });
    }
    const std::vector<Species> species = speciesOf(evidence, database, known);
    auto answers = parallelMap(forms.size(), job, msg::projecting, [&](std::size_t event) {
        std::vector<Answer> row;
        for (const auto& [name, informant, inDatabase] : species) {
            Answer& answer = row.emplace_back();
            if (std::optional<BySpecies>& own = known[event]; own && inDatabase) {
                answer = own->try_emplace(*inDatabase, KnownForms::noGene).first->second;
            }
            if (informant != nullptr) {
                project(answer, forms[event], *informant, target);
            }
        }
        return row;
    });
    Conservation conservation{std::move(list), std::move(forms), {}, std::move(answers)};
    std::ranges::transform(species, std::back_inserter(conservation.species), &Species::name);
    return conservation;
}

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
            table.rows.push_back(
                {list.events[event].id, species[index], named(answer.isoforms),
                 answer.dna ? Cell(nameOf(dna.fate)) : Cell(),
                 dna.fate == genes::Fate::broken ? Cell(nameOf(dna.damage)) : Cell(), answer.coordinates,
                 std::string(answer.coordinates.empty() ? 0 : 1, symbolOf(answer.strand)), answer.orthologue,
                 answer.isoforms == KnownForms::one ? formFound : Cell(),
                 gene.geneName.empty() ? gene.geneId : gene.geneName, named(list.events[event].kind),
                 nameOf(listed.effect), listed.transcript, listed.locus ? labelOf(*listed.locus, target) : ""});
            std::ranges::copy(list.events[event].cells, std::back_inserter(table.rows.back()));
        }
    }
    return table;
}

} // namespace spliceglass::discovery
