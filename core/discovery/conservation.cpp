#include "core/discovery/conservation.hpp"

#include "core/discovery/known_forms.hpp"
#include "core/discovery/orthologues.hpp"
#include "core/discovery/species_names.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

namespace spliceglass::discovery {
namespace {

using BySpecies = std::map<std::string, Answer>;

Answer answerFrom(std::span<const GeneIndex> genes, const FormTest& test, const IsoformDatabase& database,
                  events::Comparisons& comparisons) {
    Answer answer;
    std::array<std::int32_t, 2> bestScores{};
    for (const GeneIndex gene : genes) {
        answer.orthologue += (answer.orthologue.empty() ? "" : ", ") + database[gene].name;
        for (const IsoformIndex index : database[gene].isoforms) {
            if (const auto found = test.of(database[index], comparisons);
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

/// The events that change a protein, in batches of one transcript. Most of those have its own protein as one form.
std::vector<std::vector<std::size_t>> batchesOf(std::span<const ListedForms> forms) {
    // A long gene must still be shared among threads.
    constexpr std::size_t largestBatch = 32;
    std::vector<std::vector<std::size_t>> batches;
    std::map<std::string_view, std::size_t> open;
    for (std::size_t event = 0; event < forms.size(); ++event) {
        if (forms[event].changesProtein()) {
            const auto [entry, isNew] = open.try_emplace(forms[event].transcript, batches.size());
            if (isNew || batches[entry->second].size() == largestBatch) {
                entry->second = batches.size();
                batches.emplace_back();
            }
            batches[entry->second].push_back(event);
        }
    }
    return batches;
}

/// For each event; nothing if it does not change a protein.
std::vector<std::optional<BySpecies>> knownFormsOf(std::span<const ListedForms> forms, const Orthologues& orthologues,
                                                   const IsoformDatabase& database, const DnaSource& target,
                                                   const Job& job) {
    std::vector<std::optional<BySpecies>> known(forms.size());
    const std::vector<std::vector<std::size_t>> batches = batchesOf(forms);
    parallelFor(batches.size(), job, msg::comparingGenes, [&](std::size_t batch) {
        events::Comparisons comparisons(job.withoutProgress());
        std::map<std::string, std::map<std::string, std::vector<GeneIndex>>> orthologuesOfProtein;
        for (const std::size_t index : batches[batch]) {
            const std::optional<std::array<Transcript, 2>>& pair = forms[index].forms;
            if (!pair || residuesOf((*pair)[0], target) == residuesOf((*pair)[1], target)) {
                continue;
            }
            const FormTest test(*pair, target);
            const events::Event& event = test.event();
            const std::string& longer =
                (event.a.residues.size() >= event.b.residues.size() ? event.a : event.b).residues;
            const auto [found, isNew] = orthologuesOfProtein.try_emplace(longer);
            if (isNew) {
                found->second = orthologues.of((*pair)[0], longer, comparisons.job());
            }
            BySpecies& answers = known[index].emplace();
            for (const auto& [species, genes] : found->second) {
                answers[species] = answerFrom(genes, test, database, comparisons);
            }
        }
    });
    return known;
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
        known = knownFormsOf(forms, Orthologues(*database, annotation, target, job), database->isoforms(), target, job);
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

} // namespace spliceglass::discovery
