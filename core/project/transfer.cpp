#include "core/project/transfer.hpp"

#include "core/align/global_alignment.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass::project {
namespace {

constexpr double leastDomainIdentity = 0.5;

/// Carries places from the isoforms that statements lie on to other isoforms. Each pair is aligned once.
class PlaceMapper {
public:
    PlaceMapper(const Knowledge& known, const Job& job) : known_(known), job_(job) {}

    /// Nothing unless both ends have counterparts, a site's ends keep their residues, and a domain keeps enough.
    std::optional<Interval> placeOn(const Isoform& target, const Statement& statement) {
        const auto source = known_.residuesOf.find(statement.isoform);
        const Interval place = statement.place.value_or(Interval());
        if (source == known_.residuesOf.end() || place.empty() ||
            !Interval{0, std::ssize(source->second)}.contains(place)) {
            return std::nullopt;
        }
        const std::string& residues = source->second;
        std::vector<Position>& opposite = opposite_[{statement.isoform, target.id}];
        if (opposite.empty()) {
            opposite.assign(residues.size(), -1);
            alignGlobally(residues, target.residues, job_).path.forEachPair(0, 0, [&](Position from, Position to) {
                opposite[from] = to;
            });
        }
        const auto kept = [&](Position at) {
            return opposite[at] >= 0 && target.residues[opposite[at]] == residues[at];
        };
        Position identical = 0;
        for (Position at = place.begin; at < place.end; ++at) {
            identical += kept(at) ? 1 : 0;
        }
        const bool fits =
            statement.kind == Statement::Kind::site
                ? kept(place.begin) && kept(place.end - 1)
                : static_cast<double>(identical) >= leastDomainIdentity * static_cast<double>(place.length());
        const Interval mapped{opposite[place.begin], opposite[place.end - 1] + 1};
        return fits && mapped.begin >= 0 && mapped.end > 0 ? std::optional(mapped) : std::nullopt;
    }

private:
    const Knowledge& known_;
    const Job& job_;
    std::map<std::pair<std::string, std::string>, std::vector<Position>> opposite_;
};

bool isExperimental(const Statement& statement) {
    // Direct evidence, and the two codes that UniProt has used for reviewed large-scale experiments.
    return std::ranges::any_of(statement.evidence, [](const std::string& label) {
        return label.starts_with("ECO:0000269") || label.starts_with("ECO:0007744") || label.starts_with("ECO:0000244");
    });
}

bool citesQuery(const Statement& statement, const events::Event& query) {
    return std::ranges::any_of(statement.evidence, [&](const std::string& label) {
        const std::string source = accessionOf(std::string(after(label, "UniProtKB:")));
        return source == accessionOf(query.a.id) || source == accessionOf(query.b.id);
    });
}

Standing standingOf(const Transfer& transfer, const PairEvidence& pair) {
    if (transfer.source.kind == Statement::Kind::citation) {
        return Standing::citation;
    }
    if (citesQuery(transfer.source, pair.query.event)) {
        return Standing::fromTheQuery;
    }
    if (transfer.source.place && !transfer.place) {
        return Standing::residuesDiffer;
    }
    if (pair.judged.relation != events::Relation::orthologue) {
        return Standing::notOrthologue;
    }
    return isExperimental(transfer.source) ? Standing::sound : Standing::notExperimental;
}

} // namespace

bool isFromUniProt(const std::string& isoform) {
    const std::string_view accession = before(isoform, "-");
    return (accession.size() == 6 || accession.size() == 10) && isUpper(accession[0]) && isDigit(accession[1]) &&
           isDigit(accession[5]);
}

std::string accessionOf(const std::string& isoform) {
    return isFromUniProt(isoform) ? std::string(before(isoform, "-")) : isoform;
}

std::vector<Offer> offersOf(const PairEvidence& pair, const Job& job) {
    const events::Event& query = pair.query.event;
    const events::Event& candidate = pair.candidate.event;
    PlaceMapper mapper(pair.known, job);
    std::vector<Offer> offers;
    for (const Statement& statement : pair.known.statements) {
        const bool onC = statement.isoform == candidate.a.id;
        const bool onD = statement.isoform == candidate.b.id;
        Transfer transfer{statement, onC || onD ? (onC ? query.a : query.b).id : ""};
        if (statement.place) {
            // Features stand on one isoform of an entry, but hold for any other that has the residues.
            for (const Isoform* target : {&query.a, &query.b}) {
                if (!transfer.place && (transfer.isoform.empty() || transfer.isoform == target->id)) {
                    transfer.place = mapper.placeOn(*target, statement);
                    transfer.isoform = transfer.place ? target->id : transfer.isoform;
                }
            }
        } else if (!onC && !onD && !statement.isoform.empty()) {
            continue;
        }
        offers.push_back({transfer, standingOf(transfer, pair)});
    }
    std::ranges::stable_sort(offers, {},
                             [](const Offer& offer) { return std::pair(offer.standing, offer.transfer.source.kind); });
    return offers;
}

void copyToQuery(Judgement& judgement, const Offer& offer) {
    if (!offer.canBeCopied() || judgement.own.verdict == Verdict::rejected) {
        throw Error(offer.canBeCopied() ? msg::matchIsRejected : msg::notTransferable);
    }
    judgement.own.verdict = Verdict::accepted;
    if (std::ranges::find(judgement.transfers, offer.transfer) == judgement.transfers.end()) {
        judgement.transfers.push_back(offer.transfer);
    }
}

std::vector<SplicedFeature> splicedFeatures(const PairEvidence& pair, const Job& job) {
    const events::Event& event = pair.candidate.event;
    PlaceMapper mapper(pair.known, job);
    std::vector<SplicedFeature> features;
    for (const Statement& statement : pair.known.statements) {
        for (const bool onD : {false, true}) {
            const Isoform& isoform = onD ? event.b : event.a;
            const bool onOther = statement.isoform == (onD ? event.a : event.b).id;
            const std::optional<Interval> place =
                statement.place && !onOther ? mapper.placeOn(isoform, statement) : std::nullopt;
            const auto cuts = [&](const Change& change) {
                const Interval stretch = onD ? change.b : change.a;
                return !stretch.empty() && stretch.overlaps(place.value_or(Interval()));
            };
            if (place && std::ranges::any_of(event.changes, cuts)) {
                features.push_back({onD, *place, statement.text});
                break;
            }
        }
    }
    return features;
}

} // namespace spliceglass::project
