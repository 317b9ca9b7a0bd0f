#include "core/discovery/candidates.hpp"

#include "core/discovery/decay.hpp"
#include "core/discovery/editing.hpp"
#include "core/formats/translated_annotation.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace spliceglass::discovery {
namespace {

using genes::PredictedTranscript;

/// What is known of the transcripts at one place.
struct Gene {
    std::vector<Transcript> pool; ///< Events come from these.
    std::vector<const Transcript*> annotated;
    std::vector<const PredictedTranscript*> weighed;
    std::vector<const PredictedTranscript*> ofPasses;
};

enum class Role : std::uint8_t { annotated, chosen, ofPass, weighed };

std::vector<Gene> genesOf(std::span<const Transcript> reference, const genes::Prediction& best,
                          const genes::Prediction& mars) {
    std::vector<const Transcript*> all;
    std::vector<std::pair<Role, const PredictedTranscript*>> roles;
    const auto add = [&](const PredictedTranscript& transcript, Role role) {
        all.push_back(&transcript);
        roles.emplace_back(role, &transcript);
    };
    for (const Transcript& transcript : reference) {
        if (transcript.coding) {
            all.push_back(&transcript);
            roles.emplace_back(Role::annotated, nullptr);
        }
    }
    for (const genes::PredictedGene& gene : best.genes) {
        std::ranges::for_each(gene.transcripts, [&](const PredictedTranscript& one) { add(one, Role::chosen); });
    }
    for (const genes::PredictedGene& gene : mars.genes) {
        std::ranges::for_each(gene.transcripts, [&](const PredictedTranscript& one) { add(one, Role::ofPass); });
    }
    std::ranges::for_each(best.weighed, [&](const PredictedTranscript& one) { add(one, Role::weighed); });

    std::vector<Gene> genes;
    for (const std::vector<std::size_t>& members : groupByOverlap(all)) {
        Gene& gene = genes.emplace_back();
        for (const std::size_t member : members) {
            const auto [role, predicted] = roles[member];
            if (role == Role::annotated) {
                gene.annotated.push_back(all[member]);
            } else if (role != Role::chosen) {
                (role == Role::weighed ? gene.weighed : gene.ofPasses).push_back(predicted);
            }
            if (role != Role::weighed &&
                std::ranges::find(gene.pool, all[member]->id, &Transcript::id) == gene.pool.end()) {
                gene.pool.push_back(*all[member]);
            }
        }
    }
    return genes;
}

/// The likelier transcript, and the same with the other's form in place of its own.
std::array<Transcript, 2> isolated(const genes::SpliceEvent& event, std::span<const Transcript> pool,
                                   const DnaSource& genome) {
    std::array forms{pool[event.transcripts[0]], pool[event.transcripts[1]]};
    const std::size_t edited = event.transcripts[0] < event.transcripts[1] ? 1 : 0;
    if (event.left && event.right) {
        const Transcript& other = forms.at(edited);
        const std::optional<Transcript> made =
            reread(respliced(forms.at(1 - edited), event.span, basesOnlyIn({event.span}, other.exons)), genome);
        if (made && made->codingExons() != other.codingExons()) {
            forms.at(edited) = *made;
            forms.at(edited).id += "_edited";
        }
    }
    return forms;
}

genes::ProjectedExon worstOf(const Candidate& candidate, const genes::Projector& projector) {
    const Interval span = candidate.event.span;
    genes::ProjectedExon worst{genes::Fate::intact};
    for (const std::size_t example : candidate.event.transcripts) {
        for (const genes::Exon& exon : genes::exonsOf((*candidate.gene)[example])) {
            const auto inside = [&](Position boundary) { return boundary >= span.begin && boundary <= span.end; };
            if (inside(exon.interval.begin) || inside(exon.interval.end)) {
                const genes::ProjectedExon own = projector.project(
                    {exon, inside(exon.interval.begin), inside(exon.interval.end), span.contains(exon.interval)});
                worst = own.fate > worst.fate ? own : worst;
            }
        }
    }
    return worst;
}

std::optional<std::int64_t> readsOf(const Candidate& candidate, const Junctions& junctions) {
    std::optional<std::int64_t> fewest;
    const auto intronsOf = [&](std::size_t form) {
        return intronsBetween((*candidate.gene)[candidate.event.transcripts.at(form)].exons);
    };
    for (std::size_t form = 0; form < 2 && !junctions.at({candidate.sequence, candidate.forms[0].span()}).empty();
         ++form) {
        for (const Interval intron : intronsOf(form)) {
            if (candidate.event.span.contains(intron) && !std::ranges::binary_search(intronsOf(1 - form), intron)) {
                const std::int64_t reads = junctions.readsOf({candidate.sequence, intron});
                fewest = std::min(fewest.value_or(reads), reads);
            }
        }
    }
    return fewest;
}

void weighForms(Candidate& candidate, const Gene& gene) {
    const genes::SpliceEvent& event = candidate.event;
    candidate.probability = 1;
    candidate.support = std::numeric_limits<std::size_t>::max();
    for (std::size_t form = 0; form < 2; ++form) {
        double inNone = 1;
        for (const PredictedTranscript* transcript : gene.weighed) {
            inNone *= event.isIn(*transcript, form) ? 1 - transcript->probability : 1;
        }
        std::set<std::string> informants;
        for (const PredictedTranscript* transcript : gene.ofPasses) {
            if (event.isIn(*transcript, form)) {
                informants.insert(transcript->informants.begin(), transcript->informants.end());
            }
        }
        candidate.probability = std::min(candidate.probability, 1 - inNone);
        candidate.support = std::min(candidate.support, informants.size());
        if (candidate.isKnown) {
            candidate.isKnown = *candidate.isKnown && std::ranges::any_of(gene.annotated, [&](const Transcript* one) {
                return event.isIn(*one, form);
            });
        }
    }
}

/// The weights are set by hand, by what each part can prove: a database's isoforms and reads show that a form is
/// made, and a projection only that it could be.
double scoreOf(const Candidate& candidate) {
    const auto shareWith = [&](genes::Fate fate) {
        return shareOf(std::ranges::count(candidate.projected, fate, &genes::ProjectedExon::fate),
                       candidate.projected.size());
    };
    const double reads =
        candidate.reads ? std::min(4.0, 1.5 * std::log1p(static_cast<double>(*candidate.reads)) - 1.5) : 0;
    return logOddsOf(0.01 + 0.9 * candidate.probability) + 1.5 * shareWith(genes::Fate::intact) -
           shareWith(genes::Fate::broken) + 0.5 * shareOf(candidate.support, candidate.projected.size()) +
           2.5 * std::log1p(static_cast<double>(candidate.matches.size())) + reads - 1;
}

std::vector<Candidate> candidatesOf(Gene gene, const DiscoveryInputs& inputs, const events::Ensemble* ensemble,
                                    const Job& job) {
    const DnaSource& target = *inputs.evidence.target;
    const auto pool = std::make_shared<const std::vector<Transcript>>(std::move(gene.pool));
    std::vector<const Transcript*> pointers;
    std::ranges::transform(*pool, std::back_inserter(pointers), [](const Transcript& one) { return &one; });
    std::vector<Candidate> candidates;
    for (const genes::SpliceEvent& event : genes::eventsOf(pointers)) {
        job.throwIfCancelled();
        Candidate candidate{event, target.find(pool->front().sequence).value_or(0), pool,
                            isolated(event, *pool, target)};
        candidate.isKnown = inputs.reference.empty() ? std::nullopt : std::optional(true);
        candidate.shiftsFrame =
            event.left && event.right && (totalLength(event.ownParts[0]) - totalLength(event.ownParts[1])) % 3 != 0;
        candidate.likelyDecays = likelyDecays(candidate.forms[0], *pool) != likelyDecays(candidate.forms[1], *pool);
        weighForms(candidate, gene);
        candidate.reads = readsOf(candidate, *inputs.evidence.junctions);
        for (const auto& informant : inputs.evidence.informants) {
            candidate.projected.push_back(worstOf(
                candidate, genes::Projector(target, *informant, candidate.forms[0], genes::Projector::Effort::search)));
        }
        const std::array isoforms{isoformOf(candidate.forms[0], target, ""), isoformOf(candidate.forms[1], target, "")};
        const bool readable = std::ranges::none_of(isoforms, [](const Isoform& one) {
            return one.residues.empty() || one.residues.find('*') != std::string::npos;
        });
        candidate.changes = readable ? changesBetween(isoforms[0], isoforms[1]) : std::vector<Change>();
        if (inputs.database != nullptr && !candidate.changes.empty()) {
            for (const events::Candidate& hit :
                 events::searchOwnEvent(*inputs.database, events::eventOf(isoforms[0], isoforms[1]), *ensemble, {}, job)
                     .candidates) {
                const auto& other = inputs.database->isoforms().geneOf(hit.pair.a);
                candidate.matches.push_back({other.species, other.name});
            }
        }
        candidate.score = scoreOf(candidate);
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

} // namespace

std::vector<Locus> Candidate::ownLoci() const {
    std::vector<Locus> loci;
    for (const std::vector<Interval>& form : event.ownParts) {
        std::ranges::transform(form, std::back_inserter(loci), [&](Interval part) { return Locus{sequence, part}; });
    }
    return loci;
}

std::string Candidate::id() const {
    std::string shape = fmt::format("{} {}", event.left ? event.left->at : -1, event.right ? event.right->at : -1);
    for (const std::vector<genes::SpliceSite>& form :
         {std::min(event.forms[0], event.forms[1]), std::max(event.forms[0], event.forms[1])}) {
        std::ranges::for_each(form, [&](genes::SpliceSite site) { shape += fmt::format(" {}", site.at); });
        shape += '|';
    }
    const Position anchor = event.left.value_or(event.right.value_or(genes::SpliceSite())).at;
    return fmt::format("{}-{}{}.{:04x}", forms[0].sequence, anchor, event.strand == Strand::forward ? 'f' : 'r',
                       checksumOf(shape) & 0xFFFF);
}

events::Event proteinEventOf(const std::array<Transcript, 2>& forms, const DnaSource& genome) {
    std::array isoforms{isoformOf(forms[0], genome, ""), isoformOf(forms[1], genome, "")};
    for (Isoform& isoform : isoforms) {
        // An annotation marks selenocysteine as a stop.
        std::ranges::replace(isoform.residues, '*', 'X');
        if (isoform.residues.empty()) {
            throw Error({msg::notCoding, excerpt(isoform.id)});
        }
    }
    return events::eventOf(isoforms[0], isoforms[1]);
}

Discovery discover(const DiscoveryInputs& inputs, const Job& job, genes::KeptScores& kept) {
    const Job quiet{job.stop, job.onProgress};
    const genes::Prediction best = genes::predictGenes(inputs.evidence, inputs.model, {}, quiet, &kept);
    const genes::Prediction mars =
        genes::predictGenes(inputs.evidence, inputs.model, {{}, genes::Method::mars}, quiet, &kept);
    const std::vector<Transcript> reference =
        genes::withinRegion({{inputs.reference.begin(), inputs.reference.end()}}, inputs.evidence).complete;
    const std::optional<events::Ensemble> ensemble =
        inputs.database == nullptr ? std::nullopt
                                   : std::optional(events::loadEnsemble(events::Method::refined, std::nullopt, job));

    Discovery discovery{{}, {}, best.provenance};
    std::ranges::transform(inputs.evidence.informants, std::back_inserter(discovery.informants),
                           &genes::Informant::name);
    std::vector<Gene> genes = genesOf(reference, best, mars);
    parallelStream(
        genes.size(), job, msg::projecting,
        [&](std::size_t gene) {
            return candidatesOf(std::move(genes[gene]), inputs, ensemble ? &*ensemble : nullptr, job.withoutProgress());
        },
        [&](std::vector<Candidate> own) { std::ranges::move(own, std::back_inserter(discovery.candidates)); });
    std::ranges::stable_sort(discovery.candidates, std::greater(), &Candidate::score);
    if (discovery.candidates.empty()) {
        job.note(msg::noEventsFound);
    }
    return discovery;
}

} // namespace spliceglass::discovery
