#include "core/genes/splicing.hpp"

#include <set>
#include <utility>

namespace spliceglass::genes {
namespace {

using Sites = std::vector<SpliceSite>;

Sites sitesOf(const Transcript& transcript) {
    Sites sites;
    for (const Interval exon : transcript.codingExons()) {
        sites.push_back({exon.begin, true, sites.empty()});
        sites.push_back({exon.end, false});
    }
    if (!sites.empty()) {
        sites.back().endsTranscript = true;
    }
    return sites;
}

Sites between(const Sites& sites, const std::optional<SpliceSite>& left, const std::optional<SpliceSite>& right) {
    Sites inside;
    std::copy_if(left ? std::ranges::upper_bound(sites, *left) : sites.begin(),
                 right ? std::ranges::lower_bound(sites, *right) : sites.end(), std::back_inserter(inside),
                 [](SpliceSite site) { return !site.endsTranscript; });
    return inside;
}

bool hasEnd(const Transcript& transcript, bool onLeft) {
    return transcript.coding &&
           (onLeft == transcript.isReverse() ? transcript.coding->hasStop : transcript.coding->hasStart);
}

SpliceKind kindOf(const SpliceShape& shape) {
    const bool forward = shape.strand == Strand::forward;
    if (!shape.left || !shape.right) {
        return shape.left.has_value() == forward ? SpliceKind::alternativeLastExon : SpliceKind::alternativeFirstExon;
    }
    const auto& [a, b] = shape.forms;
    if (shape.left->isLeftEdge && a.empty() && b.size() == 2) {
        return SpliceKind::retainedIntron;
    }
    if (!shape.left->isLeftEdge && b.empty()) {
        return a.size() == 2 ? SpliceKind::skippedExon : SpliceKind::skippedExons;
    }
    if (a.size() == 1 && b.size() == 1) {
        return a.front().isLeftEdge == forward ? SpliceKind::alternativeAcceptor : SpliceKind::alternativeDonor;
    }
    const bool exclusive = !shape.left->isLeftEdge && a.size() == 2 && b.size() == 2 &&
                           !Interval{a[0].at, a[1].at}.overlaps({b[0].at, b[1].at});
    return exclusive ? SpliceKind::mutuallyExclusiveExons : SpliceKind::complex;
}

SpliceEvent completed(SpliceShape shape, std::span<const Transcript* const> gene, std::array<std::size_t, 2> pair) {
    const std::array exons{gene[pair[0]]->codingExons(), gene[pair[1]]->codingExons()};
    const Interval span{shape.left ? shape.left->at : std::min(exons[0].front().begin, exons[1].front().begin),
                        shape.right ? shape.right->at : std::max(exons[0].back().end, exons[1].back().end)};
    SpliceEvent event{std::move(shape),
                      SpliceKind::complex,
                      span,
                      {basesOnlyIn(exons[0], exons[1]), basesOnlyIn(exons[1], exons[0])},
                      pair};
    for (std::vector<Interval>& parts : event.ownParts) {
        std::erase_if(parts, [&](Interval part) { return !part.overlaps(span); });
    }
    if (totalLength(event.ownParts[0]) < totalLength(event.ownParts[1])) {
        std::swap(event.forms[0], event.forms[1]);
        std::swap(event.ownParts[0], event.ownParts[1]);
        std::swap(event.transcripts[0], event.transcripts[1]);
    }
    event.kind = kindOf(event);
    return event;
}

/// Visits each stretch between shared boundaries in which the two differ.
template <typename Visit>
void forEachParting(const Sites& one, const Sites& other, const Visit& visit) {
    std::optional<SpliceSite> left;
    bool parted = false;
    auto first = one.begin();
    auto second = other.begin();
    while (first != one.end() && second != other.end()) {
        if (*first != *second) {
            parted = true;
            ++(*first < *second ? first : second);
            continue;
        }
        if (std::exchange(parted, false)) {
            visit(left, *first);
        }
        left = *first++;
        ++second;
    }
    if (left && (!left->endsTranscript || left->isLeftEdge)) {
        visit(left, std::nullopt);
    }
}

} // namespace

bool SpliceShape::isIn(const Transcript& transcript, std::size_t form) const {
    const Sites sites = sitesOf(transcript);
    const auto fits = [&](const std::optional<SpliceSite>& anchor, bool onLeft) {
        return anchor ? std::ranges::binary_search(sites, *anchor) : hasEnd(transcript, onLeft);
    };
    return transcript.strand == strand && fits(left, true) && fits(right, false) &&
           between(sites, left, right) == forms.at(form);
}

Interval SpliceEvent::variableSpan() const {
    const std::vector<Interval>& a = ownParts[0];
    const std::vector<Interval>& b = ownParts[1];
    const Interval longer = a.empty() ? span : a.front().joinedWith(a.back());
    return b.empty() ? longer : longer.joinedWith(b.front()).joinedWith(b.back());
}

std::vector<std::vector<const Transcript*>> codingGenesOf(std::span<const Transcript> transcripts) {
    std::vector<const Transcript*> coding;
    for (const Transcript& transcript : transcripts) {
        if (transcript.coding) {
            coding.push_back(&transcript);
        }
    }
    std::vector<std::vector<const Transcript*>> genes;
    for (const std::vector<std::size_t>& members : groupByOverlap(coding)) {
        std::ranges::transform(members, std::back_inserter(genes.emplace_back()),
                               [&](std::size_t member) { return coding[member]; });
    }
    return genes;
}

std::vector<SpliceEvent> eventsOf(std::span<const Transcript* const> gene) {
    std::vector<std::pair<Sites, std::size_t>> distinct;
    std::set<SpliceShape> seen;
    std::vector<SpliceEvent> events;
    for (std::size_t second = 0; second < gene.size(); ++second) {
        Sites sites = sitesOf(*gene[second]);
        if (sites.empty() ||
            std::ranges::find(distinct, sites, &std::pair<Sites, std::size_t>::first) != distinct.end()) {
            continue;
        }
        for (const std::pair<Sites, std::size_t>& earlier : distinct) {
            const std::size_t first = earlier.second;
            forEachParting(earlier.first, sites, [&](std::optional<SpliceSite> left, std::optional<SpliceSite> right) {
                // Where a fragment merely ends, nothing is known.
                const bool isOpen = !left || !right;
                if (gene[first]->strand != gene[second]->strand ||
                    (isOpen && !(hasEnd(*gene[first], !left) && hasEnd(*gene[second], !left)))) {
                    return;
                }
                SpliceShape shape{gene[first]->strand.value_or(Strand::forward),
                                  left,
                                  right,
                                  {between(earlier.first, left, right), between(sites, left, right)}};
                std::array pair{first, second};
                if (shape.forms[1] < shape.forms[0]) {
                    std::swap(shape.forms[0], shape.forms[1]);
                    std::swap(pair[0], pair[1]);
                }
                if (shape.forms[0] != shape.forms[1] && seen.insert(shape).second) {
                    events.push_back(completed(std::move(shape), gene, pair));
                }
            });
        }
        distinct.emplace_back(std::move(sites), second);
    }
    std::ranges::stable_sort(events, {}, &SpliceEvent::variableSpan);
    return events;
}

} // namespace spliceglass::genes
