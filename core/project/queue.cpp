#include "core/project/queue.hpp"

#include "core/events/refined.hpp"
#include "core/formats/provenance.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/checksum.hpp"
#include "core/support/share.hpp"

#include <cmath>

namespace spliceglass::project {
namespace {

/// By its residues and not by ids or positions, which a new release of a database may shift.
std::string spellingOf(const Change& change, const events::Event& event) {
    constexpr Position flank = 10;
    const auto spelled = [](const Isoform& isoform, Interval stretch) {
        const Interval wide = stretch.widened(flank).clippedTo({0, std::ssize(isoform.residues)});
        return fmt::format("{}@{}", isoform.residues.substr(wide.begin, wide.length()), stretch.begin - wide.begin);
    };
    const std::string a = spelled(event.a, change.a);
    const std::string b = spelled(event.b, change.b);
    return std::min(a, b) + ">" + std::max(a, b);
}

Knowledge knowledgeOf(const IsoformDatabase& database, const Gene& gene) {
    Knowledge known{gene.statements, {}};
    for (Statement& statement : known.statements) {
        if (!statement.isoform.empty() && database.knows(statement.isoform)) {
            const Isoform& isoform = database[database.find(statement.isoform)];
            statement.isoform = isoform.id;
            if (statement.place) {
                known.residuesOf.try_emplace(isoform.id, isoform.residues);
            }
        }
    }
    return known;
}

NewItem pairItem(const IsoformDatabase& database, ItemKind kind, const events::Event& query, const Change& change,
                 const events::Candidate& candidate, const Provenance& provenance) {
    const PairEvidence evidence{
        events::named(database, query), events::named(database, events::eventOf(database, candidate.pair)),
        knowledgeOf(database, database.geneOf(candidate.pair.a)), candidate, provenance.settings()};
    const events::NamedEvent& own = evidence.query;
    const events::NamedEvent& other = evidence.candidate;
    const std::string what =
        kind == ItemKind::hit ? spellingOf(change, query)
                              : fmt::format("{} {} {} {}", query.a.id, query.b.id, other.event.a.id, other.event.b.id);
    return encoded({md5Of(fmt::format("{}\n{}\n{}\n{}\n{}", own.species, own.gene, what, other.species, other.gene)),
                    kind, own.species, own.gene, change, other.species, other.gene, candidate.relation,
                    candidate.vote ? std::optional(candidate.vote->mean()) : std::nullopt},
                   evidence);
}

/// The candidate as it bears on one change, if that is worth a curator's time.
std::optional<events::Candidate> worthJudging(const events::Candidate& candidate, const Change& change,
                                              const events::Ensemble& ensemble) {
    constexpr double leastHope = 0.05;
    const auto link = std::ranges::find_if(candidate.links, [&](const events::Link& one) {
        return one.query && one.candidate && one.query->a.contains(change.a) && one.query->b.contains(change.b);
    });
    if (link == candidate.links.end() || !candidate.vote) {
        return std::nullopt;
    }
    events::Candidate judged = candidate;
    const events::Vote& vote =
        judged.vote.emplace(candidate.outcome == events::Outcome::partial && candidate.links.size() > 1
                                ? events::voteOnLink(candidate, *link, ensemble)
                                : *candidate.vote);
    return vote.mean() >= leastHope || candidate.relation == events::Relation::orthologue ? std::optional(judged)
                                                                                          : std::nullopt;
}

FindingEvidence findingIn(const ResultTable& table, std::size_t row, const Provenance& provenance) {
    const std::vector<Fact> facts = table.factsOf(row);
    const auto locus = std::ranges::find(facts, term::locus.id, &Fact::key);
    return {locus == facts.end() ? "" : locus->value, facts, provenance.settings()};
}

} // namespace

void queueChanges(const events::IndexedDatabase& database, std::span<const events::DistinctChange> changes,
                  const events::Ensemble& ensemble, const Job& job, const Sink<NewItem>& sink) {
    const IsoformDatabase& isoforms = database.isoforms();
    std::map<events::IsoformPair, std::vector<Change>> byPair;
    std::vector<events::NamedPair> pairs;
    for (const events::DistinctChange& one : changes) {
        if (!byPair.contains(one.pair)) {
            pairs.push_back(events::namedPair(isoforms, one.pair));
        }
        byPair[one.pair].push_back(one.change);
    }
    const events::SearchOptions options{.rejected = true};
    const Provenance provenance = events::provenanceOf(ensemble, {});
    const auto queue = [&](const events::SearchResult& result) {
        for (const Change& change : byPair.at(result.query.pair)) {
            std::set<GeneIndex> genes;
            for (const events::Candidate& candidate : result.candidates) {
                if (const auto judged = worthJudging(candidate, change, ensemble);
                    judged && genes.insert(isoforms[candidate.pair.a].gene).second) {
                    sink(pairItem(isoforms, ItemKind::hit, result.query, change, *judged, provenance));
                }
            }
        }
    };
    // In growing parts, since a search delivers in large batches and the curator wants to start.
    constexpr std::size_t firstPart = 16;
    for (std::size_t done = 0; done < pairs.size();) {
        job.report(msg::searching, shareOf(done, pairs.size()));
        const std::size_t count = std::min(pairs.size() - done, std::clamp(done, firstPart, 64 * firstPart));
        events::searchEvents(database, std::span(pairs).subspan(done, count), ensemble, options, job.withoutProgress(),
                             queue);
        done += count;
    }
}

void queueHits(const events::IndexedDatabase& database, const events::ListedHits& hits,
               const events::Ensemble& ensemble, const Job& job, const Sink<NewItem>& sink) {
    const IsoformDatabase& isoforms = database.isoforms();
    std::vector<events::NamedPair> pairs;
    for (const auto& [query, candidates] : hits) {
        pairs.push_back(events::namedPair(isoforms, query));
    }
    const Provenance provenance = events::provenanceOf(ensemble, {});
    const auto queue = [&](events::SearchResult result) {
        std::erase_if(result.candidates,
                      [&](const auto& one) { return !hits.at(result.query.pair).contains(one.pair); });
        for (const events::Candidate& candidate : result.candidates) {
            for (const Change& change : result.query.changes) {
                if (const auto judged = worthJudging(candidate, change, ensemble)) {
                    sink(pairItem(isoforms, ItemKind::hit, result.query, change, *judged, provenance));
                }
            }
        }
    };
    events::searchEvents(database, pairs, ensemble, {.rejected = true}, job, queue);
}

NewItem handPair(const events::IndexedDatabase& database, events::IsoformPair query, events::IsoformPair candidate,
                 const Job& job) {
    const IsoformDatabase& isoforms = database.isoforms();
    const events::Event event = events::eventOf(isoforms, query);
    const events::Candidate judged{
        .pair = candidate, .relation = database.relationOf(isoforms[query.a].gene, isoforms[candidate.a].gene, job)};
    return pairItem(isoforms, ItemKind::handPair, event, event.changes.empty() ? Change() : event.changes.front(),
                    judged, Provenance());
}

void queueTranscripts(const genes::Prediction& prediction, const DnaSource& target, const Job& job,
                      const Sink<NewItem>& sink) {
    for (const genes::PredictedGene& gene : prediction.genes) {
        job.throwIfCancelled();
        for (const genes::PredictedTranscript& transcript : gene.transcripts) {
            const std::string protein = residuesOf(transcript, target);
            sink(encoded({.key = md5Of(genes::structuralId(transcript, "") + protein),
                          .kind = ItemKind::transcript,
                          .gene = transcript.id,
                          .score = transcript.probability},
                         TranscriptEvidence{transcript, protein, prediction.provenance.settings()}));
        }
    }
}

std::string keyOf(const discovery::Candidate& candidate) {
    return md5Of("candidate " + candidate.id());
}

NewItem candidateItem(const discovery::Discovery& discovery, const ResultTable& table, std::size_t candidate) {
    const discovery::Candidate& own = discovery.candidates[candidate];
    return encoded({.key = keyOf(own), .kind = ItemKind::finding, .gene = own.id(), .score = logistic(own.score)},
                   findingIn(table, candidate, discovery.provenance));
}

std::string keyOf(const discovery::Conservation& conservation, std::size_t row) {
    const ListedEvent& event = conservation.list.events[row / conservation.species.size()];
    // One exon may exclude, or stand in for, several others.
    std::string rival;
    if (event.kind == SpliceKind::mutuallyExclusiveExons || event.isAtEnd()) {
        std::ranges::for_each(event.introns[1],
                              [&](Interval intron) { rival += fmt::format(" {} {}", intron.begin, intron.end); });
    }
    // Not by its id, which the next run of the user's tool gives to another event.
    return md5Of(fmt::format("conservation {} {} {} {} {}{}", looseSequenceName(event.sequence), event.own.begin,
                             event.own.end, event.kind ? nameOf(*event.kind).id : event.id,
                             conservation.species[row % conservation.species.size()], rival));
}

NewItem conservationItem(const discovery::Conservation& conservation, const ResultTable& table, std::size_t row) {
    const std::size_t species = conservation.species.size();
    return encoded({.key = keyOf(conservation, row),
                    .kind = ItemKind::finding,
                    .gene = conservation.list.events[row / species].id,
                    .otherSpecies = conservation.species[row % species]},
                   findingIn(table, row, Provenance()));
}

NewItem placeItem(const std::string& label) {
    return encoded({.key = md5Of(label), .kind = ItemKind::place, .gene = label}, {});
}

double certaintyOf(const Item& item) {
    return item.score ? std::abs(*item.score - events::Vote::threshold) : 1;
}

} // namespace spliceglass::project
