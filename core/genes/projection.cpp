#include "core/genes/projection.hpp"

#include "core/formats/locus_text.hpp"
#include "core/genes/exon_fit.hpp"
#include "core/support/terms.hpp"
#include "core/support/text.hpp"

namespace spliceglass::genes {
namespace {

/// How far from a gene's blocks its further exons are looked for.
constexpr Position searchReach = 60'000;

const Chain* bestChain(const Informant& informant, std::size_t sequence, const Transcript& guide) {
    std::map<const Chain*, double> worth;
    for (const Interval exon : guide.coding ? guide.codingExons() : guide.exons) {
        for (const auto& [chain, block] : informant.blocksAt({sequence, exon})) {
            const Interval span = block->span.first;
            worth[chain] += static_cast<double>(span.clippedTo(exon).length()) *
                            (0.5 + block->score / static_cast<double>(span.length()));
        }
    }
    const auto best = std::ranges::max_element(worth, {}, [](const auto& entry) { return entry.second; });
    return best == worth.end() ? nullptr : best->first;
}

/// Whether `block` lies in order with `blocks`, and near them.
bool continues(const std::vector<const AlignedBlock*>& blocks, const AlignedBlock& block) {
    const auto gapTo = [&](const AlignedBlock* other) {
        const bool isBefore = other->span.first.begin < block.span.first.begin;
        const IntervalPair& left = isBefore ? other->span : block.span;
        const IntervalPair& right = isBefore ? block.span : other->span;
        return left.first.end <= right.first.begin ? right.second.begin - left.second.end : -1;
    };
    return std::ranges::all_of(blocks, [&](const AlignedBlock* other) { return gapTo(other) >= 0; }) &&
           std::ranges::any_of(blocks, [&](const AlignedBlock* other) { return gapTo(other) < 5 * searchReach; });
}

/// `stretch` of a sequence of `length` bases, with N beyond its ends.
std::string padded(Interval stretch, Position length, const std::function<std::string(Interval)>& fetch) {
    std::string letters(stretch.length(), 'N');
    if (const Interval inside = stretch.clippedTo({0, length}); !inside.empty()) {
        std::ranges::copy(upperCase(fetch(inside)), letters.begin() + (inside.begin - stretch.begin));
    }
    return letters;
}

} // namespace

Phrase nameOf(Fate fate) {
    return std::array{term::intact, term::unaligned, term::broken}.at(static_cast<std::size_t>(fate));
}

Phrase nameOf(Damage damage) {
    return std::array{term::start, term::acceptor, term::donor, term::stop, term::frameshift, term::earlyStop}.at(
        static_cast<std::size_t>(damage));
}

Projector::Projector(const DnaSource& target, const Informant& informant, const Transcript& guide, Effort effort)
    : target_(target), informant_(informant), sequence_(target.find(guide.sequence).value_or(0)),
      isReverse_(guide.isReverse()), effort_(effort), chain_(bestChain(informant, sequence_, guide)) {
    if (chain_ == nullptr) {
        return;
    }
    const std::vector<ChainedBlock> near = informant.blocksAt({sequence_, guide.span().widened(searchReach)});
    for (const auto& [chain, block] : near) {
        if (chain == chain_) {
            blocks_.push_back(block);
        }
    }
    // A long intron may break a chain in two.
    for (auto other = near.rbegin(); other != near.rend(); ++other) {
        const Chain& chain = *other->chain;
        if (&chain != chain_ && chain.strand == chain_->strand &&
            chain.informantSequence.name == chain_->informantSequence.name && continues(blocks_, *other->block)) {
            blocks_.push_back(other->block);
        }
    }
    std::ranges::sort(blocks_, {}, &AlignedBlock::span);
    for (const AlignedBlock* block : blocks_) {
        block->path.walk(block->span.first.begin, block->span.second.begin,
                         [&](Column column, const IntervalPair& run) {
                             if (column == Column::both) {
                                 runs_.push_back({turned(run.first), turned(run.second)});
                             }
                         });
    }
    if (isReverse_) {
        std::ranges::reverse(runs_);
    }
    // Neighbouring blocks may overlap a little.
    if (!std::ranges::is_sorted(runs_)) {
        std::ranges::sort(runs_);
    }
}

std::string Projector::targetBases(Interval stretch) const {
    const std::string letters = padded(turned(stretch), target_.sequences()[sequence_].length,
                                       [&](Interval inside) { return target_.fetch({sequence_, inside}); });
    return isReverse_ ? reverseComplement(letters) : letters;
}

std::string Projector::informantBases(Interval stretch) const {
    const Interval along = turned(stretch);
    std::string letters(along.length(), 'N');
    const DnaSource* const dna = informant_.dna();
    if (const auto own = dna != nullptr ? dna->find(chain_->informantSequence.name) : std::nullopt) {
        letters = padded(along, dna->sequences()[*own].length,
                         [&](Interval inside) { return dna->fetchAlong({*own, inside}, chain_->strand); });
    } else {
        for (const AlignedBlock* block : blocks_) {
            if (const Interval known = block->span.second.clippedTo(along); !known.empty()) {
                std::ranges::copy(upperCase(slice(block->informantBases, known.shifted(-block->span.second.begin))),
                                  letters.begin() + (known.begin - along.begin));
            }
        }
    }
    return isReverse_ ? reverseComplement(letters) : letters;
}

std::vector<IntervalPair> Projector::runsAt(Interval stretch) const {
    std::vector<IntervalPair> runs;
    std::ranges::copy_if(runs_, std::back_inserter(runs),
                         [&](const IntervalPair& run) { return run.first.overlaps(stretch); });
    return runs;
}

std::optional<Interval> Projector::regionToSearch(Interval exon) const {
    // Only long runs are sure enough to bound the search.
    constexpr Position sureLength = 30;
    const auto isSure = [](const IntervalPair& run) { return run.first.length() >= sureLength; };
    const auto right = std::ranges::find_if(
        runs_, [&](const IntervalPair& run) { return isSure(run) && run.first.begin >= exon.end; });
    const auto left = std::ranges::find_if(runs_.rbegin(), runs_.rend(), [&](const IntervalPair& run) {
        return isSure(run) && run.first.end <= exon.begin;
    });
    if (effort_ != Effort::search || informant_.dna() == nullptr || (right == runs_.end() && left == runs_.rend())) {
        return std::nullopt;
    }
    const auto reachFor = [](Position distance) { return std::min(searchReach, 3 * distance + 3'000); };
    const Interval region{
        left != runs_.rend() ? left->second.end : right->second.begin - reachFor(right->first.begin - exon.begin),
        right != runs_.end() ? right->second.begin : left->second.end + reachFor(exon.end - left->first.end)};
    return region.length() < exon.length() || region.length() > 3 * searchReach ? std::nullopt : std::optional(region);
}

ProjectedExon Projector::project(const ExonDemands& exon) const {
    if (chain_ == nullptr) {
        return {};
    }
    const Interval own = turned(exon.interval);
    const auto fit = [&](std::vector<IntervalPair> runs) {
        ExonDemands demands = exon;
        demands.interval = own;
        if (isReverse_) {
            std::swap(demands.leftSite, demands.rightSite);
        }
        return fitExon(
            demands, std::move(runs), [this](Interval stretch) { return targetBases(stretch); },
            [this](Interval stretch) { return informantBases(stretch); });
    };
    ProjectedExon projected = fit(runsAt(own.widened(exonFitReach)));
    if (const std::optional<Interval> region = projected.fate == Fate::unaligned ? regionToSearch(own) : std::nullopt) {
        constexpr Position flank = 30;
        if (const std::optional<GaplessMatch> match =
                findWithoutGaps(targetBases(own.widened(flank)), informantBases(region->widened(flank)), flank)) {
            const ProjectedExon found = fit({{own, own.shifted(region->begin + match->offset - own.begin)}});
            projected = match->isMarginal && found.fate == Fate::broken ? projected : found;
        }
    }
    projected.damagedAt = turned(projected.damagedAt);
    projected.place = projected.place.empty() ? Interval() : chain_->onForwardStrand(turned(projected.place));
    return projected;
}

std::optional<Transcript> Projector::project(const Transcript& transcript) const {
    if (chain_ == nullptr || !transcript.isComplete()) {
        return std::nullopt;
    }
    Transcript projected{.id = transcript.id,
                         .geneId = transcript.geneId,
                         .geneName = transcript.geneName,
                         .sequence = chain_->informantSequence.name,
                         .strand = strand()};
    for (const Exon& exon : exonsOf(transcript)) {
        const ProjectedExon own = project(ExonDemands{exon});
        if (own.fate != Fate::intact) {
            return std::nullopt;
        }
        projected.exons.push_back(own.place);
    }
    if (projected.isReverse()) {
        std::ranges::reverse(projected.exons);
    }
    projected.coding = {projected.span()};
    const auto crosses = [](Interval left, Interval right) { return left.end >= right.begin; };
    return std::ranges::adjacent_find(projected.exons, crosses) == projected.exons.end() ? std::optional(projected)
                                                                                         : std::nullopt;
}

Strand Projector::strand() const {
    return chain_ != nullptr && (chain_->strand == Strand::reverse) != isReverse_ ? Strand::reverse : Strand::forward;
}

std::string Projector::labelOf(Interval place) const {
    return place.empty() ? "" : plainLabelOf(chain_->informantSequence.name, place);
}

} // namespace spliceglass::genes
